"""A log that another program changes in the middle of the game."""

import os
import shutil

import pytest

from core.rules.moves import move
from core.storage import tidying
from core.storage.listing import saved_games
from tests.playing import HANZI, TIENZIQUE, read, texts
from tests.saving import (
    advance,
    begun,
    edit_in_place,
    full,
    is_whole,
    logs_of,
    replace,
    resumed,
    to_resume,
)

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows won't replace an open file")
either_way = pytest.mark.parametrize("write", [replace, edit_in_place])


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    return tmp_path / "games" / "a.log"


def people(path, moves=9):
    return advance(begun(path, players=("Ann", "Bo")), moves)


STILL_THIS_GAME = {
    "a longer name": lambda log: log.replace(b"Ann", b"Annabel"),
    "a shorter name": lambda log: log.replace(b"Ann", b"A"),
    "a name of the same length": lambda log: log.replace(b"Ann", b"Eve"),
    "a comment with no newline": lambda log: log + b"# what a game",
    "an older copy": lambda log: b"".join(log.splitlines(keepends=True)[:-3]),
    "CRLF": lambda log: log.replace(b"\n", b"\r\n"),
    "UTF-16": lambda log: log.decode().encode("utf-16"),
    "a title": lambda log: b"Friday night\n" + log,
}


NO_LONGER = {
    "other text": lambda log: b"shopping list\n",
    "nothing": lambda log: b"",
    "half a line": lambda log: log[:-3],
    "another move": lambda log: log.rstrip()[:-2] + b"f5\n",
    "another variant": lambda log: b"variant: ancient-fronts\n" + log,
    "a third player": lambda log: b"player: Cy\n" + log,
    "zeros": lambda log: bytes(len(log)),
}
EDITS = STILL_THIS_GAME | NO_LONGER


@pytest.mark.parametrize("edit", STILL_THIS_GAME)
@pytest.mark.parametrize("named", [True, False])
def test_the_file_that_is_left_behind_is_no_second_game(path, edit, named):
    session = people(path if named else None)
    replace(session.path, STILL_THIS_GAME[edit](session.path.read_bytes()))
    advance(session, 14).close()
    assert to_resume() == [session.path]
    advance(resumed(session.path)[0]).close()
    assert to_resume() == [] and len(list(saved_games(HANZI))) == 1


def test_a_name_that_is_mended_after_the_last_move_stands_and_the_game_counts_once(path):
    session = advance(people(path))
    replace(path, path.read_bytes().replace(b"Ann", b"Annabel"))
    session.close()
    assert [log.summary.players[0] for log in logs_of()] == ["Annabel"]


@either_way
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_left_alone_and_the_game_goes_to_a_new_file(path, write, edit):
    session, new = people(path, 6), path.with_name("a-2.log")
    theirs = EDITS[edit](path.read_bytes())
    write(path, theirs)
    advance(session, 14).close()
    assert path.read_bytes() == theirs and is_whole(new, session) and new in to_resume()
    assert texts(session.notices) == [
        f"a.log was changed by another program. The whole game is saved in {new}"
    ]


def test_an_exact_copy_put_in_its_place_is_locked_and_written_without_a_word(path):
    session = people(path)
    replace(path, path.read_bytes())
    assert is_whole(path, advance(session, 12)) and not texts(session.notices)
    with pytest.raises(Exception, match="Another program is playing"):
        resumed(path)


def test_a_replacement_that_another_program_is_playing_is_left_to_it(path):
    session = people(path)
    replace(path, theirs := path.read_bytes())
    other, _ = resumed(path)
    assert is_whole(path.with_name("a-2.log"), advance(session, 12))
    assert path.read_bytes() == theirs and is_whole(path, other)


def test_a_deleted_log_is_written_again(path):
    session = people(path)
    path.unlink()
    assert is_whole(path, advance(session, 10))
    assert texts(session.notices) == [
        f"a.log was moved or deleted. The whole game is saved in {path}"
    ]


def test_a_renamed_log_is_left_alone_and_written_again(path):
    session = people(path)
    before = (new := path.rename(path.with_name("friday.log"))).read_bytes()
    assert is_whole(path, advance(session, 12)) and new.read_bytes() == before


def test_a_log_that_is_written_again_keeps_its_comments_and_line_ends(path):
    text = "game: tienzique # ours\r\nweather: fine\r\nplayer: A\r\nplayer: B\r\n* deck\r\n"
    path.write_bytes(text.encode("utf-16"))
    session = resumed(path, TIENZIQUE)[0]
    path.unlink()
    session.play(1, move("draw"))
    assert path.read_bytes() == (text + "1 draw\r\n").encode()


def test_when_its_folder_goes_the_game_moves_to_the_saved_games(path, app_data):
    session = people(path)
    shutil.rmtree(path.parent)
    (new,) = advance(session, 10) and to_resume()
    assert new.parent == app_data / "hanzi" and is_whole(new, session)


