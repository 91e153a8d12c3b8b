import pytest

from tui.terminal.inbox import Inbox
from tui.terminal.keys import STRAY_TEXT, InBurst, Paste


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
    inbox.add(b":a1", 1.0)
    assert inbox.take() == InBurst(":", 1.0)
    assert taken(inbox, typing=True) == [Paste("a1")]


@pytest.mark.parametrize("text", ["555 1234\r", "1234", "1 2\r", "\r\tab", "今晚7点", ":flip a1"])
def test_four_different_characters_in_one_read_are_a_paste_and_so_is_its_tail(text):
    inbox, events = Inbox(), []
    for data, now in [(text, 1.0), (" ", 1.05), (" ", 2.0)]:
        inbox.add(data.encode(), now)
        events += taken(inbox)
    assert events == [STRAY_TEXT, STRAY_TEXT, " "]


@pytest.mark.parametrize("text", ["1 ", "1a1 ", "+" * 9])
def test_a_shorter_burst_is_keys_that_are_known_to_have_come_together(text):
    inbox = Inbox()
    inbox.add(text.encode(), 1.0)
    assert taken(inbox) == [InBurst(key, 1.0) for key in text]


def test_arrows_are_no_characters():
    inbox = Inbox()
    inbox.add(b"\x1b[A\x1b[B\x1b[C\x1b[D\r", 1.0)
    assert [event.key for event in taken(inbox)] == ["Up", "Down", "Right", "Left", "Enter"]


def test_a_field_takes_any_text_but_what_is_left_when_it_closes_does_nothing():
    inbox = Inbox()
    inbox.add(b"flip a1\r 2", 1.0)
    typed = [inbox.take(typing=True), inbox.take(typing=True)]
    assert typed == [Paste("flip a1"), InBurst("Enter", 1.0)] and taken(inbox) == [STRAY_TEXT]


def test_a_key_may_follow_hard_on_a_line_that_a_field_took():
    inbox = Inbox()
    inbox.add(b"flip a1\r", 1.0)
    taken(inbox, typing=True)
    inbox.add(b"b", 1.01)
    assert taken(inbox) == ["b"]
