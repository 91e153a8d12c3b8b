from dataclasses import replace

import pytest

from core.rules.messages import Message
from tests.playing import hanzi
from tests.sitting import HANZI, TIENZIQUE, at_table, stored
from tui.features.replay.screen import KEYS as REPLAY_KEYS
from tui.features.review.screen import KEYS as REVIEW_KEYS
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Keymap, Offer


def test_a_game_cannot_take_a_key_that_the_table_has():
    with pytest.raises(ValueError, match="bound twice"):
        bindings.TABLE.extended(Binding({"u": Offer("uncover")}))


def test_changing_one_record_changes_the_dispatch_the_bottom_row_and_the_help():
    moved = Binding({"y": Command.UNDO}, Message("Take it back."), Message("oops"))
    keymap = Keymap(*(moved if b.label == "u" else b for b in HANZI.keymap.bindings))
    sitter = at_table(hanzi(), presentation=replace(HANZI, keymap=keymap))
    assert "y oops" in sitter.text and "undo" not in sitter.text
    assert "'u' does nothing just now" in sitter.press("1 u").prose
    assert "Taken back." in sitter.press("y").prose
    assert "y Take it back." in sitter.press("? End").prose


@pytest.mark.parametrize("keymap", [HANZI.keymap, TIENZIQUE.keymap, REPLAY_KEYS, REVIEW_KEYS])
def test_every_key_of_a_table_or_the_viewer_has_help_that_fits_the_smallest_window(keymap):
    assert [binding.label for binding in keymap.bindings if not binding.help] == ["?"]
    assert len(keymap.help()) <= 20
    assert all(len(key) < 13 and 13 + len(does) <= 76 for key, does in keymap.help())


def test_the_viewer_explains_the_games_pages_as_its_table_does():
    sitter = at_table(stored("tienzique.log").match).go_on().press("3").send("F1")
    assert "Close the replay." in sitter.text and "l Look at the pile" in sitter.prose


@pytest.mark.parametrize(("name", "keys"), [("hanzi-two.log", "?slr"), ("tienzique.log", "?ply")])
def test_the_key_that_opened_a_page_closes_it(name, keys):
    sitter = at_table(stored(name).match.first(20))
    table = sitter.screen
    for key in keys:
        assert sitter.press(key).screen is not table and sitter.press(key).screen is table


def test_the_viewer_opens_the_scoring_with_the_tables_key():
    sitter = at_table(stored("tienzique.log").match).go_on().press("3")
    assert "King of Sparrows" in sitter.press("p").text


def test_with_nobody_to_hide_a_hand_from_its_key_says_what_would_work():
    match = stored("tienzique.log").match.first(2)
    assert "'h' does nothing just now" in at_table(match, hands="open").press("h").prose