def test_the_saved_games_folder_is_made_again(app_data):
    session = people(None)
    shutil.rmtree(app_data)
    assert is_whole(advance(session, 10).path, session)


def test_a_change_after_the_last_move_is_noticed_on_leaving(path):
    session = people(path)
    replace(path, b"gone")
    session.close()
    assert is_whole(session.path, session) and path.read_bytes() == b"gone"


def test_a_move_whose_saving_was_interrupted_is_saved_on_leaving(path, monkeypatch):
    def interrupted(descriptor):
        raise KeyboardInterrupt

    session = people(path)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", interrupted)
        advance(session, 10)
    session.close()
    assert len(session.match.steps) == 10 and is_whole(path, session) and not texts(session.notices)


@either_way
@pytest.mark.parametrize("remark", [b"", b"# a bold choice\n"])
def test_undo_in_an_edited_log_deletes_nothing_of_it(path, write, remark):
    session = people(path, 5)
    write(path, theirs := path.read_bytes().replace(b"Ann", b"Annabel") + remark)
    session.undo()
    assert path.read_bytes() == theirs and len(session.match.steps) == 4
    assert is_whole(session.path, session) and is_whole(session.path, advance(session, 9))


def test_moves_that_someone_else_added_never_get_into_our_game(path):
    session = people(path, 5)
    edit_in_place(path, path.read_bytes() + b"1 flip a1\n")
    session.close()
    assert len(resumed(session.path)[0].match.steps) == 5
    assert len(resumed(path)[0].match.steps) == 6 and is_whole(session.path, session)
    assert session.path in to_resume()


def test_an_edit_made_while_the_disk_was_full_is_kept(path, monkeypatch):
    session = people(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert advance(session, 11).fault
    edit_in_place(path, theirs := path.read_bytes() + b"# mine\n")
    assert is_whole(advance(session, 12).path, session) and path.read_bytes() == theirs


def test_a_dropped_last_line_outlives_a_full_disk(path, monkeypatch):
    path.write_text(typed := "game: tienzique\nplayer: A\nplayer: B\n* deck\n1 dra")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        session, _ = resumed(path, TIENZIQUE)
    assert session.fault and path.read_text() == typed
    session.play(1, move("draw"))
    assert path.read_text().endswith("* deck\n# 1 dra\n1 draw\n")


def test_a_log_being_played_is_read_only_through_the_descriptor_that_locks_it(path, monkeypatch):
    people(path).close()
    session, _ = resumed(path)
    with monkeypatch.context() as patch:  # SMB refuses any other
        for opener in ("builtins.open", "os.open", "core.storage.logfile.FileIO"):
            patch.setattr(opener, lambda *what, **how: pytest.fail("a second descriptor"))
        advance(session, 14).close()
    assert len(read(path.read_bytes()).match.steps) == 14


def test_another_log_in_the_folder_is_not_taken_for_a_deleted_one(path):
    session = people(path)
    path.with_name("other.log").write_bytes(theirs := path.read_bytes())
    path.unlink()
    assert is_whole(path, advance(session, 10))
    assert path.with_name("other.log").read_bytes() == theirs


def test_a_closed_game_writes_nothing_more(path):
    session = people(path)
    session.close()
    before = path.read_bytes()
    advance(session, 10)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_a_log_that_the_user_has_renamed_stays_though_no_move_was_made():
    session = people(None, 4)
    new = session.path.rename(session.path.with_name("friday.log"))
    session.close()
    assert is_whole(new, session)


def test_a_replacement_that_can_not_be_opened_is_left_alone(path):
    session = people(path)
    path.unlink()
    path.mkdir()
    new = path.with_name("a-2.log")
    assert is_whole(new, advance(session, 10))
    assert texts(session.notices) == [
        f"a.log was changed by another program. The whole game is saved in {new}"
    ]


def test_a_name_that_is_taken_before_the_first_write_succeeds_is_left_alone(path):
    path.parent.rmdir()
    session = people(path)
    path.parent.mkdir()
    path.write_text("theirs")
    assert is_whole(advance(session, 10).path, session) and path.read_text() == "theirs"
    assert texts(session.notices)[0].startswith("a.log was changed by another program.")


def test_undo_in_a_resumed_log_takes_out_only_its_own_line(path):
    people(path, 4).close()
    before, session = path.read_bytes(), resumed(path)[0]
    advance(session, 5).undo()
    assert path.read_bytes() == before


@pytest.mark.parametrize("moves", [9, 10**6], ids=["in mid-game", "at the ending"])
def test_a_log_that_is_renamed_in_our_folder_is_no_second_game(moves):
    session = people(None, moves)
    session.path.rename(session.path.with_name("friday.log"))
    advance(session).close()
    (saved,) = saved_games(HANZI)
    assert saved.log.match.over and to_resume() == []
    tidying.delete(HANZI, saved.path)
    assert not logs_of()
