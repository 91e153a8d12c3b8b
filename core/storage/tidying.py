"""Naming a saved game, deleting it, and bringing it back. No log is ever destroyed here."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from core.log.decoding import read_file
from core.log.headers import read_header
from core.log.replay import Log, read_log
from core.rules.errors import GameError, LogError
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.words import narrow, one_line
from core.storage import disk, saves
from core.storage.logfile import LogFile

TITLE = "title"
"""The header that holds a game's name."""
LONGEST_TITLE = 60


def title_of(log: Log) -> str:
    """What the players have called a game, if anything."""
    return unquote(log.notes.value(TITLE))


def give_title(game: AnyGame, path: Path, title: str) -> None:
    """Write a name into a log, or with "" take it out. Raises GameError and changes nothing."""
    title = one_line(title).strip()
    if len(title) > LONGEST_TITLE:
        raise GameError(Message("A game's name may have {most} characters.", most=LONGEST_TITLE))
    with _changing(path):
        was, source = path.stat(), read_file(str(path))
        match, text = read_log(game, source, mend=True).match, source.text
        for line in reversed(list(source.lines())):
            header = read_header(line.number, line.text.lstrip("> "))
            if header and header.key == TITLE:
                rest = text[line.start + len(line.text) :]
                text = text[: line.start] + rest.removeprefix("\r").removeprefix("\n")
            elif header and header.key == "game" and title:
                end, margin = line.start + len(line.text), "> " * line.text.startswith(">")
                named = f"{source.line_end()}{margin}{TITLE}: {_as_a_value(title)}"
                text = text[:end] + named + text[end:]
        log = read_log(game, source._replace(text=text), mend=True)
        if title_of(log) != title or log.match.steps != match.steps:
            raise LogError(
                str(path), None, Message("This log's headers leave no place for a name.")
            )
        if not os.access(path, os.W_OK):
            raise LogError(str(path), None, Message("The file is read-only."))
        disk.replace_file(path, text.encode(source.encoding))
        with suppress(OSError):  # the lists go by this time, and so may the record
            os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))


def _as_a_value(title: str) -> str:
    """With an escape for whatever reading a header would change.

    >>> _as_a_value("Final #2")
    'Final %232'
    """
    return "".join(quote(c) if c in "#%" or narrow(c) != c else c for c in title)


def delete(game: AnyGame, path: Path) -> Path:
    """Take a log off the lists and the record, and say where it is now. Raises GameError.

    One outside our folder is the user's own file, and stays where it is.
    """
    return _refile(game, path, deleted=True)


def restore(game: AnyGame, path: Path) -> Path:
    """Undo `delete`, given what it returned."""
    return _refile(game, path, deleted=False)


def _refile(game: AnyGame, path: Path, *, deleted: bool) -> Path:
    with _changing(path):
        if path.parent != saves.folder(game, deleted=not deleted):
            saves.move_between_lists(game, path, deleted=deleted)
            return path
        disk.make_private_folder(folder := saves.folder(game, deleted=deleted))
        path.rename(free := saves.first_free(folder / path.name))
        disk.sync_folder(folder)
        return free


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    """Refuse a log that is being played, and put the system's faults into words."""
    with suppress(OSError):  # a read-only log can't be in play
        LogFile(path).close()
    try:
        yield
    except OSError as error:
        cause = disk.write_fault(error) if path.exists() else Message("There is no such file.")
        raise LogError(str(path), None, sentences(Message("It can't be changed."), cause)) from None
