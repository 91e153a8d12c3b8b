"""What Resume offers: each unfinished game once, whatever has happened to the index."""

import dataclasses
import os
import re
import shutil

import pytest

from core.storage import listing
from core.storage.logfile import LogFile
from core.storage.session import Session
from tests.playing import FIXTURES, HANZI
from tests.saving import advance, begun, is_whole, logs_of, replace, resumed, to_resume


@pytest.fixture(params=["in our folder", "elsewhere"])
def two_files(request, tmp_path, app_data):
    """A game that has been saved in a second file, and left."""
    session = advance(begun(tmp_path / "a #1.log" if request.param == "elsewhere" else None), 6)
    first = session.journal.path
    session.save_as_typed(str(tmp_path / "b.log"))
    advance(session, 9).close()
    assert is_whole(first, session) and is_whole(tmp_path / "b.log", session)
    return first, tmp_path / "b.log"


@pytest.mark.parametrize("newer", [0, 1])
def test_a_game_in_two_files_is_listed_once(two_files, newer):
    os.utime(two_files[1 - newer], (1, 1))
    assert to_resume() == [two_files[newer]]


@pytest.mark.parametrize("which", [0, 1])
def test_resuming_either_file_keeps_both_up(two_files, which):
    session = advance(resumed(two_files[which])[0])
    session.close()
    assert all(is_whole(path, session) for path in two_files) and to_resume() == []
    assert session.journal.path == two_files[which]


@pytest.mark.parametrize("stale", [0, 1])
@pytest.mark.parametrize("moves", [14, 10**6], ids=["unfinished", "finished"])
def test_a_copy_that_has_fallen_behind_is_never_listed_however_new_its_file(
    two_files, stale, moves
):
    old, current = two_files[stale].read_bytes(), two_files[1 - stale]
    advance(resumed(current)[0], moves).close()
    replace(two_files[stale], old)
    os.utime(current, (1, 1))
    assert to_resume() == ([current] if moves == 14 else [])
    assert resumed(two_files[stale])[1] == [
        f"{two_files[stale]} is an old copy: {current} holds more of this game."
    ]


def test_copies_that_have_gone_different_ways_are_two_games(two_files):
    for path, cell in zip(two_files, ("a1", "b1"), strict=True):
        start = b"".join(path.read_bytes().splitlines(keepends=True)[:-4])
        replace(path, start + f"1 flip {cell}\n".encode())
    assert set(to_resume()) == set(two_files)


def test_a_branch_and_a_game_with_the_same_seed_are_no_copies(two_files):
    branch = Session(advance(begun(None), 6).match.first(4), seed=0)
    branch.save_as()
    advance(branch, 5)
    before = branch.journal.path.read_bytes()
    branch.close()
    advance(resumed(two_files[1])[0], 12).close()
    assert len(to_resume()) == 3 and branch.journal.path.read_bytes() == before


def test_one_file_under_two_names_is_listed_once(tmp_path):
    session = advance(begun(None), 6)
    session.close()
    (tmp_path / "link.log").symlink_to(session.journal.path)
    resumed(tmp_path / "link.log")[0].close()
    assert to_resume() == [session.journal.path]


@pytest.fixture
def folder(app_data):
    """Three finished games, and an older one that is not."""
    session = advance(begun(None), 6)
    session.close()
    os.utime(session.journal.path.rename(app_data / "hanzi" / "open.log"), (1, 1))
    for number in range(3):
        shutil.copy(FIXTURES / "hanzi-two.log", app_data / "hanzi" / f"{number}.log")
    return app_data / "hanzi"


@pytest.fixture
def replayed(monkeypatch):
    names, read_file = [], listing.read_file
    monkeypatch.setattr(
        listing, "read_file", lambda path: names.append(os.path.basename(path)) or read_file(path)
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
    index = folder / "games.index"
    wanted = sorted(index.read_text().strip().splitlines())
    index.write_text(index.read_text() + "\na log that has gone" * 200)
    to_resume()
    assert sorted(index.read_text().splitlines()) == wanted


def test_a_search_tells_how_far_it_is_and_gives_a_bad_log_with_its_fault(folder):
    (folder / "2.log").write_text("shopping list")
    os.utime(folder / "2.log", (2, 2))
    *progress, bad, unfinished = listing.unfinished_games(HANZI)
    assert [str(step.message()) for step in progress] == [
        f"Looking through the saved games: {done} of 4" for done in (1, 2)
    ]
    assert bad[:2] == (folder / "2.log", 2) and bad.log.line == 1
    assert unfinished[:2] == (folder / "open.log", 1) and len(unfinished.log.match.steps) == 6


def test_only_the_games_in_the_index_can_be_had_at_once(folder):
    assert list(listing.indexed_games(HANZI)) == []
    logs = logs_of()
    assert {log.file for log in logs} == set(map(str, folder.glob("*.log")))
    shutil.copy(folder / "0.log", folder / "new.log")
    assert [log.file for log in listing.indexed_games(HANZI)] == [log.file for log in logs]


@pytest.mark.parametrize(("header", "games"), [(b"seed: 1", 2), (b"date: 1999", 2), (b"# seed", 1)])
def test_a_copy_with_another_seed_or_date_is_another_game(two_files, header, games):
    key = header.strip(b"# ")[:4]
    replace(two_files[1], re.sub(key + b":.*", header, two_files[1].read_bytes()))
    assert len(to_resume()) == games


def test_a_copy_of_a_copy_is_the_same_game(two_files, tmp_path):
    session = resumed(two_files[1])[0]
    session.save_as_typed(str(tmp_path / "c.log"))
    session.close()
    assert len(to_resume()) == 1


def test_a_copy_that_a_crash_tore_is_listed_once_and_mended_with_its_twin(two_files):
    replace(two_files[1], two_files[1].read_bytes()[:-2])
    assert len(to_resume()) == 1
    session, notices = resumed(two_files[0])
    assert is_whole(two_files[1], advance(session, 11)) and not notices


def test_a_copy_that_is_ahead_or_in_use_is_left_and_the_others_are_kept_up(two_files, tmp_path):
    session = resumed(two_files[0])[0]
    for name in ("busy.log", "ahead.log"):
        session.save_as_typed(str(tmp_path / name))
    before = {path: path.read_bytes() for path in (*two_files, tmp_path / "busy.log")}
    advance(session, 10).close()
    for path, content in before.items():
        replace(path, content)
    busy = LogFile(tmp_path / "busy.log")
    session = advance(resumed(two_files[0])[0], 12)
    assert is_whole(two_files[1], session) and busy.read() == before[tmp_path / "busy.log"]
    busy.close()


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_torn_log_is_offered_and_a_dead_link_hides_no_game(folder):
    replace(folder / "open.log", (folder / "open.log").read_bytes()[:-2])
    for name in ("a.log", "z.log"):
        (folder / name).symlink_to("nowhere")
    assert [saved.log.match.over for saved in listing.saved_games(HANZI)] == [False] + [True] * 3
