"""A card is named by what is printed on it, in few keys, and no slip loses one."""

import re
import string

import pytest

from core.rules.dice import Dice
from core.rules.moves import less
from tests.playing import cards, position, tienzique
from tests.sitting import NAMED_KEYS, TIENZIQUE, at_table, new_match
from tienzique.card_data import STANDARD
from tienzique.rules.moves import MakeSet, read
from tienzique.screens.menus import set_id
from tui.features.table.hotseat import Stage

EVERY_KEY = sorted({*string.ascii_lowercase, *string.digits, "*", *NAMED_KEYS} - {"q"})


def holding(hand):
    return at_table(position(hand)).press("Space")


def printed(card):
    return "*" if card == "Q" else card[1].lower()


def test_a_number_names_the_card_that_has_it_and_not_the_one_in_that_place():
    sitter = at_table(new_match(TIENZIQUE, "Ann bot:hard"), seed=7)
    assert sitter.cards.index("g2") != 1 and sitter.press("2").lines[-1] == "1 draw"
    assert "Discard green 2." in sitter.prose and sitter.press("Enter").lines[-1] == "1 discard g2"


@pytest.mark.parametrize("hand", ["r1 g4 b7 rE gN Q", "b2 w2 r5 rW gD bS"])
def test_no_key_by_itself_loses_a_card_even_doubled(hand):
    for key in EVERY_KEY:
        sitter = holding(hand)
        before = sitter.lines
        table = sitter.screen
        sitter.press(f"{key} {key}")
        assert [step.line() for step in table.hotseat.match.steps] == before, key


def test_no_key_for_a_card_declines_a_chow_or_takes_it():
    for key in "0123456789*eswndrgb":
        sitter = at_table(position("r3 g4 b7 rE gN", offered="w5")).press("Space")
        assert sitter.press(f"{key} {key} Space").match.state.fresh == ("w5",), key


@pytest.mark.parametrize(
    ("keys", "discarded"),
    [
        ("2 b", "b2"),
        ("2 w", "w2"),
        ("2 Enter", None),
        ("2 r", None),
        ("2 Esc b", None),
        ("2 5 b", None),
        ("2 2 2 Enter", "w2"),
        ("b 2", None),
        ("b 2 w 2 Enter", "w2"),
        ("5 r Enter", "r5"),
        ("5 9 Enter", None),
        ("* Enter", "Q"),
        ("d Enter", "gD"),
        ("Right Right Enter", "w2"),
        ("Left Enter", "Q"),
    ],
)
def test_twins_are_told_apart_by_their_colours(keys, discarded):
    assert holding("b2 w2 r5 gD bS Q").press(keys).match.state.fresh == cards(discarded or "")


def test_w_never_discards_a_white_card_while_it_could_mean_west():
    sitter = holding("b2 w2 r5 rW gD bS").press("2")
    assert "Discard which 2? Press b for blue or o for white." in sitter.prose
    assert "Discard white 2." in sitter.press("Enter w").prose
    assert "Discard red West." in sitter.press("w").prose
    assert sitter.press("2 o").lines[-1] == "1 discard w2"


@pytest.mark.parametrize("keys", ["2 b", "m 5"])
def test_an_enter_that_follows_from_habit_does_not_lift_the_next_players_curtain(keys):
    def played():
        return holding("b2 w2 r5 g6 b7 bS").press(keys)

    sitter = played().press("Enter", after=2.9)
    assert sitter.stage is Stage.CURTAIN and "ignored" in sitter.text
    assert sitter.press("Enter", after=0.2).stage is Stage.CURTAIN
    assert sitter.press("Enter").stage is Stage.CHOICE
    assert played().press("Space").stage is played().press("Enter", after=3.1).stage is Stage.CHOICE


def test_enter_alone_makes_no_set():
    sitter = holding("b2 w2 r5 g6 b7 bS").press("Enter Enter Enter")
    assert "Keep which card" in sitter.text and not sitter.match.state.score_cards[1]


def crowded_hand(number):
    """From a narrow stretch of the deck, so that it has twins and several sets."""
    dice = Dice(number, "hand")
    start = dice.below(len(STANDARD.deck) - 14)
    stretch = dict.fromkeys([*STANDARD.deck[start : start + 12], "Q", "rW"])
    return STANDARD.in_order(dice.shuffled(tuple(stretch))[:6])


def at_the_curtain(hand):
    """Ann holds five of these, and the other is on the deck."""
    rest = less(STANDARD.deck, hand)
    table = tienzique().put(hands={1: hand[:5], 2: rest[:5]}, deck=(hand[5], *rest[5:]))
    return at_table(table)


@pytest.mark.parametrize("number", range(12))
def test_any_discard_takes_three_keys_and_any_set_four_from_one_curtain_to_the_next(number):
    hand = crowded_hand(number)
    for move in at_the_curtain(hand).press("Space").match.legal():
        sitter, pressed = at_the_curtain(hand), []
        sitter.relay = pressed.append
        sitter.press("Space")
        if isinstance(made := read(move), MakeSet):
            which = sitter.press("m").screen._chooser.choices.get(set_id(made.cards))
            sitter.press(which.key if which else "")
            alike = {card for card in made.cards if printed(card) == printed(made.kept)}
            sitter.press(made.kept[0] if len(alike) > 1 else printed(made.kept))
        else:
            asked = sitter.press(printed(made.card)).prose
            colour = STANDARD.faces[made.card].colour
            sitter.press(found[1] if (found := re.search(f" (.) for {colour}", asked)) else "Enter")
        assert sitter.lines[-1] == f"1 {move}" and sitter.stage is Stage.CURTAIN
        assert len(pressed) <= (4 if isinstance(made, MakeSet) else 3)


def test_declining_a_chow_takes_one_more_key():
    sitter = at_table(position("r3 g4 b7 rE gN", offered="w5")).press("Space k 7 Enter")
    assert sitter.lines[-2:] == ["1 draw", "1 discard b7"] and sitter.stage is Stage.CURTAIN


def test_the_only_set_needs_no_picking_and_among_several_one_is_lifted():
    assert "Keep which card" in holding("r1 r2 r3 g7 bE rS").press("m").text
    sitter = holding("r2 r4 b4 g9 bE Q").press("m")
    assert "[z 2-★-4r] [x 2-★-4b] [c 4r-4b-★]" in sitter.text
    assert sitter.cards[:3] == ["r2", "r4", "Q"]
    assert "Keep which 4? Press r for red or b for blue." in sitter.press("c 4").prose
    assert sitter.press("Esc x *").lines[-1] == "1 pung r2 b4 Q keep Q"


def test_a_click_on_a_discard_offers_the_chows_that_take_it():
    table = tienzique(second="g4 b5 w9 rS gN", then="bN gD bD")
    sitter = at_table(table.do("1 draw; 1 pung r1 r2 r3 keep r1")).press("Space")
    assert sitter.click("fresh 1").click("keep r3").lines[-1] == "2 chow r3 g4 b5 keep r3"


@pytest.mark.parametrize(
    ("key", "opens"), [("y", "History"), ("p", "Four of a Kind"), ("f", "Save to the file")]
)
def test_the_commands_whose_letters_are_on_cards_have_moved(key, opens):
    assert opens in holding("r1 g4 b7 rE gN Q").press(key).text
