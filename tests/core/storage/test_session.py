"""Saving as a game goes, and going on from what was saved."""

import codecs
import errno
import os
import re
import shutil

import pytest

from core.play.computer import hint
from core.play.match import Match
from core.record import local_time
from core.rules.errors import LogError
from core.rules.messages import Message
from core.storage import autosave, tidying
from core.storage.listing import deleted_games, saved_games
from core.storage.session import Session
from tests.playing import GAMES, HANZI, TIENZIQUE, read, tienzique
from tests.saving import advance, begun, full, is_whole, resumed, retold


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_log_cut_at_any_byte_resumes_into_the_same_game(game, tmp_path):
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
    text = path.read_bytes().decode()
    assert text.startswith(end.join(lines)) and text.endswith(end)
    assert read(path.read_bytes(), TIENZIQUE).match.steps == session.match.steps and not notices


def test_a_log_that_can_not_be_rewritten_as_utf_8_stays_whole_and_locked(tmp_path, monkeypatch):
    path, text = tmp_path / "a.log", "game: tienzique\nplayer: A\nplayer: B\n* deck\n"
    path.write_bytes(typed := text.encode("utf-16"))
    with monkeypatch.context() as patch:
        patch.setattr("core.storage.disk.sync", full)
        session = advance(resumed(path, TIENZIQUE)[0], 2)
    assert session.fault and path.read_bytes() == typed and not list(tmp_path.glob("*.tmp"))
    for moves in (2, 3):
        advance(session, moves)
        with pytest.raises(LogError, match="Another program is playing"):
            resumed(path, TIENZIQUE)
    assert not session.fault and path.read_bytes().startswith(f"{text}1 draw\n".encode())


@pytest.mark.parametrize("is_over", [True, False])
def test_a_log_that_gains_no_move_is_left_in_its_own_encoding(tmp_path, is_over):
    text = retold("tienzique.log") if is_over else SHORT
    (path := tmp_path / "a.log").write_bytes(typed := text.encode("utf-16"))
    resumed(path, TIENZIQUE)[0].close()
    assert path.read_bytes() == typed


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
        assert str(advance(session, 9).fault) == "No space left on device."
        assert len(read(session.path.read_bytes()).match.steps) == 6
    assert advance(session, 10).fault is None
    assert read(session.path.read_bytes()).match.steps == session.match.steps


def test_games_begun_together_get_files_of_their_own_whatever_the_names(app_data):
    paths = {begun(None, players=("../../x", "/etc/y")).path for _ in range(3)}
    assert len(paths) == 3 and {path.parent for path in paths} == {app_data / "hanzi"}


def test_a_log_kept_elsewhere_is_listed_while_it_exists(tmp_path):
    begun(tmp_path / "a.log").close()
    assert [saved.path for saved in saved_games(HANZI)] == [tmp_path / "a.log"]
    (tmp_path / "a.log").unlink()
    assert not list(saved_games(HANZI))


@pytest.mark.parametrize("named", [True, False])
def test_a_game_that_is_moved_has_one_file_and_the_old_one_is_among_the_deleted(tmp_path, named):
    session = advance(begun(tmp_path / "a.log" if named else None), 6)
    old, before = session.path, session.path.read_bytes()
    session.move_to(str(new := tmp_path / "b.log"))
    assert re.sub(b"copy of: .*\n", b"", new.read_bytes()) == before and not session.notices
    advance(session).close()
    assert [saved.path for saved in saved_games(HANZI)] == [new] and is_whole(new, session)
    (deleted,) = deleted_games(HANZI)
    assert deleted.path.read_bytes() == before and (deleted.path == old) is old.exists() is named
    tidying.restore(HANZI, deleted.path)
    assert [saved.path for saved in saved_games(HANZI)] == [new]


def test_the_new_file_is_on_the_disk_before_the_old_one_goes(tmp_path, monkeypatch):
    session, new, seen = advance(begun(None), 6), tmp_path / "b.log", []
    old = session.path
    monkeypatch.setattr(os, "fsync", lambda file: seen.append((os.fstat(file), old.exists())))
    session.move_to(str(new))
    assert [stays for file, stays in seen if os.path.samestat(file, new.stat())] == [True]


def test_moving_a_game_leaves_alone_a_file_that_is_no_longer_its_own():
    session = advance(begun(None), 6)
    (old := session.path).write_text("mine")
    session.move_to(str(old.with_name("b.log")))
    assert old.read_text() == "mine" and is_whole(session.path, session)


def test_a_save_that_fails_leaves_nothing_in_the_way_of_another_try(tmp_path, monkeypatch):
    session = advance(begun(tmp_path / "a.log"), 6)
    with monkeypatch.context() as patch, pytest.raises(LogError, match="No space left"):
        patch.setattr(os, "fsync", full)
        session.move_to(str(tmp_path / "b.log"))
    assert session.path.name == "a.log"
    session.move_to(str(tmp_path / "b.log"))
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


SHORT = "game: tienzique\nplayer: A\nplayer: B\n* deck\n"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "This is a folder; name a new file inside it."),
        ("a.log", "This file exists and won't be overwritten; choose a new name."),
        ("no/b.log", "The game can't be saved there. There is no such folder: {}"),
        ("b\0.log", "The game can't be saved there. No file can have this name."),
    ],
)
def test_a_name_that_will_not_do_is_refused_and_the_game_stays_where_it_is(tmp_path, name, cause):
    session = begun(tmp_path / "a.log")
    before = session.path.read_bytes()
    with pytest.raises(LogError) as refused:
        session.move_to(str(tmp_path / name))
    assert str(refused.value) == f"{tmp_path / name}: {cause.format(tmp_path / 'no')}"
    assert session.path == tmp_path / "a.log"
    assert advance(session, 1).path.read_bytes().startswith(before)


