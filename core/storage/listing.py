"""Finding the saved games. Each is replayed only when it is asked for."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from core.log.decoding import read_file
from core.log.replay import Log, read_log
from core.log.summary import summarised
from core.record import Logged
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.rules.messages import Message, Template
from core.storage import copies, saves
from core.storage.index import Summaries, mark_of

_LOOKING = Template("Looking through the saved games: {done:,} of {total:,}")


class Saved(NamedTuple):
    """A saved game, or the reason why its log can't be read."""

    path: Path
    last_played: float
    log: Log | LogError


class Progress(NamedTuple):
    """How far a search has got. It comes with each game that has to be replayed on the way."""

    done: int
    total: int
    sentence: Template = _LOOKING

    def message(self) -> Message:
        """What to tell somebody who is waiting."""
        return self.sentence(done=self.done, total=self.total)


class SavedFile(NamedTuple):
    """The file of a saved game, unread."""

    last_played: float
    path: str
    mark: str


def saved_games(game: AnyGame) -> Iterator[Saved]:
    """Every log, the latest first."""
    return _read(game, saved_files(game))


def deleted_games(game: AnyGame) -> Iterator[Saved]:
    """The logs that can be brought back, the latest first."""
    others = saves.elsewhere(game, deleted=True)
    return _read(game, _files(game, saves.folder(game, deleted=True), others))


def unfinished_games(game: AnyGame) -> Iterator[Saved | Progress]:
    """The games to resume, the latest first and each once, with any log that can't be read."""
    files, index = saved_files(game), Summaries(game)
    index.load({file.mark for file in files})
    files = [file for file in files if not index.says_over(file.mark)]
    listed: set[str] = set()
    for done, file in enumerate(files, 1):
        path, log = Path(file.path), replayed(game, file.path)
        if isinstance(log, LogError):
            yield Saved(path, file.last_played, log)
        elif log.match.over:
            index.add(file.mark, summarised(log))
            yield Progress(done, len(files))
        elif not any(
            len(twin.log.match.steps) > len(log.match.steps)
            or os.path.realpath(twin.path) in listed
            for twin in copies.twins_of(path, log)
        ):
            listed.add(os.path.realpath(path))
            yield Saved(path, file.last_played, log)


def summaries(game: AnyGame) -> Iterator[Logged | LogError | Progress]:
    """Every saved game in brief, or why its log can't be read."""
    files, index, unseen = saved_files(game), Summaries(game), []
    index.load({file.mark for file in files})
    for file in files:
        if summary := index.get(file.mark):
            yield Logged(summary, file.path, file.last_played)
        else:
            unseen.append(file)
    for done, file in enumerate(unseen):
        yield Progress(done, len(unseen))
        if isinstance(log := replayed(game, file.path), LogError):
            yield log
        else:
            index.add(file.mark, summary := summarised(log))
            yield Logged(summary, file.path, file.last_played)


def indexed_games(game: AnyGame) -> Iterator[Logged]:
    """As many of the `summaries` as can be had at once."""
    for found in summaries(game):
        if not isinstance(found, Logged):
            return
        yield found


def index_log(game: AnyGame, path: Path) -> None:
    """Index a game that has just ended, so that no search need wait for it. Raises OSError."""
    mark = mark_of(game, path.name, path.stat())
    if isinstance(log := replayed(game, str(path)), Log):
        Summaries(game).add(mark, summarised(log))


def saved_files(game: AnyGame) -> list[SavedFile]:
    """The file of every saved game, the latest first."""
    return _files(game, saves.folder(game), saves.elsewhere(game))


def replayed(game: AnyGame, path: str) -> Log | LogError:
    """A saved game as resuming would find it."""
    try:
        return read_log(game, read_file(path), mend=True)
    except LogError as error:
        return error


def _read(game: AnyGame, files: Iterable[SavedFile]) -> Iterator[Saved]:
    return (Saved(Path(file.path), file.last_played, replayed(game, file.path)) for file in files)


def _files(game: AnyGame, place: Path, others: Iterable[Path]) -> list[SavedFile]:
    """Paths are text here: with thousands of games, making a Path of each is most of the time."""
    folder, real_folder = str(place), os.path.realpath(place)
    named = {
        f"{real_folder}{os.sep}{name}": (f"{folder}{os.sep}{name}", name)
        for name in saves.names_in(place)
    }
    for other in others:
        named.setdefault(os.path.realpath(other), (str(other), other.name))
    files = []
    for path, name in named.values():
        try:
            status = os.stat(path)
        except OSError:
            continue
        if stat.S_ISREG(status.st_mode):
            files.append(SavedFile(status.st_mtime, path, mark_of(game, name, status)))
    return sorted(files, reverse=True)
