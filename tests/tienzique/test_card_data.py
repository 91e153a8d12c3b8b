import pytest

from core import data
from core.rules.errors import DataError
from tests.playing import MISSING, TIENZIQUE, Table, cards, edited_data, game_with, sorted_data
from tienzique.card_data import STANDARD, read_rules
from tienzique.rules.cards import Face, Price

FILE = data.FOLDER / "tienzique.json"


def test_the_deck_is_36_currency_15_words_and_3_sparrows_in_standard_order():
    read = read_rules(FILE)
    assert read.deck[:36] == tuple(colour + number for number in "123456789" for colour in "rgbw")
    assert read.deck[36:] == cards("rE gE bE rS gS bS rW gW bW rN gN bN rD gD bD Q Q Q")
    assert STANDARD.in_order(reversed(STANDARD.deck)) == read.deck
    assert (read.rounds, read.hand_size) == (4, 5)


def test_each_card_has_a_face_and_each_pattern_a_name():
    read = read_rules(FILE)
    assert [read.faces[card] for card in ("w9", "gE", "bD", "Q")] == [
        Face("white", "9", "9", "九", number=9),
        Face("green", "E", "East", "東", is_word=True, is_direction=True),
        Face("blue", "D", "Dragon", "中", is_word=True),
        Face("black", "", "sparrow", "雀"),
    ]
    assert read.prices["words"] == Price("Words", (1, 3, 5, 9))
    assert read.prices["honors"] == Price("Honors", (16,))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_data_saved_again_by_an_editor_reads_alike(tmp_path, encoding):
    text = FILE.read_text(encoding="utf-8").replace("\n", "\r\n")
    (tmp_path / "saved.json").write_bytes(text.encode(encoding))
    assert read_rules(tmp_path / "saved.json") == read_rules(FILE)


def test_data_whose_keys_an_editor_has_sorted_keeps_its_standard_order(tmp_path):
    assert read_rules(sorted_data("tienzique", tmp_path)).deck == STANDARD.deck


def broken(folder, changes):
    file = edited_data("tienzique", folder, changes)
    with pytest.raises(DataError) as refused:
        read_rules(file)
    named, _, cause = str(refused.value).partition(": ")
    assert named == str(file)
    return cause


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("rounds", 0, "rounds must be a whole number from 1 to 8, not '0'."),
        ("hand_size", 6, "hand_size must be a whole number from 3 to 5, not '6'."),
        ("sparrows.count", 10, "sparrows.count must be a whole number from 0 to 9, not '10'."),
        ("standard_order", "123456789ESWN", "standard_order must list D once."),
        ("standard_order", "1123456789ESWND", "standard_order must list 1 once."),
        ("standard_order", "0123456789ESWND", "standard_order lists 0, which has no entry."),
        ("scoring.pair", MISSING, "scoring.pair is missing."),
        (
            "scoring.pair.points",
            [2],
            "scoring.pair.points must be a whole number from 0 to 999, not '[2]'.",
        ),
        (
            "scoring.words.points",
            [1, 3, 5],
            "scoring.words.points must list the points for one, two, three and four words.",
        ),
        ("colours.r", 1, "colours.r must be printable text in quotes, not '1'."),
        (
            "colours.w",
            "pink",
            "colours.w must be one of red, green, blue or white, not '\"pink\"'.",
        ),
        ("words.colours", ["x"], "words.colours[0] must be one of r, g, b or w, not '\"x\"'."),
        ("colours.rr", "red", "colours.rr must be named by one letter."),
        ("colours.é", "red", "colours.é must be named by one letter."),
        ("words.dragons.1", {}, "words.dragons.1 must be named by one letter."),
        ("numbers.colours", ["r", "r"], "numbers.faces.1 makes a second card written r1."),
        (
            "words.dragons.e",
            {"name": "Earth", "face": "地"},
            "words.dragons.e makes a second card written re.",
        ),
        ("numbers.faces.0", "〇", "numbers.faces.0 is unknown; use 1, 2, 3, 4, 5, 6, 7, 8 or 9."),
    ],
)
def test_broken_data_is_refused_by_file_and_entry(tmp_path, path, value, cause):
    assert broken(tmp_path, {path: value}) == cause


def test_an_unknown_pattern_is_refused(tmp_path):
    assert broken(tmp_path, {"scoring.luck": {}}).startswith("scoring.luck is unknown; use flush, ")


def test_a_deck_must_be_large_enough_for_a_round(tmp_path):
    small = {"numbers.colours": ["r"], "words.colours": ["r", "g"]}
    assert len(read_rules(edited_data("tienzique", tmp_path, small)).deck) == 22
    cause = "The file has too few cards: 21, where a round needs 22."
    assert broken(tmp_path, {**small, "sparrows.count": 2}) == cause


def test_changed_numbers_change_the_game(tmp_path):
    changes = {"rounds": 1, "hand_size": 3, "sparrows.count": 5, "scoring.flush.points": 30}
    game = game_with("tienzique", tmp_path, changes)
    table = Table(game).do("* deck r1 r2 r3")
    assert (table.state.hands[1], len(table.state.deck)) == (cards("r1 r2 r3"), 50)
    table.put(score_cards={1: cards("r4 r5 r6 r8")}).do("1 draw; 1 pung r1 r2 r3 keep r1")
    assert table.outcome()[:2] == ((31, 0), (1,))
    assert game.fingerprint != TIENZIQUE.fingerprint


def test_a_changed_caption_leaves_the_fingerprint_alone(tmp_path):
    game = game_with("tienzique", tmp_path, {"scoring.flush.name": "One Colour"})
    assert game.fingerprint == TIENZIQUE.fingerprint
