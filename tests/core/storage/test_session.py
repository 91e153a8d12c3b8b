"""Saving as a game goes, and going on from what was saved."""

import codecs
import os
import re

import pytest

from core.rules.errors import LogError
from core.storage.listing import saved_games
from tests.playing import GAMES, HANZI, TIENZIQUE, read
from tests.saving import advance, begun, full, resumed


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_log_cut_at_any_byte_resumes_into_the_same_game(game, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)
    path = tmp_path / "a.log"
    advance(begun(path, game), 14).close()
    whole = path.read_bytes()
    for cut in range(whole.index(b"\n*"), len(whole)):
        path.write_bytes(whole[:cut])
        session, notices = resumed(path, game)
        advance(session, 14).close()
        torn = b"\n" not in whole[cut - 1 : cut + 1]
        last = whole[:cut].rpartition(b"\n")[2].decode(errors="ignore").encode()
        expected = whole[:cut].rpartition(b"\n")[0] + b"\n# " + last + b"\n" if torn else b""
        assert path.read_bytes().startswith(expected)
        assert re.sub(b"#.*", b"", path.read_bytes()).split() == whole.split()
        assert len(notices) == torn and all("cut short" in notice for notice in notices)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_resumed_game_ends_as_the_unbroken_one_would(game, tmp_path):
    unbroken = advance(begun(tmp_path / "a.log", game))
    advance(begun(tmp_path / "b.log", game), 40).close()
    assert advance(resumed(tmp_path / "b.log", game)[0]).match.steps == unbroken.match.steps


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", ["# 到此", "1 draw", "1 draw # 到此", ""])
def test_resuming_never_damages_a_typed_log(tmp_path, mark, encoding, end, last):
    lines = ["game: tienzique # ours", "player: 小明", "player: Bo", "* deck", last]
    typed, path = mark + end.join(lines).encode(encoding), tmp_path / "a.log"
    path.write_bytes(typed)
    session, notices = resumed(path, TIENZIQUE)
    advance(session, 5).close()
    assert path.read_bytes().startswith(typed) and path.read_bytes().endswith(end.encode(encoding))
    assert read(path.read_bytes(), TIENZIQUE).match.steps == session.match.steps and not notices


def test_a_torn_shuffle_is_rolled_again_and_kept_as_a_comment(tmp_path):
    path = tmp_path / "a.log"
    path.write_text("game: tienzique\nplayer: A\nplayer: B\n* deck r1 # why")
    advance(resumed(path, TIENZIQUE)[0], 1).close()
    assert (
        path.read_text().split("\n")[3] == "# * deck r1 # why"
        and len(path.read_text().split("\n")[4].split()) == 56
    )


def test_a_mistyped_last_line_is_refused_not_dropped(tmp_path):
    path, text = tmp_path / "a.log", "game: tienzique\nplayer: A\nplayer: B\n* deck\n1 drew"
    path.write_text(text)
    with pytest.raises(LogError, match="Did you mean draw"):
        resumed(path, TIENZIQUE)
    assert path.read_text() == text


def test_a_file_is_never_overwritten(tmp_path):
    (tmp_path / "a.log").write_text("mine")
    with pytest.raises(LogError, match="won't be overwritten"):
        begun(tmp_path / "a.log")
    assert (tmp_path / "a.log").read_text() == "mine"


def test_two_programs_can_not_go_on_with_one_log(tmp_path):
    first = advance(begun(tmp_path / "a.log"), 6)
    with pytest.raises(LogError, match="Another program is playing this game"):
        resumed(tmp_path / "a.log")
    first.close()
    assert len(resumed(tmp_path / "a.log")[0].match.steps) == 6


def test_play_goes_on_while_the_disk_is_full_and_the_log_catches_up(tmp_path, monkeypatch):
    session = advance(begun(tmp_path / "a.log"), 6)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert str(advance(session, 9).journal.fault) == "No space left on device."
        assert len(read(session.journal.path.read_bytes()).match.steps) == 6
    assert advance(session, 10).journal.fault is None
    assert read(session.journal.path.read_bytes()).match.steps == session.match.steps


def test_games_begun_together_get_files_of_their_own_whatever_the_names(app_data):
    paths = {begun(None, players=("../../x", "/etc/y")).journal.path for _ in range(3)}
    assert len(paths) == 3 and {path.parent for path in paths} == {app_data / "hanzi"}


def test_a_log_kept_elsewhere_is_listed_while_it_exists(tmp_path):
    begun(tmp_path / "a.log").close()
    assert [saved.path for saved in saved_games(HANZI)] == [tmp_path / "a.log"]
    (tmp_path / "a.log").unlink()
    assert not list(saved_games(HANZI))


def test_the_first_file_is_kept_up_after_saving_elsewhere(tmp_path):
    session = advance(begun(tmp_path / "a.log"), 6)
    session.save_as_typed(str(tmp_path / "b.log"))
    advance(session)
    assert [saved.log.match.over for saved in saved_games(HANZI)] == [True, True]


def test_a_save_that_fails_leaves_nothing_in_the_way_of_another_try(tmp_path, monkeypatch):
    session = advance(begun(tmp_path / "a.log"), 6)
    with monkeypatch.context() as patch, pytest.raises(LogError, match="No space left"):
        patch.setattr(os, "fsync", full)
        session.save_as_typed(str(tmp_path / "b.log"))
    assert session.journal.path.name == "a.log"
    session.save_as_typed(str(tmp_path / "b.log"))
    assert len(read((tmp_path / "b.log").read_bytes()).match.steps) == 6


@pytest.mark.parametrize("torn", [b"", b"1 cre"])
def test_zeros_left_by_a_power_cut_are_dropped(tmp_path, torn):
    path = tmp_path / "a.log"
    advance(begun(path), 4).close()
    whole = path.read_bytes()
    path.write_bytes(whole + torn + bytes(9))
    assert len(resumed(path)[1]) == 1
    assert path.read_bytes() == whole + (b"# 1 cre\n" if torn else b"")


def test_an_empty_file_that_resume_refuses_is_left_where_it_is(tmp_path):
    (tmp_path / "a.log").touch()
    with pytest.raises(LogError, match="The file is empty"):
        resumed(tmp_path / "a.log")
    assert (tmp_path / "a.log").exists()
