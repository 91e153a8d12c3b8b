"""The record's screen, the series, and the lists of saved games."""

import os
import re
import threading

import pytest

from core.learning.notebook import Notebook
from core.record import local_time
from core.storage import listing
from tests.playing import read
from tests.saving import filed, retold
from tests.sitting import HANZI, TIENZIQUE, at_start, at_table, stored
from tui.kit.stack import App
from tui.language import worded

TWO = "hanzi-two.log"


def test_the_record_gives_wins_rivals_levels_streaks_and_the_best_showdown():
    filed("a.log", retold(TWO, date="2020-01-01"))
    filed("b.log", retold(TWO, "ann", "bot:hard", date=local_time()))
    filed("c.log", retold("showdown-solo.log", date="2019-01-01"))
    filed("bad.log", "hello")
    sitter = at_start(HANZI, "Record")
    for said in ("3 games", "Won 2 of 3 games", "2 now, and 2 at most", "Bo 1 to 0", "hard 1 to 0"):
        assert said in sitter.prose
    assert "10 to the Master's 30" in sitter.prose and "1 log can't be read" in sitter.prose
    assert "Won 1 of 1 game" in sitter.press("Right").prose and "Bo" not in sitter.text
    assert "Head to head: ann 0 to 1 in 1 game" in sitter.press("Down Enter").prose


def test_an_empty_record_says_what_counts():
    assert "no finished game to count" in at_start(HANZI, "Record").press("Down Enter").prose
    filed("a.log", retold(TWO, date="2020-01-01"))
    filed("b.log", retold(TWO, "Cy", "Di", date="2999-01-01"))
    assert (
        f"no finished game in {local_time()[:7]}." in at_start(HANZI, "Record").press("Right").prose
    )


def test_in_ascii_chinese_names_are_told_apart_and_the_quiz_offers_those_on_the_record():
    filed("a.log", retold(TWO, "小明", "小华"))
    sitter = at_start(HANZI, characters="ascii")
    shown = [set(re.findall(r"Player \d{4}", sitter.press(keys).text)) for keys in ("8", "Esc 7")]
    assert shown[0] == shown[1] and len(shown[0]) == 2
    sitter.press("Enter Space Space Space 1")
    assert Notebook(HANZI.game).names == ["小明"]


@pytest.mark.parametrize("characters", ["full", "ascii"])
def test_five_long_names_leave_every_score_in_the_list(characters):
    names = ["Annabelle-Christina", "Bartholomew", "欧阳娜娜", "Dimitrios-Papadopoulos", "Ed"]
    filed("a.log", retold("hanzi-five.log", *names))
    row = at_start(HANZI, characters=characters).press("4").text.split("\n")[2]
    assert re.findall(r": (\d+)", row) == ["6", "4", "4", "6", "10"]


def test_the_field_for_a_games_name_takes_no_more_than_can_be_kept():
    path = filed("a.log", retold(TWO))
    at_start(HANZI).press("4 n").type("a" * 64)
    assert f"title: {'a' * 60}\n" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("size", "rivals"), [((80, 24), 2), ((100, 30), 8), ((200, 55), 8)])
def test_the_best_hand_is_drawn_as_cards_with_all_twelve_patterns(size, rivals):
    name = "tienzique-one-sparrow.log"
    for rival in ("Bo", "Cy", "Di", "Ed", "Flo", "Guy", "bot:easy", "bot:hard")[:rivals]:
        filed(f"{rival[-2:]}.log", retold(name, "Ann", rival), TIENZIQUE.game)
    won = [one for one in stored(name).match.state.results if one.seat == 1]
    sitter = at_start(TIENZIQUE, "Record", size=size)
    best = max(won, key=lambda one: sum(points for _, points in one.patterns))
    assert sitter.cards == list(best.cards)
    made = {pattern for one in won for pattern, _ in one.patterns}
    assert len(TIENZIQUE.patterns) == 12 and f"{len(made)} of 12" in sitter.text
    for pattern, title in TIENZIQUE.patterns.items():
        assert f"{'★' if pattern in made else '·'} {worded(title)}" in sitter.text


def test_the_first_look_shows_its_progress_and_then_the_record(monkeypatch):
    for name in "abc":
        filed(f"{name}.log", retold(TWO, name, "Bo"))
    reached, let_go, summarised, calls = (
        threading.Event(),
        threading.Event(),
        listing.summarised,
        [],
    )

    def held_at_the_second(log):
        calls.append(log)
        if len(calls) == 2:
            reached.set()
            let_go.wait()
        return summarised(log)

    monkeypatch.setattr(listing, "summarised", held_at_the_second)
    sitter = at_start(HANZI)
    sitter.app.in_background = lambda work: App.in_background(sitter.app, work)
    sitter.enter("Record")
    reached.wait()
    shown = sitter.wait().text
    let_go.set()
    assert "Looking through the saved games: 1 of 3" in shown
    while "Looking" in sitter.text:
        sitter.wait()
    assert "3 games" in sitter.text


def finish(sitter, name=TWO):
    return sitter.follow(stored(name).match.steps).go_on()


