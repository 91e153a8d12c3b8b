"""Naming, deleting and bringing back, and the games that leave no file."""

import os

import pytest

from core.record import Record
from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.moves import move
from core.storage import tidying
from core.storage.listing import deleted_games, saved_games
from tests.playing import HANZI, TIENZIQUE, read
from tests.saving import advance, begun, filed, full, is_whole, logs_of, resumed, retold, to_resume


def title_in(path):
    warnings = []
    log = read(path.read_bytes(), warnings=warnings)
    assert not warnings
    return tidying.title_of(log)


@pytest.mark.parametrize("title", ["Final #2: 100%41", "決勝（二）", "1 flip a1", "player: Eve"])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_name_is_given_changed_and_taken_out_and_the_other_text_stays(title, encoding, line_end):
    path = filed("a.log", "")
    path.write_bytes((before := retold("hanzi-two.log").replace("\n", line_end)).encode(encoding))
    os.utime(path, (5, 5))
    for name in ("First", title):
        tidying.give_title(HANZI, path, name)
        assert title_in(path) == name
    tidying.give_title(HANZI, path, "")
    assert path.read_bytes() == before.encode() and path.stat().st_mtime == 5


def test_a_name_never_becomes_a_line_of_the_log_or_an_escape_sequence():
    path = filed("a.log", text := retold("hanzi-two.log"))
    tidying.give_title(HANZI, path, "a\nplayer: Eve\x1b[2J")
    assert title_in(path).isprintable()
    assert read(path.read_bytes()).match.setup == read(text).match.setup
    with pytest.raises(GameError, match="may have 60 characters"):
        tidying.give_title(HANZI, path, "a" * 61)


def test_a_name_and_the_date_outlast_resuming_and_moving(tmp_path):
    advance(session := begun(None), 6).close()
    tidying.give_title(HANZI, path := session.path, "Final")
    again = resumed(path)[0]
    again.move_to(str(tmp_path / "b.log"))
    advance(again).close()
    assert title_in(again.path) == "Final" and is_whole(tmp_path / "b.log", again)
    assert {log.summary.date for log in logs_of()} == {session.when}
    assert len(Record(logs_of()).games) == 1


def test_a_deleted_game_is_off_the_record_until_it_is_back_and_no_file_is_overwritten():
    texts = [retold("hanzi-two.log", name, "Bo") for name in ("Ann", "Cy", "Di")]
    gone = [tidying.delete(HANZI, filed("a.log", text)) for text in texts[:2]]
    assert not logs_of() and {saved.path for saved in deleted_games(HANZI)} == set(gone)
    paths = [filed("a.log", texts[2]), *(tidying.restore(HANZI, path) for path in gone)]
    assert sorted(path.read_text(encoding="utf-8") for path in paths) == texts
    assert len(Record(logs_of()).games) == 3 and not list(deleted_games(HANZI))


def test_the_users_own_file_is_only_taken_off_the_list(tmp_path):
    advance(session := begun(path := tmp_path / "mine.log"), 6).close()
    assert tidying.delete(HANZI, path) == path and is_whole(path, session)
    assert not list(saved_games(HANZI))
    assert to_resume() == [] and [tidying.restore(HANZI, path)] == to_resume()


def test_a_game_that_is_being_played_is_neither_named_nor_deleted():
    session = advance(begun(None), 6)
    path = session.path
    with pytest.raises(GameError, match="Another program is playing"):
        tidying.delete(HANZI, path)
    with pytest.raises(GameError, match="Another program is playing"):
        tidying.give_title(HANZI, path, "Final")
    assert is_whole(path, session)
    session.close()


def dealt(path):
    session = begun(path, players=("Ann", "Bo"))
    while not session.match.to_move:
        session.roll()
    return session


def test_a_game_with_no_move_leaves_only_the_files_that_the_user_named(tmp_path, app_data):
    session = dealt(None)
    session.move_to(str(typed := app_data / "hanzi" / "typed.log"))
    session.close()
    dealt(tmp_path / "named.log").close()
    dealt(None).close()
    assert {saved.path for saved in saved_games(HANZI)} == {typed, tmp_path / "named.log"}


def test_one_move_keeps_a_game_and_resuming_it_without_another_does_too():
    session = dealt(None)
    session.play(1, session.match.legal()[0])
    session.close()
    resumed(session.path)[0].close()
    assert is_whole(session.path, session)


def test_a_file_that_the_user_has_written_in_stays_though_no_move_was_made():
    session = dealt(None)
    with open(path := session.path, "a") as file:
        file.write("# a fine deal\n")
    session.close()
    assert "a fine deal" in path.read_text(encoding="utf-8")


SHORT = "game: tienzique\nplayer: A\nplayer: B\n* deck\n"


@pytest.mark.parametrize(
    ("margin", "last", "title", "header"),
    [
        ("", "", "決勝 X #2", "title: 決勝 X %232"),
        ("", "", "a" * 60, "title: " + "a" * 60),
        ("", "1 dra", "Torn", "title: Torn"),
        ("> ", "", "Quoted", "> title: Quoted"),
    ],
)
def test_a_name_goes_under_the_game_as_a_person_would_write_it(margin, last, title, header):
    lines = [margin + line for line in SHORT.splitlines()]
    path = filed("a.log", "\n".join([*lines, last]), TIENZIQUE)
    for name in ("First", title):
        tidying.give_title(TIENZIQUE, path, name)
    assert path.read_text(encoding="utf-8").split("\n") == [lines[0], header, *lines[1:], last]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("fenced", "This log's headers leave no place for a name."),
        ("read-only", "The file is read-only."),
        ("full", "It can't be changed. No space left on device."),
    ],
)
def test_a_name_that_can_not_be_given_changes_nothing(monkeypatch, trouble, cause):
    path = filed("a.log", text := "```" * (trouble == "fenced") + SHORT, TIENZIQUE)
    if trouble == "read-only":
        monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    elif trouble == "full":
        monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(GameError) as refused:
        tidying.give_title(TIENZIQUE, path, "Final")
    assert str(refused.value) == f"{path}: {cause}"
    assert path.read_text() == text and list(path.parent.iterdir()) == [path]


def test_a_log_that_has_gone_can_not_be_deleted():
    (path := filed("a.log", "")).unlink()
    with pytest.raises(GameError) as refused:
        tidying.delete(HANZI, path)
    assert str(refused.value) == f"{path}: It can't be changed. There is no such file."


def test_the_users_own_file_is_among_the_deleted_with_its_time(tmp_path):
    begun(path := tmp_path / "mine.log").close()
    os.utime(path, (5, 5))
    tidying.delete(HANZI, path)
    assert [saved[:2] for saved in deleted_games(HANZI)] == [(path, 5)]


@pytest.mark.parametrize(
    ("first", "sealed", "stays"),
    [("Ann", False, False), ("Ann", True, True), ("bot:easy", False, True)],
)
def test_a_forced_move_keeps_a_game_only_if_it_is_a_computers_or_was_watched(first, sealed, stays):
    session = advance(begun(None, TIENZIQUE, (first, "bot:easy")), 1)
    path = session.path
    session.play(1, move("draw"), chosen=False)
    if sealed:
        session.seal(Message("The curtain is up."))
    session.close()
    assert (path.exists(), session.path is not None) == (stays, stays)
