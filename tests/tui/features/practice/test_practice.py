"""Practice, on screen and in plain mode."""

import re

import pytest

from core.learning.notebook import Notebook
from tests.saving import filed, retold
from tests.sitting import TIENZIQUE, at_start
from tui.presentation.menu import Refusal
from tui.presentation.voice import percent

GAME = TIENZIQUE.game


@pytest.fixture
def one_game():
    filed("a.log", retold("tienzique.log"), GAME)


def test_a_decision_is_put_without_its_answer_judged_and_noted(one_game):
    sitter = at_start(TIENZIQUE, "Practice")
    assert "[ Ann ]" in sitter.text and "[ Bo ]" in sitter.text
    remark = sitter.press("Enter").screen._position.remark
    assert "From your game of 2026-12-25." in sitter.prose
    assert "%" not in sitter.text and "Best" not in sitter.text
    sitter.choose(remark.played)
    assert f"{remark.reason} This one will come back." in sitter.prose
    assert "0 of 1 right" in sitter.prose and re.search("1 Best .* Tried ", sitter.prose)
    assert [one.misses for one in Notebook(GAME).standings("Ann").values()] == [1]
    again = at_start(TIENZIQUE, "Practice").press("Enter")
    assert "You have missed it before." in again.prose
    assert "Right!" in again.choose(remark.best).prose
    assert again.press("Space").screen._position.remark != remark


@pytest.mark.parametrize("leaving", ["q", "Space q"])
def test_a_sitting_ends_with_a_summary(one_game, leaving):
    sitter = at_start(TIENZIQUE, "Practice").press("Enter")
    missed = sitter.screen._position.remark
    right = sitter.choose(missed.played).press("Space").screen._position.remark
    left = re.search(r"(\d+) of yours left", sitter.choose(right.best).prose)[1]
    assert f"Right! {right.reason}" in sitter.prose
    told = sitter.press(leaving).prose
    assert f"{left} mistake" in told
    now, then = percent(missed.loss / 2), percent((missed.loss + right.loss) / 2)
    assert "You got 1 of 2 positions right at the first try." in told
    assert f"cost {now} each this time, and {then} in your games." in told
    assert f"Most was lost in {TIENZIQUE.critic.kinds[missed.kind]}." in told
    assert "1 position will come back" in told and "New game" in sitter.press("Enter").text


def test_an_enter_from_habit_does_not_skip_the_verdict(one_game):
    sitter = at_start(TIENZIQUE, "Practice").press("Enter")
    while not (pung := sitter.screen._chooser.with_key("m")) or isinstance(pung.then, Refusal):
        sitter.choose(sitter.screen._position.remark.best).press("Space")
    sitter.press("m")
    while "Tried" not in sitter.text:  # the last of these keys keeps a card, with no Enter
        sitter.press(sitter.screen._chooser.menu.choices[0].key)
    assert "Tried" in sitter.press("Enter").text and "Tried" not in sitter.press("Enter").text


def test_a_new_name_gets_a_computers_game_and_saves_no_log(app_data):
    sitter = at_start(TIENZIQUE, "Practice", characters="ascii").press("Down").type("bot:hard")
    assert "a computer's name" in sitter.prose
    sitter.app.take_seed = lambda: 1
    sitter.press("Backspace " * 8).type("Mei")
    assert "From a game between computers." in sitter.prose and sitter.text.isascii()
    assert "New game" in sitter.press("q").text and not list(app_data.rglob("*.log"))


def test_plain_mode_takes_a_move_as_a_log_writes_it(one_game, typist):
    best = at_start(TIENZIQUE, "Practice").press("Enter").screen._position.remark.best
    assert "Right!" in typist.run("tienzique", [], "practice", "ann", str(best), "stop", "quit")


def test_in_plain_mode(one_game, typist):
    said = typist.run("tienzique", [], "practice", "bo", "1", "stop", "quit")
    assert "From your game of 2026-12-25." in said and "Bo holds" in said
    assert "Ann holds" not in said and " of 1 right" in said
    assert "(Tried): " in said and " of 1 position right at the first try." in said
    assert len(Notebook(GAME).standings("Bo")) == 1
