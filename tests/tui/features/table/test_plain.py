import re

import pytest

from tests.playing import cards, hanzi, holding, losing_chow, only_cells, position, tienzique
from tests.sitting import run


def drawn(**fields):
    return tienzique(then="b9").put(**fields).do("1 draw")


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["discard blue 9"], "discard b9"),
        (["Discard Blue 9."], "discard b9"),
        (["blue East"], "discard bE"),
        (["discard b9"], "discard b9"),
        (["discard 9"], "discard b9"),
        (["discard red", "discard", "4", "discard 7"], "discard g7"),
        (["7"], "discard g7"),
        (["east"], "discard bE"),
        (["e"], "discard bE"),
        (["pung", "keep 2"], "pung r1 r2 r3 keep r2"),
        (["pung", "2"], "pung r1 r2 r3 keep r2"),
        (["pung", "", "1"], "discard r1"),
        (["pung red 3, red 1 and red 2", "keep red 3"], "pung r1 r2 r3 keep r3"),
        (["Pung red 1, red 2 and red 3, and keep red 1."], "pung r1 r2 r3 keep r1"),
    ],
)
def test_it_accepts_its_own_words(lines, move, typist):
    assert typist.play(drawn(), "", *lines)[0][:1] == [f"1 {move}"]


def test_it_offers_a_set_before_its_score_card_with_the_tables_help_and_no_codes(typist):
    table = drawn(score_cards={1: cards("g2 w2")})
    _, said = typist.play(table, "", "pile", "discard white 4", "pung")
    offer, keep = said.split("Keep which card")
    assert "Ann has 0 points, and 2 of 5 sets." in offer
    assert (
        "pung: Pung red 1, red 2 and red 3. 1: Discard red 1. You would wait for a 1, 4, 8" in offer
    )
    assert "The pile: 0 cards" in offer and "White 4 is not in your hand." in keep + offer
    assert "Four of a Kind, for 10 points, needs a 2 (1 left)." in keep and "worth 0" not in keep
    assert not set(re.findall(r"\w+", said)) & set(table.setup.rules.faces)


def test_it_asks_which_twin_and_which_set(typist):
    def table():
        return position("r2 r4 b4 g9 bN Q")

    moves, said = typist.play(table(), "", "4", "4b")
    assert moves == ["1 discard b4"] and "Which 4? Type its colour too." in said
    assert typist.play(table(), "", "north")[0] == ["1 discard bN"]
    moves, said = typist.play(table(), "", "pung", "2", "sparrow")
    assert moves == ["1 pung r2 b4 Q keep Q"] and "2. Pung red 2, a sparrow and blue 4." in said


def test_it_says_ranges(typist):
    _, said = typist.play(position("r3 g7 rE gS bN Q"), "")
    assert "Discard blue North. You would wait for a 1 to 9, East, South or a sparrow" in said


def test_it_names_the_winning_cards_and_both_hands(typist):
    table = position("r1 r2 r3 rE gN w9", kept="r5 r6 rD r9")
    table.put(hands={**table.state.hands, 2: cards("g2 b3 w7 rS gW")})
    said = typist.play(table, "", "pung", "1")[1]
    assert "The winning cards are red 5, red 6, red Dragon, red 9 and red 1." in said
    assert "red South and green West. Bo was waiting for a 1, 4 or a sparrow." in said


def test_the_setting_turns_its_help_off(typist):
    _, said = typist.play(
        drawn(score_cards={1: cards("g2 w2")}), "", "pile", "pung", settings=(("help", "off"),)
    )
    assert "Keep red 2." in said and "wait for" not in said and "needs" not in said


def test_after_the_first_choice_it_says_only_what_changed_and_the_sets_made(typist):
    _, said = typist.play(drawn(), "pung", "1", open_hands=True)
    later = said.partition("keeps red 1.")[2]
    assert "Sets made: Ann 1, Bo 0. Bo holds" in later and "Deck:" not in later


def test_it_warns_of_a_set_that_ends_the_game(typist):
    _, said = typist.play(losing_chow())
    assert "A set now ends the game. You lose 11 to 15." in said


def test_hanzi_is_played_by_numbers_words_and_cells(typist):
    table = holding(hanzi(), "果").put(markers={1: 2})
    lines = ["Exchange", "2", "1", "hand", "play 果 fruit", "Create 母 mother.", "a2", "flip c3"]
    moves, said = typist.play(table, *lines)
    assert moves == ["1 exchange 告 骨", "1 play 果", "1 create 母", "1 flip a2", "1 flip c3"]
    assert "有 have is Bo's mission. 白 white is in the supply." in said and "●" not in said


def test_it_warns_before_the_masters_last_step(typist):
    table = only_cells(hanzi(1, "showdown", master="e5"), "d5 e5 e4 e3").do(
        "1 create 母; 1 flip e3; 1 flip e4"
    )
    moves, said = typist.play(table, "", "d5", "", "d5", "1")
    assert moves == ["1 step d5"] and said.count("next creation ends the game. Are you sure?") == 2


def test_a_pipe_takes_and_numbers_the_moves_as_it_always_has():
    typed = "draw\npile\ndiscard blue 9\n2\n"
    done = run("tienzique", "--plain", "--players", "Ann", "Bo", "--seed", 1, stdin=typed)
    assert "  1. draw\n" in done.stdout and "  1. discard r1\n" in done.stdout
    assert "red 1 (r1)" in done.stdout and "Pile" in done.stdout and "The pile" not in done.stdout
    assert done.stderr.count("\n") == 3 and done.stdout.count("discards") == 1