def test_a_name_that_is_taken_at_the_last_moment_is_left_to_its_owner(tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "check_free", lambda path: path.write_text("theirs"))
    with pytest.raises(LogError) as refused:
        begun(path := tmp_path / "a.log")
    assert str(refused.value) == f"{path}: Another program has just taken this name."
    assert path.read_text() == "theirs"


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (SHORT + "1 dra", ":5: The last line was cut short, and is now a comment."),
        (
            SHORT + "1 draw\n1 discard r1\n2 draw\n\0\0",
            ": A crash left zero bytes at the end, which have been dropped.",
        ),
        ("varient: 0\n" + SHORT, ":1: warning: "),
    ],
    ids=["torn", "zeros", "a warning"],
)
def test_resuming_tells_what_it_found_and_where(tmp_path, text, notice):
    (path := tmp_path / "a.log").write_text(text)
    (told,) = resumed(path, TIENZIQUE)[1]
    assert told.startswith(f"{path}{notice}")


@pytest.mark.parametrize("content", [None, b"\0"], ids=["missing", "binary"])
def test_a_file_that_can_not_be_resumed_is_named(tmp_path, content):
    path = tmp_path / "a.log"
    if content:
        path.write_bytes(content)
    with pytest.raises(LogError) as refused:
        resumed(path)
    assert refused.value.file == str(path)


def test_a_read_only_log_is_played_on_and_catches_up_once_it_may_be_written(tmp_path, monkeypatch):
    def refuse(name, *rest):
        raise PermissionError(errno.EACCES, "Permission denied", str(name))

    (path := tmp_path / "a.log").write_text(SHORT, encoding="utf-16")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        session = advance(resumed(path, TIENZIQUE)[0], 2)
    assert session.fault and path.read_text(encoding="utf-16") == SHORT
    assert is_whole(path, advance(session, 3)) and not session.fault and not session.notices


@pytest.mark.parametrize(("header", "seed"), [("", 7), ("seed: 0\n", 0)])
def test_a_given_seed_is_only_for_a_log_that_has_none(tmp_path, header, seed):
    (path := tmp_path / "a.log").write_text(header + SHORT)
    assert Session.resume(TIENZIQUE, str(path), print, 7).seed == seed


def test_the_seed_decides_the_deal_and_the_computers_moves():
    def next_moves(seed, start):
        match = Match(HANZI, HANZI.new_setup(["bot:random"] * 2))
        match = advance(Session(match, 0), start).match
        return list(advance(Session(match, seed), start + 4).match.steps)

    for start in (0, 4):
        assert next_moves(1, start) == next_moves(1, start) != next_moves(2, start)


def test_a_game_that_is_not_saved_has_no_fault_and_a_branch_names_its_parent(tmp_path):
    session = Session(tienzique())
    assert (session.fault, session.is_branch) == (None, False)
    Session(tienzique(), parent="our game.log").save_as(path := tmp_path / "a.log")
    assert "parent: our%20game.log\n" in path.read_text()
    assert resumed(shutil.copy(path, tmp_path / "b.log"), TIENZIQUE)[0].is_branch


def test_a_log_with_no_date_goes_by_its_files_time_or_else_by_the_present(tmp_path):
    (path := tmp_path / "a.log").write_text(SHORT)
    os.utime(path, (10**9, 10**9))
    session = resumed(path, TIENZIQUE)[0]
    assert session.when == local_time(10**9)
    session.close()
    path.unlink()
    assert local_time() <= session.when <= local_time()


def test_each_new_game_has_a_seed_of_its_own_and_no_title(tmp_path):
    one, other = Session(tienzique()), Session(tienzique())
    one.save_as(path := tmp_path / "a.log")
    log = read(path.read_bytes(), TIENZIQUE)
    assert log.seed == one.seed != other.seed and not log.notes.get("title", "")


def test_an_unsaved_game_has_a_log_with_its_seed_and_is_of_today():
    session = Session(match := Match(HANZI, HANZI.new_setup(["Ann", "Bo"])), seed=7)
    assert session.log.match is match and session.log.note("seed") == "7"
    assert session.when[:10] == local_time()[:10]


def test_a_move_that_fails_leaves_no_mark_of_a_copy(tmp_path):
    session = advance(begun(path := tmp_path / "a.log"), 6)
    with pytest.raises(LogError):
        session.move_to(str(tmp_path / "no" / "b.log"))
    advance(session, 9)
    assert b"copy of" not in path.read_bytes() and session.log.note("copy of") == ""


def test_an_old_log_that_cannot_be_put_away_is_told_of(tmp_path, monkeypatch):
    def refile(*files, deleted):
        raise LogError("a.log", None, Message("It is in use."))

    session = advance(begun(None), 6)
    monkeypatch.setattr(tidying, "refile", refile)
    session.move_to(str(tmp_path / "b.log"))
    assert str(session.notices[-1]) == "The old log is still listed. a.log: It is in use."


def test_a_seats_computer_plays_at_its_level():
    session = advance(begun(None, TIENZIQUE, ("bot:hard", "bot:hard")), 12)
    for made, step in enumerate(session.match.steps):
        assert not step.seat or step.move == hint(session.match.first(made), "hard", 0).move


def test_a_lost_log_that_cannot_be_written_again_is_not_said_to_be_saved(tmp_path, monkeypatch):
    session = advance(begun(tmp_path / "a.log"), 6)
    session.path.unlink()
    monkeypatch.setattr(os, "fsync", full)
    advance(session, 7)
    assert session.fault and session.notices and "is saved in" not in str(session.notices[-1])
