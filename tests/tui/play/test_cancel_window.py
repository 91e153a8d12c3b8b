"""The table and plain mode have one cancel window, so the same answers come to the same log."""

import sys
from contextlib import nullcontext

import pytest

from core.storage.session import Session
from tests.playing import hanzi, holding
from tests.sitting import HANZI, at_table
from tui.plain.table import PlainTable
from tui.play.cancel_window import CancelWindow
from tui.presentation.voice import Look


def asked_about_a_card(players=3):
    """Ann has played a card. Bo holds two cancels, and Cy holds none."""
    return holding(hanzi(players), *["果", "白古", "手"][:players]).do("1 play 果")


@pytest.fixture
def in_plain_mode(monkeypatch, capsys):
    """Type these lines as at a terminal. Gives the answers made, and all that was printed."""

    def play(match, lines, open_hands=False):
        typed, made = iter([*lines, "quit"]), len(match.steps)
        monkeypatch.setattr("tui.plain.table.is_terminal", lambda stream: stream is sys.stdin)
        monkeypatch.setattr("tui.plain.table.guarded", lambda *callbacks: nullcontext())
        monkeypatch.setattr("tui.plain.table.drop_waiting_lines", lambda: False)
        monkeypatch.setattr("tui.plain.table.Echo.heard", lambda self, now: False)
        monkeypatch.setattr("tui.plain.table.ask", lambda prompt: next(typed))
        PlainTable(HANZI, Session(match, 0), Look(), open_hands).play()
        said = " ".join("".join(capsys.readouterr()).split())
        return [step.line() for step in match.steps[made:]], said

    return play


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize(
    ("keys", "lines", "answers"),
    [
        ("Space", [""], ["2 allow", "3 allow"]),
        ("3 Space", ["3"], ["2 allow", "3 allow"]),
        ("3 2 Space", ["3 2"], ["2 cancel 白"]),
        ("h 2 2 Space", ["hand 2", "2", ""], ["2 cancel 古"]),
        ("h 2 2 Space", ["hand 2", "2", "2"], ["2 cancel 古"]),
        ("h 2 2 2 Space", ["hand 2", "2", "hand 2", "", ""], ["2 allow", "3 allow"]),
        (":allow Enter", ["allow"], []),
    ],
)
def test_the_same_answers_make_the_same_moves(keys, lines, answers, open_hands, in_plain_mode):
    sitter = at_table(asked_about_a_card(), hands="open" if open_hands else "secret")
    made = len(sitter.lines)
    if open_hands and any("cancel" in answer for answer in answers):
        answers = [*answers, "3 allow"]  # which everybody can see to be forced
    assert sitter.press(keys).lines[made:] == answers
    assert in_plain_mode(asked_about_a_card(), lines, open_hands)[0] == answers


def test_both_give_the_same_help_tell_the_card_once_and_say_when_nobody_could(in_plain_mode):
    sitter = at_table(asked_about_a_card())
    _, said = in_plain_mode(asked_about_a_card(), ["3"])
    assert CancelWindow.how_to_answer("Space") in sitter.prose
    assert CancelWindow.how_to_answer("Enter") in said
    assert sitter.prose.count("Ann plays 果") == said.count("Ann plays 果") == 1
    in_vain = "Nobody who was marked had a cancel card."
    assert in_vain in sitter.press("3 Space").prose and in_vain in said


def test_both_give_the_same_hint(in_plain_mode):
    hint = "Hint: Allow it. Your cancel is better kept for something worse."
    assert hint in at_table(asked_about_a_card(), hands="open").press("i").prose
    assert hint in in_plain_mode(asked_about_a_card(), ["hint"], open_hands=True)[1]


def test_a_seat_that_answers_later_is_told_why_it_gets_no_hint():
    assert "Only the first player" in at_table(asked_about_a_card()).press("h 3 i").prose


def test_plain_mode_numbers_no_moves_where_a_number_is_a_seat(in_plain_mode):
    answers, said = in_plain_mode(asked_about_a_card(2), ["moves", "allow"], open_hands=True)
    before_the_answer = said.partition("Bo allows it.")[0]
    assert answers == ["2 allow"] and "1. allow" not in said and "Bo holds 白" in before_the_answer
