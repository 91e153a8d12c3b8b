"""Progress is the user's data: spaced out by day, shared by programs, and never thrown away."""

import json
import subprocess
import sys
from datetime import date, datetime
from types import SimpleNamespace

import pytest

from core.learning import schedule
from core.learning.notebook import Notebook
from core.learning.schedule import Standing
from core.storage import disk
from tests.playing import FIXTURES, HANZI
from tests.saving import filed, full
from tests.sitting import ROOT

STORED = (FIXTURES.with_name("progress1") / "hanzi.json").read_text(encoding="utf-8")
DAY = date(2026, 1, 1)


def test_the_gaps_grow_with_each_right_answer_and_a_miss_starts_again():
    standing, day, gaps = Standing(), DAY, []
    for _ in range(7):
        standing = standing.after(True, day)
        gaps.append((standing.due - day).days)
        assert standing.after(True, day) == standing
        day = standing.due
    assert gaps == [1, 3, 7, 16, 35, 90, 90]
    assert standing.after(False, DAY) == Standing(0, DAY, 1)


def test_a_day_from_a_wrong_clock_hides_nothing_for_years():
    assert Standing(1, date(2099, 1, 1)).is_due(DAY)


def test_format_1_opens_whole_and_an_answer_changes_only_its_own_entry(days_pass):
    file = filed("progress.json", STORED)
    notebook = Notebook(HANZI)
    assert notebook.names == ["小明", "Ann"] and not notebook.notice
    assert notebook.standings("ANN") == {
        "母": Standing(3, date(2027, 1, 5), 0),
        "舌": Standing(0, date(2026, 12, 29), 2),
    }
    notebook.note("Ann", "舌", True)
    expected = json.loads(STORED)
    expected["players"]["Ann"]["舌"].update(level=1, due="2026-12-30")
    assert json.loads(file.read_bytes()) == expected


def test_entries_that_this_version_does_not_know_are_kept():
    file = filed("progress.json", STORED.replace('"misses": 2', '"misses": 2, "hint": "fork"'))
    file.write_bytes(file.read_bytes().replace(b'"format"', b'"theme": 7, "format"'))
    Notebook(HANZI).note("ann", "舌", False)
    stored = json.loads(file.read_bytes())
    assert (stored["theme"], stored["players"]["ann"]["舌"]["hint"]) == (7, "fork")


def test_two_programs_lose_none_of_each_others_answers():
    script = (
        "from core.learning.notebook import Notebook; from hanzi.game import GAME\n"
        "notebook = Notebook(GAME); input()\n"
        "for _ in range(30): notebook.note('Ann', 'x', False)\n"
        "assert not notebook.notice"
    )
    programs = [
        subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdin=subprocess.PIPE)
        for _ in range(2)
    ]
    for program in programs:
        program.stdin.write(b"\n")
        program.stdin.close()
    assert [program.wait() for program in programs] == [0, 0]
    assert Notebook(HANZI).standings("Ann")["x"].misses == 60


@pytest.mark.parametrize(
    ("text", "readable"),
    [
        (STORED[:90], set()),
        ("[]", set()),
        ('{"format": "1", "players": {}}', set()),
        ('{"format": 1, "players": []}', set()),
        (STORED.replace("2026-12-29", "soon"), {"母"}),
        (STORED.replace('"level": 0', '"level": -1'), {"母"}),
        (STORED.replace("小明", "\\u001b[2J"), {"母", "舌"}),
    ],
    ids=range(7),
)
def test_what_can_not_be_read_is_reported_and_set_aside_and_the_rest_is_used(text, readable):
    file = filed("progress.json", text)
    filed("progress.broken", "an earlier one")
    notebook = Notebook(HANZI)
    assert str(file) in str(notebook.notice) and file.read_text(encoding="utf-8") == text
    notebook.note("Ann", "手", True)
    aside = file.with_name("progress-2.broken")
    assert str(aside) in str(notebook.notice) and aside.read_text(encoding="utf-8") == text
    assert set(Notebook(HANZI).standings("Ann")) == {"手", *readable}


def test_a_newer_format_is_never_written_over():
    file = filed("progress.json", text := '{"format": 2, "learners": []}')
    notebook = Notebook(HANZI)
    notebook.note("Ann", "手", True)
    assert "not being saved. A newer version" in str(notebook.notice)
    assert file.read_text() == text and "手" in notebook.standings("Ann")


def test_a_full_disk_leaves_the_file_whole_and_the_next_answer_saves_both(monkeypatch):
    file, notebook = filed("progress.json", STORED), Notebook(HANZI)
    with monkeypatch.context() as patch:
        patch.setattr(disk, "sync", full)
        notebook.note("Bo", "手", True)
    assert "not being saved" in str(notebook.notice)
    assert file.read_text(encoding="utf-8") == STORED
    notebook.note("Bo", "母", True)
    assert set(Notebook(HANZI).standings("Bo")) == {"手", "母"} and not notebook.notice


@pytest.mark.parametrize(("now", "day"), [("01 23:57", 1), ("02 00:01", 1), ("02 04:00", 2)])
def test_a_day_of_learning_ends_at_four_in_the_morning(monkeypatch, now, day):
    clock = SimpleNamespace(now=lambda: datetime.fromisoformat(f"2026-01-{now}"))
    monkeypatch.setattr(schedule, "datetime", clock)
    assert schedule.today() == date(2026, 1, day)


def test_the_notice_names_the_first_entry_that_is_not_used():
    filed("progress.json", STORED.replace("2026-12-29", "soon"))
    assert str(Notebook(HANZI).notice).startswith("The progress entry 'Ann: 舌' can't be read, and")
