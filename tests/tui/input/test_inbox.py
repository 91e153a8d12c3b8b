import pytest

from tui.input.inbox import Inbox
from tui.input.keys import Paste


def taken(inbox, **options):
    return list(iter(lambda: inbox.take(**options), None))


def test_esc_comes_once_its_wait_is_over_and_not_when_some_other_timeout_is():
    inbox = Inbox()
    inbox.add(b"\x1b", 10.0)
    inbox.add(b"", 10.01)
    assert (taken(inbox), inbox.due) == ([], 10.05)
    inbox.add(b"", 10.05)
    assert taken(inbox) == ["Esc"]


def test_the_rest_of_a_sequence_counts_however_late_a_busy_program_reads_it():
    inbox = Inbox()
    inbox.add(b"\x1b", 10.0)
    inbox.add(b"1", 20.0)
    assert (taken(inbox), inbox.due) == ([], None)


def test_keys_typed_ahead_stay_keys_but_in_a_field_come_as_one_piece():
    inbox = Inbox()
    inbox.add(b":flip a1\rx", 1.0)
    assert inbox.take() == ":"
    assert taken(inbox, typing=True) == [Paste("flip a1"), "Enter", "x"]


def test_where_pastes_are_not_marked_a_burst_of_text_is_one_and_so_is_its_tail():
    inbox = Inbox(pastes_are_marked=False)
    inbox.add(b"1 more at 7?\r", 1.0)
    inbox.add(b"2", 1.05)
    inbox.add(b"3", 2.0)
    assert taken(inbox) == [Paste("1 more at 7?\n"), Paste("2"), "3"]


def test_a_move_typed_ahead_and_a_held_key_are_no_paste():
    inbox = Inbox(pastes_are_marked=False)
    inbox.add(b"1a1b2 " + b"+" * 9, 1.0)
    assert taken(inbox) == list("1a1b2 " + "+" * 9)


def test_one_marked_paste_is_no_promise_that_the_next_will_be():
    inbox = Inbox(pastes_are_marked=False)
    inbox.add(b"\x1b[200~x\x1b[201~", 1.0)
    inbox.add(b"abcdefg", 2.0)
    assert taken(inbox) == [Paste("x"), Paste("abcdefg")]


@pytest.mark.parametrize("text", ["meet at 12, then", "1\nsee you there", "今晚7点见"])
def test_a_sentence_that_comes_at_once_is_a_paste_on_any_terminal(text):
    inbox = Inbox()
    inbox.add(text.encode(), 1.0)
    assert taken(inbox) == [Paste(text)]


@pytest.mark.parametrize(
    "text", ["1a1b2 2c3d4 3e5f1 hu", ":play mother hand tell", "w/a/my old.log"]
)
def test_any_number_of_keys_can_be_typed_ahead_where_pastes_are_marked(text):
    inbox = Inbox()
    inbox.add(text.encode(), 1.0)
    assert taken(inbox) == list(text)
