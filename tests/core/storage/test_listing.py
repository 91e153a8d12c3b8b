"""What Resume offers: each unfinished game once, whatever has happened to the index."""

import dataclasses
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from core.record import Logged
from core.rules.errors import GameError
from core.storage import listing
from tests.playing import FIXTURES, HANZI
from tests.saving import advance, begun, filed, logs_of, replace, resumed, retold, to_resume


def test_one_file_under_two_names_is_listed_once(tmp_path):
    session = advance(begun(None), 6)
    session.close()
    (tmp_path / "link.log").symlink_to(session.path)
    resumed(tmp_path / "link.log")[0].close()
    assert to_resume() == [session.path]


@pytest.fixture
def folder(app_data):
    """Three finished games, and an older one that is not."""
    session = advance(begun(None), 6)
    session.close()
    os.utime(session.path.rename(app_data / "hanzi" / "open.log"), (1, 1))
    for number in range(3):
        shutil.copy(FIXTURES / "hanzi-two.log", app_data / "hanzi" / f"{number}.log")
    return app_data / "hanzi"


@pytest.fixture
def replayed(monkeypatch):
    names, read = [], listing.read_saved
    monkeypatch.setattr(
        listing,
        "read_saved",
        lambda game, path: names.append(os.path.basename(path)) or read(game, path),
    )
    return names


def test_a_finished_game_is_replayed_once_at_most_and_not_by_a_search_if_it_ended_here(
    folder, replayed
):
    advance(begun(None)).close()
    replayed.clear()
    assert to_resume() == to_resume() == [folder / "open.log"]
    assert sorted(replayed) == ["0.log", "1.log", "2.log", "open.log", "open.log"]


@pytest.mark.parametrize("index", [None, b"", b"\xff\0 rubbish\n" * 300, "folder"])
def test_the_index_can_be_deleted_or_spoilt(folder, index):
    to_resume()
    (folder / "games.index").unlink()
    if index is not None:
        file = folder / "games.index"
        file.mkdir() if index == "folder" else file.write_bytes(index)
    assert to_resume() == to_resume() == [folder / "open.log"]


def test_a_finished_log_that_is_edited_is_read_afresh_even_with_its_size_and_time_kept(folder):
    to_resume()
    log, was = folder / "1.log", (folder / "1.log").stat()
    start, _, last = log.read_bytes().rstrip().rpartition(b"\n")
    while log.stat().st_ctime_ns == was.st_ctime_ns:  # the file system's clock is coarse
        log.write_bytes(start + b"\n#" + last[1:] + b"\n")
        os.utime(log, ns=(was.st_atime_ns, was.st_mtime_ns))
    assert to_resume() == [log, folder / "open.log"]


def test_under_other_card_data_every_log_is_read_afresh(folder, replayed):
    to_resume()
    to_resume(dataclasses.replace(HANZI, fingerprint="other"))
    assert replayed.count("0.log") == 2


def test_the_index_forgets_logs_that_have_gone(folder):
    to_resume()
    (folder / "0.log").unlink()
    to_resume()
    with closing(sqlite3.connect(folder / "games.index")) as index:
        marks = [mark for (mark,) in index.execute("SELECT mark FROM logs")]
    assert sorted(mark.split()[-1] for mark in marks) == ["'1.log'", "'2.log'"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE logs SET value = '[tr'",
        "UPDATE logs SET value = '1'",
        "ALTER TABLE logs RENAME value TO other",
    ],
)
def test_an_index_that_is_damaged_inside_is_made_afresh(folder, damage, replayed):
    def summaries():
        return sorted(one.file for one in listing.summaries(HANZI) if isinstance(one, Logged))

    whole = summaries()
    with closing(sqlite3.connect(folder / "games.index")) as index, index:
        index.execute(damage)
    assert summaries() == summaries() == whole and replayed.count("0.log") == 2
    assert to_resume() == [folder / "open.log"] and replayed.count("0.log") == 2


def test_a_search_tells_how_far_it_is_and_gives_a_bad_log_with_its_fault(folder):
    (folder / "2.log").write_text("shopping list")
    os.utime(folder / "2.log", (2, 2))
    *progress, bad, unfinished = listing.unfinished_games(HANZI)
    assert [str(step.message()) for step in progress] == [
        f"Looking through the saved games: {done} of 4" for done in (1, 2)
    ]
    assert bad[:2] == (folder / "2.log", 2) and bad.log.line == 1
    assert unfinished[:2] == (folder / "open.log", 1) and len(unfinished.log.match.steps) == 6


def test_a_torn_log_is_offered_and_a_dead_link_hides_no_game(folder):
    replace(folder / "open.log", (folder / "open.log").read_bytes()[:-2])
    for name in ("a.log", "z.log"):
        (folder / name).symlink_to("nowhere")
    assert [saved.log.match.over for saved in listing.saved_games(HANZI)] == [False] + [True] * 3


def test_a_game_that_resume_has_found_finished_is_on_the_record_with_no_second_replay(monkeypatch):
    filed("a.log", retold("hanzi-two.log"))
    assert to_resume() == []
    monkeypatch.setattr("core.storage.listing.replayed", None)
    assert [list(log.summary.players) for log in logs_of()] == [["Ann", "Bo"]]


def test_a_game_that_ends_here_is_on_the_record_and_off_resume_with_no_replay(monkeypatch):
    advance(begun(None, players=("Ann", "Bo"))).close()
    monkeypatch.setattr("core.storage.listing.replayed", None)
    assert to_resume() == [] and [list(log.summary.players) for log in logs_of()] == [["Ann", "Bo"]]


def test_a_log_that_may_not_be_looked_at_is_named_last_and_hides_no_other_game(monkeypatch):
    games = {filed(name, retold("hanzi-two.log")) for name in ("a.log", "z.log")}
    barred, stat = filed("m.log", "hello"), os.stat

    def refusing(path, **options):
        if path == str(barred):
            raise PermissionError
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing)
    *sound, last = listing.saved_games(HANZI)
    assert {saved.path for saved in sound} == games and (last.path, last.last_played) == (barred, 0)
    assert f"{barred}:1: " in str(last.log) and "None" not in str(last.log)


def test_a_folder_that_cannot_be_read_is_named_with_the_cause(app_data):
    app_data.mkdir(parents=True)
    (app_data / "hanzi").write_text("in the way")
    with pytest.raises(GameError, match=r"hanzi: The saved games can't be read\. \w"):
        to_resume()
