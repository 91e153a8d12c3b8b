import sys
from contextlib import nullcontext

from core.storage.session import Session
from tests.playing import hanzi
from tests.sitting import HANZI
from tui.plain.table import PlainTable
from tui.presentation.voice import Look


def test_a_reply_typed_the_moment_a_refusal_appears_is_not_dropped_as_a_stray_line(monkeypatch):
    waiting, match = ["dance", "stray"], hanzi()

    def drop_waiting_lines():
        dropped, waiting[:] = bool(waiting), []
        return dropped

    def ask(prompt):
        return waiting.pop(0) if waiting else "quit"

    for name, stand_in in {
        "is_terminal": lambda stream: stream is sys.stdin,
        "guarded": lambda *callbacks: nullcontext(),
        "complain": lambda refusal: waiting.append("create mother"),
        "drop_waiting_lines": drop_waiting_lines,
        "ask": ask,
    }.items():
        monkeypatch.setattr(f"tui.plain.table.{name}", stand_in)
    PlainTable(HANZI, Session(match, 0), Look(), False).play()
    assert match.steps[-1].line() == "1 create 母"
