"""Slow work never holds up a key. Here a computer thinks for as long as the test likes."""

import threading
from dataclasses import replace
from functools import partial

import pytest

from core.rules.bots import Advice
from core.rules.messages import Message
from tests.playing import hanzi, holding
from tests.sitting import HANZI, at_table, new_match
from tui.kit.stack import App


class SlowBot:
    def __init__(self):
        self.may_answer = threading.Event()

    def observe(self, effect):
        pass

    def choose(self, view, legal, dice):
        assert self.may_answer.wait(30)
        return Advice(
            [move for move in legal if move.verb == "create"][-1], Message("It took thought.")
        )


@pytest.fixture
def slow(monkeypatch):
    monkeypatch.setattr("tests.sitting.PatientApp.in_background", App.in_background)
    bot = SlowBot()
    yield bot
    bot.may_answer.set()


def seated(match, bot, **settings):
    match.game = replace(match.game, make_bot=lambda *seating: bot)
    return at_table(match, **settings)


def answered(sitter, bot, future):
    bot.may_answer.set()
    future.result()
    sitter.app.handle(None)
    return sitter.send("Nothing", after=0)


def test_keys_work_while_a_computer_thinks(slow):
    sitter = seated(new_match(HANZI, "bot:hard Ann"), slow)
    assert "Rulings" in sitter.press("?").text
    assert "is playing" in sitter.press("Esc").wait().wait().text and len(sitter.lines) == 4
    assert 0 < sitter.app.timeout() < 0.05
    assert answered(sitter, slow, sitter.screen._thinking).lines[4].startswith("1 create")


def test_a_hint_comes_when_it_is_ready(slow):
    sitter = seated(hanzi(), slow).press("h i")
    assert "Hint" not in sitter.wait().text
    answered(sitter, slow, sitter.screen._thinking)
    assert "Hint: Create 手 hand. It took thought." in sitter.prose and sitter.app.timeout() is None


def test_an_enter_typed_ahead_of_a_hint_plays_the_hinted_move_and_no_key_behind_it_is_lost(slow):
    sitter = seated(hanzi(), slow, hands="open").press("i Enter a1")
    assert len(sitter.lines) == 4
    assert answered(sitter, slow, sitter.screen._thinking).lines[4:] == ["1 create 手", "1 flip a1"]


def test_a_hint_that_is_late_never_reaches_the_shared_table(slow):
    sitter = seated(holding(hanzi(), "果"), slow).press("h i")
    future = sitter.screen._thinking
    assert "Hint" not in answered(sitter.press("h"), slow, future).text


def test_a_fault_in_the_work_is_raised_where_the_result_is_wanted():
    with pytest.raises(ZeroDivisionError):
        App(HANZI, None).in_background(partial(divmod, 1, 0)).result()
