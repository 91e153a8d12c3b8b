"""Finding the saved games. Each is replayed only when it is asked for."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from core.log.decoding import read_file
from core.log.replay import Log, read_log
from core.play.match import AnyMatch
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.storage import copies, finished, saves


class Saved(NamedTuple):
    """A saved game, or the reason why its log can't be read."""

    path: Path
    last_played: float
    match: AnyMatch | LogError


class Progress(NamedTuple):
    """How far a search has got. It comes after each finished game that had to be replayed."""

    done: int
    total: int

    def message(self) -> Message:
        """What to tell somebody who is waiting."""
        return Message(
            "Looking through the saved games: {done:,} of {total:,}",
            done=self.done,
            total=self.total,
        )


class _File(NamedTuple):
    last_played: float
    path: str
    mark: str


def saved_games(game: AnyGame) -> Iterator[Saved]:
    """Every log, the latest first."""
    for file in sorted(_files(game), reverse=True):
        log = _replayed(game, file)
        yield Saved(Path(file.path), file.last_played, log.match if isinstance(log, Log) else log)


def unfinished_games(game: AnyGame) -> Iterator[Saved | Progress]:
    """The games to resume, the latest first and each once, with any log that can't be read."""
    files = _files(game)
    over = finished.among(game, {file.mark for file in files})
    files = sorted((file for file in files if file.mark not in over), reverse=True)
    listed: set[str] = set()
    for done, file in enumerate(files, 1):
        path, log = Path(file.path), _replayed(game, file)
        if isinstance(log, LogError):
            yield Saved(path, file.last_played, log)
        elif log.match.over:
            finished.add(game, file.mark)
            yield Progress(done, len(files))
        elif not any(
            len(twin.log.match.steps) > len(log.match.steps)
            or os.path.realpath(twin.path) in listed
            for twin in copies.twins_of(path, log)
        ):
            listed.add(os.path.realpath(path))
            yield Saved(path, file.last_played, log.match)


def _files(game: AnyGame) -> list[_File]:
    """Paths are text here: with thousands of games, making a Path of each is most of the time."""
    folder = str(saves.folder(game))
    real_folder = os.path.realpath(folder)
    named = {
        f"{real_folder}{os.sep}{name}": (f"{folder}{os.sep}{name}", name)
        for name in saves.names_in_folder(game)
    }
    for other in saves.elsewhere(game):
        named.setdefault(os.path.realpath(other), (str(other), other.name))
    files = []
    for path, name in named.values():
        try:
            status = os.stat(path)
        except OSError:
            continue
        if stat.S_ISREG(status.st_mode):
            files.append(_File(status.st_mtime, path, finished.mark_of(game, name, status)))
    return files


def _replayed(game: AnyGame, file: _File) -> Log | LogError:
    try:
        return read_log(game, read_file(file.path), mend=True)
    except LogError as error:
        return error
