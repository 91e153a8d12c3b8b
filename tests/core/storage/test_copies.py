"""A game in two files, as `w` left it under commit eb74734."""

import json
import os
import re

import pytest

from core.record import Record
from core.storage import tidying
from core.storage.listing import deleted_games, saved_games
from core.storage.session import Session
from tests.playing import FIXTURES, HANZI
from tests.saving import advance, begun, filed, is_whole, logs_of, replace, resumed, to_resume

PAIR = FIXTURES.with_name("pair")
FIRST, SECOND = "first #1.log", "second.log"


@pytest.fixture(params=["ours theirs", "theirs theirs", "ours ours", "theirs ours"])
def two_files(request, tmp_path, app_data):
    """Each is in our folder, or in one of the user's own."""
    folders = {"ours": app_data / "hanzi", "theirs": tmp_path}
    first, second = map(folders.get, request.param.split())
    paths = first / FIRST, second / SECOND
    filed("elsewhere.json", json.dumps([str(path) for path in paths[first != tmp_path :]]))
    for path, stored in zip(paths, ("first.log", SECOND), strict=True):
        path.write_bytes((PAIR / stored).read_bytes())
    return paths


def listed(games=saved_games):
    return [saved.path for saved in games(HANZI)]


@pytest.mark.parametrize("newer", [0, 1])
def test_it_is_listed_once(two_files, newer):
    os.utime(two_files[1 - newer], (1, 1))
    assert to_resume() == listed() == [two_files[newer]]


@pytest.mark.parametrize("stale", [0, 1])
@pytest.mark.parametrize("moves", [14, 10**6], ids=["unfinished", "finished"])
def test_the_file_that_falls_behind_is_never_listed_however_new_it_is(two_files, stale, moves):
    current = two_files[1 - stale]
    advance(resumed(current)[0], moves).close()
    os.utime(current, (1, 1))
    assert to_resume() == ([current] if moves == 14 else []) and listed() == [current]
    assert resumed(two_files[stale])[1] == [
        f"{two_files[stale]} is an old copy: {current} holds more of this game."
    ]


@pytest.mark.parametrize("which", [0, 1])
def test_it_is_named_deleted_and_brought_back_as_one(two_files, which):
    advance(resumed(two_files[which])[0]).close()
    tidying.give_title(HANZI, two_files[which], "Final")
    assert all("title: Final" in path.read_text(encoding="utf-8") for path in two_files)
    gone = tidying.delete(HANZI, two_files[which])
    assert not logs_of() and listed(deleted_games) == [gone]
    assert [tidying.restore(HANZI, gone)] == listed() and not listed(deleted_games)
    assert len(Record(logs_of()).games) == 1 and len(logs_of()) == 2


@pytest.mark.parametrize("named", [0, 1])
def test_a_name_that_only_one_file_has_is_shown(two_files, named):
    replace(two_files[named], b"title: Final\n" + two_files[named].read_bytes())
    os.utime(two_files[named], (1, 1))
    assert listed() == [two_files[named]]


@pytest.mark.parametrize("which", [0, 1])
def test_moving_it_leaves_one_file_on_the_lists(two_files, tmp_path, which):
    session = advance(resumed(two_files[which])[0], 12)
    session.move_to(str(tmp_path / "c.log"))
    session.close()
    assert [log.file for log in logs_of()] == [str(tmp_path / "c.log")]


def test_moving_an_old_copy_leaves_the_file_that_holds_more(two_files, tmp_path):
    advance(ahead := resumed(two_files[0])[0], 14).close()
    resumed(two_files[1])[0].move_to(str(tmp_path / "c.log"))
    assert listed() == [two_files[0]] and is_whole(two_files[0], ahead)


def test_copies_that_have_gone_different_ways_are_two_games(two_files):
    for path, cell in zip(two_files, ("a1", "b1"), strict=True):
        start = b"".join(path.read_bytes().splitlines(keepends=True)[:-4])
        replace(path, start + f"1 flip {cell}\n".encode())
    assert set(to_resume()) == set(two_files)


def test_a_branch_and_a_game_with_the_same_seed_are_no_copies(two_files):
    branch = Session(advance(begun(None), 6).match.first(4), seed=0)
    branch.save_as()
    advance(branch, 5).close()
    assert len(to_resume()) == 3


@pytest.mark.parametrize(("header", "games"), [(b"seed: 1", 2), (b"date: 1999", 2), (b"# seed", 1)])
def test_a_copy_with_another_seed_or_date_is_another_game(two_files, header, games):
    key = header.strip(b"# ")[:4]
    replace(two_files[1], re.sub(key + b":.*", header, two_files[1].read_bytes()))
    assert len(to_resume()) == games


def test_a_copy_that_a_crash_tore_gives_way_to_the_whole_one(two_files):
    replace(two_files[1], two_files[1].read_bytes()[:-2])
    assert to_resume() == [two_files[0]]
