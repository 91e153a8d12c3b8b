"""Naming a saved game, deleting it, and bringing it back. No log is ever destroyed here."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from core.log.decoding import read_file
from core.log.replay import Log, read_log
from core.log.writing import with_header
from core.rules.errors import GameError, LogError
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.words import narrow, one_line
from core.storage import copies, disk, elsewhere, saves
from core.storage.logfile import check_not_in_play

TITLE = "title"
"""The header that holds a game's name."""
LONGEST_TITLE = 60


def title_of(log: Log) -> str:
    """What the players have called a game, if anything."""
    return unquote(log.note(TITLE))


def give_title(game: AnyGame, path: Path, title: str) -> None:
    """Write a name into a game's files, or with "" take it out. Raises GameError."""
    title = one_line(title).strip()
    if len(title) > LONGEST_TITLE:
        raise GameError(Message("A game's name may have {most} characters.", most=LONGEST_TITLE))
    for file in copies.files_of(game, path):
        check_not_in_play(file)
        with _changing(file):
            _write_title(game, file, title)


def _write_title(game: AnyGame, path: Path, title: str) -> None:
    was, source = path.stat(), read_file(str(path))
    match = read_log(game, source, mend=True).match
    named = with_header(source, TITLE, _as_a_value(title))
    log = read_log(game, named, mend=True)
    if title_of(log) != title or log.match.steps != match.steps:
        raise LogError(str(path), None, Message("This log's headers leave no place for a name."))
    if not os.access(path, os.W_OK):
        raise LogError(str(path), None, Message("The file is read-only."))
    disk.replace_file(path, named.text.encode())
    with suppress(OSError):  # the lists go by this time, and so may the record
        os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))


def _as_a_value(title: str) -> str:
    """A game's name as a header's value, with whatever reading would change escaped.

    >>> _as_a_value("Final #2")
    'Final %232'
    """
    return "".join(quote(c) if c in "#%" or narrow(c) != c else c for c in title)


def delete(game: AnyGame, path: Path) -> Path:
    """Take a game off the lists and the record, and say where this log is now. Raises GameError.

    One outside our folder is the user's own file, and stays where it is.
    """
    return refile(game, copies.files_of(game, path), deleted=True)[0]


def restore(game: AnyGame, path: Path) -> Path:
    """Undo `delete`, given what it returned."""
    return refile(game, copies.files_of(game, path, deleted=True), deleted=False)[0]


def refile(game: AnyGame, paths: Sequence[Path], *, deleted: bool) -> list[Path]:
    """Put logs among the deleted games or the saved ones, and say where they are now."""
    for path in paths:
        check_not_in_play(path)
    return [_refile(game, path, deleted=deleted) for path in paths]


def _refile(game: AnyGame, path: Path, *, deleted: bool) -> Path:
    with _changing(path):
        if not saves.is_in(saves.folder(game, deleted=not deleted), path):
            elsewhere.put_on_list(game, path, deleted=deleted)
            return path
        disk.make_private_folder(folder := saves.folder(game, deleted=deleted))
        path.rename(free := saves.first_free(folder / path.name))
        disk.sync_folder(folder)
        return free


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    """Put the system's faults into words."""
    try:
        yield
    except OSError as error:
        cause = disk.write_fault(error) if path.exists() else Message("There is no such file.")
        raise LogError(str(path), None, sentences(Message("It can't be changed."), cause)) from None
