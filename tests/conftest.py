import gc
import os
from datetime import date, timedelta
from itertools import count
from types import SimpleNamespace

import pytest

from core.learning import schedule

_NUMBERS = count()
gc.set_threshold(50_000)


def pytest_collection_finish():
    """Or the collector of garbage spends much of the run going over the tests themselves."""
    gc.freeze()


@pytest.fixture(autouse=True)
def app_data(tmp_path_factory, monkeypatch):
    """No test touches the real saved games or settings."""
    folder = tmp_path_factory.getbasetemp() / "data" / str(next(_NUMBERS)) / "app data"
    folder.parent.mkdir(parents=True)
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder / "hotseat-cards"


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """The tests of syncing put their own in its place, and commands run with the real one."""
    monkeypatch.setattr(os, "fsync", os.fstat)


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


_REMARKS = {}


@pytest.fixture(autouse=True)
def each_decision_reviewed_once(request, monkeypatch):
    """The tests of screens and of learning review the same few games again and again."""
    from tienzique.bots import appraisal

    def appraised(view, legal, other, afresh=appraisal.Appraisal):
        def remark_on(*move):
            given = view.rules, repr((view._replace(rules=None), legal, vars(other), move))
            if given not in _REMARKS:
                _REMARKS[given] = afresh(view, legal, other).remark_on(*move)
            return _REMARKS[given]

        return SimpleNamespace(remark_on=remark_on)

    if request.node.nodeid.startswith(("tests/tui/", "tests/core/learning/")):
        monkeypatch.setattr(appraisal, "Appraisal", appraised)
