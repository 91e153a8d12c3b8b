import pytest

from core.rules.errors import MalformedMove
from core.rules.moves import move
from core.rules.notation import Notation, literal
from hanzi.rules.notation import notation as hanzi_notation
from tests.playing import HANZI, TIENZIQUE
from tienzique.rules.moves import notation as tienzique_notation

A_CHARACTER = "Write one of the game's characters or its keyword, such as 母 or mother."


def notation_of(game):
    """Built afresh from the rules, so that a mutation tester sees the building too."""
    return (hanzi_notation if game is HANZI else tienzique_notation)(game.rules(()))


def refusal(game, text, **options):
    with pytest.raises(MalformedMove) as refused:
        notation_of(game).parse(text, **options)
    return str(refused.value)


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        (HANZI, " FLIP\tF5 ", "flip f5"),
        (HANZI, "ｃｒｅａｔｅ　Ｍｏｔｈｅｒ", "create 母"),
        (HANZI, "play child 页,tell", "play 仔 頁 告"),
        (HANZI, "play hand 5", "play 手 5"),
        (HANZI, "keep man woman child", "keep 男 女 仔"),
        (HANZI, "keep man", "keep 男"),
        (HANZI, "take 毎", "take 每"),
        (HANZI, "exchange hand bone", "exchange 手 骨"),
        (HANZI, "send A1", "send a1"),
        (HANZI, "step B2", "step b2"),
        (HANZI, "Allow", "allow"),
        (HANZI, "cancel white", "cancel 白"),
        (TIENZIQUE, "discard RE", "discard rE"),
        (TIENZIQUE, "discard bw", "discard bW"),
        (TIENZIQUE, "pung q, w1, r2 KEEP q", "pung w1 r2 Q keep Q"),
        (TIENZIQUE, "chow r3 Q r1 keep r1", "chow r3 r1 Q keep r1"),
    ],
)
def test_a_typed_move_is_read_into_its_one_spelling(game, typed, written):
    assert notation_of(game).parse(typed) == move(*written.split())


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (HANZI, " , ", "The move is missing; write a verb and its arguments."),
        (HANZI, "flpi a1", "'flpi' is not a move. Did you mean flip?"),
        (TIENZIQUE, "xyz", "'xyz' is not a move. Use draw, discard, pung or chow."),
        (HANZI, "grid", "'grid' is a move of chance, whose seat is written *."),
        (HANZI, "flip", "'flip' is written 'flip CELL'."),
        (HANZI, "flip a1 b1", "'flip' is written 'flip CELL'."),
        (HANZI, "create", "'create' is written 'create MISSION'."),
        (HANZI, "pass a1", "'pass' is written 'pass'."),
        (
            HANZI,
            "play",
            "'play' is written 'play CARD', 'play CARD SEAT' or 'play CARD MINE THEIRS'.",
        ),
        (TIENZIQUE, "pung r1 r2 r3", "'pung' is written 'pung CARD CARD CARD keep CARD'."),
        (
            TIENZIQUE,
            "pung r1 r2 r3 r1 r1",
            "'r1' is not the word that belongs here. Write keep there.",
        ),
        (
            TIENZIQUE,
            "pung r1 r2 r3 kep r1",
            "'kep' is not the word that belongs here. Did you mean keep?",
        ),
        (HANZI, "flip g1", "'g1' is not a cell. Cells run from a1 to f5."),
        (HANZI, "flip a6", "'a6' is not a cell. Cells run from a1 to f5."),
        (HANZI, "claim 0", "'0' is not a seat. Write its number, from 1."),
        (HANZI, "create mohter", "'mohter' is not a mission. Did you mean mother (母)?"),
        (HANZI, "create 7", f"'7' is not a mission. {A_CHARACTER}"),
        (HANZI, "cancel 7", f"'7' is not a card. {A_CHARACTER}"),
        (TIENZIQUE, "discard gdd", "'gdd' is not a card. Did you mean gD?"),
    ],
)
def test_a_malformed_move_is_refused_with_what_would_be_right(game, text, cause):
    assert refusal(game, text) == cause


@pytest.mark.parametrize("card", ["r0", "r10", "wE", "wD", "k1", "QQ"])
def test_a_card_that_is_not_in_the_deck_is_refused(card):
    assert refusal(TIENZIQUE, f"discard {card}").startswith(f"'{card.lower()}' is not a card. ")


def test_a_move_of_chance_lists_any_number_of_cards_in_the_order_given():
    assert notation_of(TIENZIQUE).parse("deck q R1", by_chance=True) == move("deck", "Q", "r1")
    assert notation_of(HANZI).parse("grid", by_chance=True) == move("grid")
    assert notation_of(HANZI).parse("steal hand", by_chance=True) == move("steal", "手")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("flip a1", "'flip' is a player's move; write a seat's number for the *."),
        ("gird", "'gird' is not a move of chance. Did you mean grid?"),
        (
            "grid 7",
            "'7' is not a tablet. Write 母/p for a point tablet and 母/a for an ability tablet.",
        ),
        ("grid mother/x", "'mother/x' is not a tablet. Did you mean mother/p (母/p)?"),
    ],
)
def test_a_malformed_move_of_chance_is_refused_with_what_would_be_right(text, cause):
    assert refusal(HANZI, text, by_chance=True) == cause


def test_a_game_without_a_notation_takes_any_words():
    assert Notation().parse("Bet 2, Now") == move("bet", "2", "now")


def test_a_notation_that_arranges_nothing_keeps_the_order_typed():
    notation = Notation(forms=notation_of(TIENZIQUE).forms)
    assert str(notation.parse("pung r3 r2 r1 keep r1")) == "pung r3 r2 r1 keep r1"


def test_a_fixed_word_in_a_move_is_shown_as_itself():
    notation = Notation(forms={"go": [[literal("north")]]})
    with pytest.raises(MalformedMove, match=r"^'go' is written 'go north'\.$"):
        notation.parse("go")
    with pytest.raises(MalformedMove, match=r"^'up' is not the word .*\. Write north there\.$"):
        notation.parse("go up")
