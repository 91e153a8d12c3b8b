"""Each person's progress, on the record."""

import json
import re
import sqlite3
import threading
from contextlib import closing
from statistics import fmean

import pytest

from core.learning import past_games
from core.learning.notebook import Notebook
from core.log.writing import log_text
from core.play.computer import Computer
from core.play.review import Review
from tests.saving import filed
from tests.sitting import TIENZIQUE, at_start, new_match, run
from tui.kit.stack import App
from tui.presentation.voice import percent

GAME = TIENZIQUE.game


def lost_to_hard(level):
    for seed in range(20):
        match = new_match(TIENZIQUE, "Ann bot:hard", rules="rounds=2")
        players = {1: Computer(match, 1, seed, level), 2: Computer(match, 2, seed, "hard")}
        while (seat := match.to_move) is not None:
            match.play(seat, players[seat].advise().move) if seat else match.roll(seed)
        if match.outcome().winners == (2,):
            return match
    raise AssertionError(f"{level} never lost")


@pytest.fixture(scope="module")
def losses():
    """Ann loses twice, and plays better the second time."""
    return [lost_to_hard("random"), lost_to_hard("normal")]


@pytest.fixture
def remarks(losses):
    for day, match in enumerate(losses, 1):
        filed(f"{3 - day}.log", log_text(match, {"date": f"2020-01-0{day}"}), GAME)
    return [Review(match, [1]).remarks[1] for match in losses]


def while_open(remarks):
    return fmean(one.loss for one in remarks if 0.2 <= one.chances[one.best] <= 0.8)


def test_somebody_who_always_loses_sees_that_they_are_getting_better(remarks):
    sitter = at_start(TIENZIQUE, "Record")
    assert "Won 0 of 2 games" in sitter.text and "p progress" in sitter.text
    before, lately = map(while_open, remarks)
    told = f"{percent(lately)} in the last game, and {percent(before)} in the one before."
    assert f"{told} That is getting better." in sitter.press("p").prose
    assert re.search(rf"{100 * before:.1f} +{100 * lately:.1f}\n", sitter.text)
    assert re.search(r"easy 1\.9%.*normal 0\.9%.*hard 0\.0%", sitter.prose)
    mistakes = sum(one.loss >= 0.04 for own in remarks for one in own)
    assert "Most is lost in " in sitter.text and f"{mistakes} mistakes wait" in sitter.text
    assert "for people only" in sitter.press("Down").text
    assert "Won 2 of 2" in sitter.click("pane 0").text


@pytest.mark.parametrize("characters", ["full", "ascii"])
def test_a_large_window_has_it_under_the_results_with_how_practice_is_going(remarks, characters):
    for item, is_right in (("one", True), ("two", False), ("three", True)):
        Notebook(GAME).note("ANN", item, is_right)
    text = at_start(TIENZIQUE, "Record", size=(120, 40), characters=characters).text
    assert "Won 0 of 2" in text and "Practice: 2 of 3 positions put right." in text
    assert "p progress" not in text and (characters == "full" or text.isascii())


def test_the_record_opens_at_once_and_each_game_is_reviewed_once_behind_it(remarks, monkeypatch):
    may_go_on, reviewed, review = threading.Event(), [], past_games._reviewed

    def slow(match):
        assert may_go_on.wait(30)
        return reviewed.append(match) or review(match)

    monkeypatch.setattr(past_games, "_reviewed", slow)
    monkeypatch.setattr("tests.sitting.PatientApp.in_background", App.in_background)
    sitter = at_start(TIENZIQUE, "Record")
    while "Reviewing your games: 0 of 2" not in sitter.text:
        sitter.wait()
        if "p progress" in sitter.text:
            sitter.press("p")
    may_go_on.set()
    while sitter.app.timeout() is not None:
        sitter.wait()
    assert "getting better" in sitter.prose
    assert len(reviewed) == 2


def test_what_an_earlier_version_indexed_is_reviewed_afresh(remarks, app_data):
    at_start(TIENZIQUE, "Record")
    with closing(sqlite3.connect(app_data / "tienzique" / "mistakes.index")) as index, index:
        assert index.execute("UPDATE logs SET value = '[[1, 9, 0.5]]'").rowcount == 2
    assert "getting better" in at_start(TIENZIQUE, "Record").press("p").prose


def test_practice_needs_no_review_that_the_record_has_made(remarks, monkeypatch):
    at_start(TIENZIQUE, "Record")
    monkeypatch.delattr(past_games, "_reviewed")
    assert "From your game of 2020-01" in at_start(TIENZIQUE, "Practice").press("Enter").prose
    assert "getting better" in at_start(TIENZIQUE, "Record").press("p").prose


def test_plain_mode_and_stats_tell_it_too(remarks, typist, app_data):
    first, second = (percent(while_open(own)) for own in remarks)
    said = typist.run("tienzique", [], "record", "1", "quit")
    assert f"each decision: {first} (2020-01-01), {second} (2020-01-02)." in said
    assert "getting better" in " ".join(run("tienzique", "stats", "--progress").stdout.split())
    assert "progress" not in run("tienzique", "stats", "--json").stdout
    for files in ((), sorted((app_data / "tienzique").glob("*.log"))):
        players = json.loads(run("tienzique", "stats", "--json", "--progress", *files).stdout)[
            "players"
        ]
        assert "progress" not in players["bot:hard"]
        assert [one["cost"] for one in players["Ann"]["progress"]["games"]] == [
            pytest.approx(fmean(remark.loss for remark in own), abs=1e-4) for own in remarks
        ]
