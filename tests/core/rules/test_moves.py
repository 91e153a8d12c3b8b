import pytest

from core.rules.errors import MalformedMove
from core.rules.moves import move
from hanzi.rules import moves as hanzi_moves
from tests.playing import HANZI, TIENZIQUE, hanzi, tienzique
from tienzique.rules import moves as tienzique_moves


@pytest.mark.parametrize("table", [hanzi, tienzique])
@pytest.mark.parametrize("words", ["dance", "discard", "flip", "draw r1", "claim Ann", "pung r1"])
def test_the_rules_refuse_an_unknown_verb_or_the_wrong_number_of_words(table, words):
    match = table()
    with pytest.raises(MalformedMove, match=rf"^'{words}' is no move of this game\.$"):
        match.game.apply(match.state, move(*words.split()))


@pytest.mark.parametrize(
    ("game", "read"), [(HANZI, hanzi_moves.read), (TIENZIQUE, tienzique_moves.read)]
)
def test_every_way_to_write_a_move_has_a_reader(game, read):
    written = [(verb, slots) for verb, forms in game.notation.forms.items() for slots in forms]
    written += [(verb, [slot]) for verb, slot in game.notation.chance.items()]
    kinds = {
        verb: type(read(move(verb, *(next(iter(slot.spellings.values())) for slot in slots))))
        for verb, slots in written
    }
    kinds.pop("chow", None)  # a pung's kind too
    assert len(set(kinds.values())) == len(kinds) >= 4


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("play 果", {"card": "果", "victim": None, "mine": "", "theirs": ""}),
        ("play 手 2", {"card": "手", "victim": 2, "mine": "", "theirs": ""}),
        ("play 母 告 有", {"card": "母", "victim": None, "mine": "告", "theirs": "有"}),
    ],
)
def test_a_played_card_names_its_targets_and_gives_them_back_as_written(text, parts):
    play = hanzi_moves.read(HANZI.notation.parse(text))
    assert play._asdict() == parts and " ".join(["play", play.card, *play.targets]) == text


def test_a_set_knows_what_it_takes_from_the_hand_and_what_it_discards():
    chow = tienzique_moves.read(TIENZIQUE.notation.parse("chow g3 r1 g2 keep r1"))
    assert (chow.taken, chow.from_hand, chow.discards) == ("g3", ("r1", "g2"), ("g3", "g2"))


def test_the_moves_of_one_kind_are_picked_out_in_order():
    legal = hanzi().put(markers={1: 1}).legal()
    creations = hanzi_moves.among(legal, hanzi_moves.Create)
    assert [(parts.mission, str(made)) for parts, made in creations.items()] == [
        (mission, f"create {mission}") for mission in "母告手"
    ]
