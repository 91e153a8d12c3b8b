"""The table and plain mode have one cancel window, so the same answers come to the same log."""

import io

import pytest

from core.storage.session import Session
from hanzi.rules.grid import CELLS
from tests.playing import hanzi, holding
from tests.sitting import HANZI, at_table
from tui.features.table.cancel_window import CancelWindow
from tui.features.table.hotseat import Stage
from tui.features.table.plain import PlainTable
from tui.presentation.voice import Look


def asked_about_a_card(players=3):
    """Ann has played a card. Bo holds two cancels, and Cy holds none."""
    return holding(hanzi(players), *["果", "白古", "手"][:players]).do("1 play 果")


@pytest.mark.parametrize(
    ("keys", "lines", "answers"),
    [
        ("Space", [""], ["2 allow", "3 allow"]),
        ("3 Space", ["3"], ["2 allow", "3 allow"]),
        ("3 2 Space", ["3 2"], ["2 cancel 白"]),
        ("2 Space", ["Bo cancels"], ["2 cancel 白"]),
        ("h 2 2 Space", ["hand 2", "2", ""], ["2 cancel 古"]),
        ("h 2 2 Space", ["hand 2", "2", "2"], ["2 cancel 古"]),
        ("h 2 2 2 Space", ["hand 2", "2", "hand 2", "", ""], ["2 allow", "3 allow"]),
        (":allow Enter", ["allow"], []),
    ],
)
def test_the_same_answers_make_the_same_moves(keys, lines, answers, typist):
    sitter = at_table(asked_about_a_card())
    made = len(sitter.lines)
    assert sitter.press(keys).lines[made:] == answers
    assert typist.play(asked_about_a_card(), *lines)[0] == answers


@pytest.mark.parametrize(
    ("keys", "lines", "answers"),
    [
        ("Space", [""], ["2 allow", "3 allow"]),
        (":allow Enter", ["Don't cancel."], ["2 allow", "3 allow"]),
        ("2 Space", ["2"], ["2 cancel 白", "3 allow"]),
        ("h 2 Space", ["hand 2", "2", ""], ["2 cancel 古", "3 allow"]),
    ],
)
def test_with_open_hands_only_those_who_hold_a_cancel_are_asked(keys, lines, answers, typist):
    sitter = at_table(asked_about_a_card(), hands="open")
    made = len(sitter.lines)
    assert "Bo cancels" in sitter.text and "Cy cancels" not in sitter.text
    assert sitter.press(keys).lines[made:] == answers
    assert typist.play(asked_about_a_card(), *lines, open_hands=True)[0] == answers


def after_winning(*characters):
    """Each seat has won a card in the open, and Ann is about to play hers."""
    spare = [character for character in "母告手有鼻舌骨甘相眉女鬼" if character not in characters]
    dealt = [f"{won} {spare.pop()} {spare.pop()}" for won in characters]
    grid = " ".join(f"{won}/p {won}/a" for won in characters)
    table = hanzi(len(characters), grid=grid, missions=" ".join(dealt))
    for seat, won in enumerate(characters, 1):
        one, other = CELLS[2 * seat - 2 : 2 * seat]
        table.do(f"{seat} create {won}; {seat} flip {one}; {seat} flip {other}")
        table.do(f"{seat} take {table.state.supply[0]}")
    return table.do(f"1 play {characters[0]}")


def test_nobody_is_asked_who_was_seen_to_win_no_cancel(typist):
    sitter = at_table(after_winning("果", "骨", "手"))
    assert sitter.stage is Stage.PAUSE and sitter.lines[-2:] == ["2 allow", "3 allow"]
    assert typist.play(after_winning("果", "骨", "手"))[0] == ["2 allow", "3 allow"]


def test_one_prompt_passes_over_people_and_computers_who_are_known_to_hold_none():
    table = after_winning("果", "白", "骨", "古")
    table.setup = table.game.new_setup(["Ann", "Bo", "bot:hard", "Di"])
    sitter = at_table(table)
    assert sitter.screen.hotseat.window.seats == [2, 4]
    assert sitter.press("4 Space").lines[-3:] == ["2 allow", "3 allow", "4 cancel 古"]
    assert sitter.screen.hotseat.window.seats == [2]


def test_a_piped_game_still_takes_every_answer(monkeypatch, capsys):
    table = after_winning("果", "骨", "手")
    monkeypatch.setattr("sys.stdin", io.StringIO("allow\n"))
    PlainTable(HANZI, Session(table, 0), Look(), False).play()
    assert table.to_move == 3 and capsys.readouterr().out.count("1. allow") == 2


def test_both_give_the_same_help_tell_the_card_once_and_say_when_nobody_could(typist):
    sitter = at_table(asked_about_a_card())
    _, said = typist.play(asked_about_a_card(), "3")
    assert CancelWindow.how_to_answer("Space") in sitter.prose
    assert CancelWindow.how_to_answer("Enter") in said
    assert sitter.prose.count("Ann plays 果") == said.count("Ann plays 果") == 1
    in_vain = "That takes a cancel card, so nothing was cancelled."
    assert in_vain in sitter.press("3 Space").prose and in_vain in said and "allow" not in said


def test_both_give_the_same_hint(typist):
    hint = "Hint: Don't cancel. Your cancel is better kept for something worse."
    assert hint in at_table(asked_about_a_card(), hands="open").press("i").prose
    assert hint in typist.play(asked_about_a_card(), "hint", open_hands=True)[1]


def test_a_seat_that_answers_later_is_told_why_it_gets_no_hint():
    assert "Only the first player" in at_table(asked_about_a_card()).press("h 3 i").prose


def test_plain_mode_numbers_no_moves_where_a_number_is_a_seat(typist):
    answers, said = typist.play(asked_about_a_card(2), "moves", "allow", open_hands=True)
    before_the_answer = said.partition("Choose a mission")[0]
    assert (
        answers == ["2 allow"]
        and "1. " not in before_the_answer.partition("Does anybody")[2]
        and "Bo holds 白" in before_the_answer
    )
