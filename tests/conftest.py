import compileall
import gc
import sys
from datetime import date, timedelta

import pytest

from core.learning import schedule


def pytest_sessionstart(session):
    """Where Python keeps no bytecode, each of hundreds of commands would compile it all again."""
    if sys.dont_write_bytecode and not hasattr(session.config, "workerinput"):
        for package in ("core", "tui", "hanzi", "tienzique"):
            compileall.compile_dir(session.config.rootpath / package, quiet=2)


def pytest_collection_finish():
    """Or the collector of garbage spends much of the run going over the tests themselves."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def app_data(tmp_path, monkeypatch):
    """No test touches the real saved games or settings."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "app data"))
    return tmp_path / "app data" / "hotseat-cards"


@pytest.fixture
def typist(monkeypatch, capsys):
    from tests.sitting import Typist

    return Typist(monkeypatch, capsys)


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the developer's own language is, and whatever the last test spoke."""
    from tui import language
    from tui.language import locales

    monkeypatch.setenv("LANGUAGE", "en")
    yield
    language.speak(locales.ENGLISH)


@pytest.fixture
def days_pass(monkeypatch):
    """The calendar stands at 2026-12-29, until this is called with a number of days."""
    day = [date(2026, 12, 29)]
    monkeypatch.setattr(schedule, "today", lambda: day[0])
    return lambda days: day.append(day.pop() + timedelta(days))
