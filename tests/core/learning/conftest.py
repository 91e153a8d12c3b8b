from datetime import date, timedelta

import pytest

from core.learning import schedule


@pytest.fixture
def days_pass(monkeypatch):
    """The calendar stands at 2026-12-29, until this is called with a number of days."""
    day = [date(2026, 12, 29)]
    monkeypatch.setattr(schedule, "today", lambda: day[0])
    return lambda days: day.append(day.pop() + timedelta(days))
