import pytest

from tests.playing import cards, tienzique
from tests.sitting import at_table, stored
from tienzique.card_data import STANDARD
from tui.input.keys import Click
from tui.play.hotseat import Stage


def test_lifting_the_curtain_draws_and_a_discard_drops_it():
    sitter = at_table(tienzique(then="w1")).press("Space")
    assert sitter.lines[1:] == ["1 draw"] and "g7" in sitter.text
    assert "Pass the keyboard to Bo" in sitter.press("6").text and "g7" not in sitter.text


def test_the_hand_is_sorted_and_its_sets_are_marked():
    rows = at_table(tienzique("bE r3 g7 r1 r2", then="w8")).press("Space").text.split("\n")
    assert [
        word for word in rows[14].replace("│", " ").replace("┃", " ").split() if word.isalnum()
    ] == [
        "r1",
        "r2",
        "r3",
        "g7",
        "w8",
        "bE",
    ]
    assert rows[16].split() == ["set"] * 3


def test_choosing_a_score_card_shows_its_worth_and_the_open_patterns():
    sitter = at_table(tienzique(then="bN").put(score_cards={1: cards("r9 g2 r5")})).press(
        "Space m Right"
    )
    assert "With red 2: 2 points (Pair 2)." in sitter.prose
    assert "Still open: Three of a Kind, Words" in sitter.prose


def test_after_a_set_the_new_cards_are_seen_before_the_curtain_drops():
    sitter = (
        at_table(tienzique(then="bN gD bD")).press("Space Enter").press("Enter Enter", after=0.1)
    )
    assert sitter.stage is Stage.LINGER and "gD" in sitter.text and "bD" in sitter.text
    text = sitter.press("Enter").text
    assert sitter.stage is Stage.CURTAIN and "gD" not in text and "r2" in text and "r3" in text


def test_a_doubled_space_never_lifts_the_curtain_that_it_dropped():
    sitter = at_table(tienzique(then="bN")).press("Space m 1 Space Space Space")
    assert sitter.stage is Stage.CURTAIN and "Press Enter this time" in sitter.text
    assert sitter.press("Enter").press("Enter", after=0.1).lines[-1] == "1 pung r1 r2 r3 keep r1"


def test_a_discard_can_be_taken_back_until_the_curtain_lifts():
    sitter = at_table(tienzique(then="bN")).press("Space 3 u")
    assert sitter.lines[-1] == "1 draw" and "Pass the keyboard to Ann" in sitter.text
    assert "The next player has lifted the curtain" in sitter.press("Space 3 Space u").prose


def test_a_discarded_sparrow_is_refused_in_so_many_words():
    sitter = at_table(tienzique(then="Q bN").do("1 draw; 1 discard Q"), hands="open")
    assert "and a discarded sparrow can't be taken" in sitter.press("t").prose
    assert "You have already drawn, so discard or pung" in sitter.press("n").prose
    sitter = at_table(
        tienzique("r3 r2 Q g7 bE", then="bN").do("1 draw; 1 pung r2 r3 Q keep r2")
    ).press("Space")
    assert (
        "A discarded sparrow can't be taken." in sitter.press(":").type("chow Q g4 b5 keep Q").prose
    )


def test_cards_and_the_deck_take_clicks():
    sitter = at_table(tienzique(then="bN").do("1 draw; 1 discard r3")).click("go-on")
    assert sitter.click("deck").click("hand 5").lines[-2:] == ["2 draw", "2 discard gN"]


def test_a_key_opens_the_whole_pile():
    table = tienzique().put(pile=STANDARD.deck[:44])
    text = at_table(table).press("l").text
    assert (
        "44 cards" in text and "9: red, green, blue, white" in text and "West: red, green" in text
    )


def test_a_round_ends_line_by_line_and_a_game_with_a_score_sheet():
    table = tienzique(then="bN").put(score_cards={1: cards("r4 r5 r9 rD")})
    prose = at_table(table).press("Space m 1").prose.replace(" │ │ ", " ")
    assert "Flush 3 Words 1 Winning Draw 1" in prose and "This round 5" in prose
    sheet = at_table(stored("tienzique.log").match).go_on().prose
    assert "Round 4" in sheet and "Total 5 6" in sheet and "Bo wins with 6 points!" in sheet


def hold(sitter, key):
    """As a keyboard does: once, a pause, and then quickly."""
    return sitter.press(key).press(key, after=0.66).press(f"{key} " * 30, after=0.033)


def test_a_held_enter_neither_hides_new_cards_nor_plays_for_the_next_player():
    sitter = hold(at_table(tienzique(then="bN")).press("Space m"), "Enter")
    assert sitter.stage is Stage.LINGER and "▶ Ann  0 points" in sitter.text
    assert hold(sitter.press("Space"), "Enter").lines[-1] == "1 pung r1 r2 r3 keep r1"
    assert sitter.stage is Stage.CHOICE and "slip" not in sitter.text


def test_a_double_click_does_not_lift_the_curtain_that_it_dropped():
    sitter = at_table(tienzique(then="bN")).press("Space m 1")
    click = Click(10, sitter.app.canvas.spots["go-on"].y)
    assert sitter.send(click).send(click, after=0.12).stage is Stage.CURTAIN
    assert sitter.send(click).stage is Stage.CHOICE


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_after_a_stray_key_the_curtain_names_the_same_key_and_takes_either(key):
    sitter = at_table(tienzique(then="bN")).press("Space m 1 Space i")
    assert "[Enter I am Bo" in sitter.text
    assert sitter.press(key).stage is Stage.CHOICE
