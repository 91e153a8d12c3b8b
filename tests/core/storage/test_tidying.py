"""Naming, deleting and bringing back, and the games that leave no file."""

import os

import pytest

from core.record import Record
from core.rules.errors import GameError
from core.storage import tidying
from core.storage.listing import deleted_games, saved_games
from tests.playing import HANZI, read
from tests.saving import advance, begun, filed, is_whole, logs_of, resumed, retold, to_resume


def title_in(path):
    warnings = []
    log = read(path.read_bytes(), warnings=warnings)
    assert not warnings
    return tidying.title_of(log)


@pytest.mark.parametrize("title", ["Final #2: 100%41", "決勝（二）", "1 flip a1", "player: Eve"])
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_name_is_given_changed_and_taken_out_and_nothing_else_changes(title, encoding, line_end):
    path = filed("a.log", "")
    path.write_bytes(before := retold("hanzi-two.log").replace("\n", line_end).encode(encoding))
    os.utime(path, (5, 5))
    for name in ("First", title):
        tidying.give_title(HANZI, path, name)
        assert title_in(path) == name
    tidying.give_title(HANZI, path, "")
    assert path.read_bytes() == before and path.stat().st_mtime == 5


def test_a_name_never_becomes_a_line_of_the_log_or_an_escape_sequence():
    path = filed("a.log", text := retold("hanzi-two.log"))
    tidying.give_title(HANZI, path, "a\nplayer: Eve\x1b[2J")
    assert title_in(path).isprintable()
    assert read(path.read_bytes()).match.setup == read(text).match.setup
    with pytest.raises(GameError, match="may have 60 characters"):
        tidying.give_title(HANZI, path, "a" * 61)


def test_a_name_and_the_date_outlast_resuming_and_go_to_a_second_file(tmp_path):
    advance(session := begun(None), 6).close()
    tidying.give_title(HANZI, path := session.journal.path, "Final")
    again = resumed(path)[0]
    again.save_as_typed(str(tmp_path / "b.log"))
    advance(again).close()
    assert title_in(path) == title_in(tmp_path / "b.log") == "Final" and is_whole(path, again)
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
    path = session.journal.path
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
    session.save_as_typed(str(typed := app_data / "hanzi" / "typed.log"))
    session.close()
    dealt(tmp_path / "named.log").close()
    assert set(tmp_path.rglob("*.log")) == {typed, tmp_path / "named.log"}


def test_one_move_keeps_a_game_and_resuming_it_without_another_does_too():
    session = dealt(None)
    session.play(1, session.match.legal()[0])
    session.close()
    resumed(session.journal.path)[0].close()
    assert is_whole(session.journal.path, session)


def test_a_file_that_the_user_has_written_in_stays_though_no_move_was_made():
    session = dealt(None)
    with open(path := session.journal.path, "a") as file:
        file.write("# a fine deal\n")
    session.close()
    assert "a fine deal" in path.read_text(encoding="utf-8")