def test_the_ending_and_the_rematch_show_this_months_series(tmp_path):
    filed("a.log", retold(TWO, "BO", "ann", date=local_time()))
    filed("b.log", retold("showdown-ancient-fronts.log", "Bo", "Ann", date=local_time()))
    filed("old.log", retold("showdown-ancient-fronts.log", date="2020-01-01"))
    whole = stored(TWO).match
    sitter = finish(at_table(whole.first(len(whole.steps) - 1), log=tmp_path / "a.log"))
    assert "Wins this month: Ann 2, Bo 1." in sitter.text
    assert "Wins this month: Ann 2, Bo 1." in sitter.press("1").text and not sitter.match.over


def test_a_series_that_is_found_just_after_a_frame_comes_without_a_key(tmp_path, monkeypatch):
    may_look = threading.Event()

    def summaries(game):
        assert may_look.wait(30)
        yield from listing.summaries(game)

    monkeypatch.setattr("tests.sitting.PatientApp.in_background", App.in_background)
    monkeypatch.setattr("tui.features.table.ending.summaries", summaries)
    whole = stored(TWO).match
    sitter = finish(at_table(whole.first(len(whole.steps) - 1), log=tmp_path / "a.log"))
    may_look.set()
    sitter.screen._afterwards.series._search.future.result()
    assert "this month" not in sitter.text and sitter.app.timeout() is not None
    assert "Wins this month: Ann 1, Bo 0." in sitter.wait().text and sitter.app.timeout() is None


def test_a_branch_notes_its_parent_and_says_that_it_does_not_count():
    parent = filed("a #1.log", retold(TWO, date=local_time()))
    last = len(stored(TWO).match.steps)
    sitter = finish(at_start(HANZI).press("4 Enter j").type(str(last - 1)).press("k"))
    assert "Wins this month: Ann 1, Bo 0. A branch doesn't count." in sitter.text
    sitter.press("q")
    (branch,) = set(parent.parent.glob("*.log")) - {parent}
    warnings = []
    assert read(branch.read_bytes(), warnings=warnings).notes.get("parent", "") and not warnings
    os.utime(parent, (1, 1))
    assert "It is a branch of a #1.log." in at_start(HANZI).press("4").prose


def test_saved_games_are_told_apart():
    cut = "\n".join(retold("showdown-three.log", date="2020-02-02").split("\n")[:16]) + "\n"
    os.utime(filed("a.log", cut.replace("format: 1", "parent: b.log")), (1_600_000_000,) * 2)
    shown = at_start(HANZI).press("3").prose
    assert "2020-09-1" in shown and "It began on 2020-02-02." in shown
    assert "Ann: 0, Bo: 0, Cy: 0" in shown and "round 1, turn 1 branch, Showdown" in shown


def test_a_game_is_named_deleted_and_brought_back_at_once_or_later():
    path = filed("a.log", retold(TWO))
    sitter = at_start(HANZI).press("4 n").type("The final")
    assert "The final" in sitter.text and "title: The final" in path.read_text(encoding="utf-8")
    assert "The final" not in sitter.press("d").text and not path.exists()
    assert "The final" in sitter.press("u").text and path.exists()
    sitter.press("d")
    later = at_start(HANZI).press("4 b")
    assert "Deleted games" in later.text and "The final" in later.text
    assert "No game has been deleted" in later.press("Enter").text
    assert "The final" in later.press("Esc").text and path.exists()


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_a_game_that_is_left_before_a_move_leaves_no_log(presentation, app_data):
    at_start(presentation).press("Enter Enter").app.session.close()
    assert not list(app_data.rglob("*.log"))


@pytest.mark.parametrize("entry", ["Record", "Resume", "Replays", "Practice"])
def test_saved_games_that_can_not_be_read_are_not_taken_for_none(entry, app_data):
    app_data.mkdir(parents=True)
    (app_data / "tienzique").write_text("in the way")
    sitter = at_start(TIENZIQUE, entry)
    assert "The saved games can't be read. Not a directory." in sitter.prose
    assert sitter.app.timeout() is None and "How to play" in sitter.press("Esc").text


@pytest.mark.parametrize("entry", [None, "Record", "Resume", "Replays"])
def test_a_broken_list_of_games_elsewhere_is_named_on_the_screens(entry):
    filed("elsewhere.json", '["/a.log"')
    assert "so they are left out. Line 1 is not valid JSON." in at_start(HANZI, entry).prose


def test_the_list_of_replays_has_a_branch_that_was_made_from_it():
    filed("a.log", retold(TWO))
    sitter = at_start(HANZI, "Replays").press("Enter k 1 q")
    assert "branch" in sitter.press("q").text and "Enter watch" in sitter.text


def test_a_list_calls_a_ready_made_game_by_its_name():
    for name, rule in {"a": "winning_score=6", "b": "winning_score=7"}.items():
        filed(
            f"{name}.log", f"game: hanzi\nformat: 2\nplayer: A\nplayer: B\nrule: {rule}\n* grid\n"
        )
    text = at_start(HANZI, "Resume").text
    assert text.count("Quick") == text.count("house rules") == 1
