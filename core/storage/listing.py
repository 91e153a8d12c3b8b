"""Finding the saved games. Each is replayed only when it is asked for."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from core.log.replay import Log, read_saved
from core.log.summary import Summary, summarised
from core.record import Logged
from core.rules.errors import LogError
from core.rules.game import AnyGame, ScoredHand
from core.rules.messages import Message, Template
from core.storage import elsewhere, saves
from core.storage.copies import Copies
from core.storage.index import Index, mark_of
from core.storage.people import People
from core.storage.tidying import title_of
from core.system import real_path

_GAMES = "games"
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


def unread_lists(game: AnyGame) -> list[Message]:
    """Why the record may lack some games, or have them under former names."""
    return [*elsewhere.notices(game), *filter(None, [People().notice])]


def saved_games(game: AnyGame) -> Iterator[Saved]:
    """Every game, the latest first and each once."""
    yield from _each_once(game, saved_files(game))


def deleted_games(game: AnyGame) -> Iterator[Saved]:
    """The logs that can be brought back, the latest first."""
    yield from _each_once(game, saved_files(game, deleted=True), deleted=True)


def unfinished_games(game: AnyGame) -> Iterator[Saved | Progress]:
    """The games to resume, the latest first and each once, with any log that can't be read."""
    files, index = saved_files(game), Index(game, _GAMES)
    finished = index.finished({file.mark for file in files})
    files = [file for file in files if file.mark not in finished]
    marks = {Path(file.path): (done, file.mark) for done, file in enumerate(files, 1)}
    for saved in _each_once(game, files):
        if isinstance(saved.log, LogError) or not saved.log.match.over:
            yield saved
        else:
            done, mark = marks[saved.path]
            index.add(mark, summarised(saved.log))
            yield Progress(done, len(files))


def summaries(game: AnyGame) -> Iterator[Logged | LogError | Progress]:
    """Every saved game in brief, under today's names, or why its log can't be read."""
    people = People()

    def logged(summary: Summary, file: SavedFile) -> Logged:
        if people.renamed:
            summary = summary._replace(players=people.at_one_table(summary.players))
        return Logged(summary, file.path, file.last_played)

    files, index, unseen = saved_files(game), Index(game, _GAMES), []
    known = index.load({file.mark for file in files}, _as_summary)
    for file in files:
        if summary := known.get(file.mark):
            yield logged(summary, file)
        else:
            unseen.append(file)
    for done, file in enumerate(unseen):
        yield Progress(done, len(unseen))
        if isinstance(log := replayed(game, file.path), LogError):
            yield log
        else:
            index.add(file.mark, summary := summarised(log), is_over=log.match.over)
            yield logged(summary, file)


def _as_summary(values: Any) -> Summary:
    *facts, hands = values
    return Summary._make([*facts, list(map(ScoredHand._make, hands))])


def index_log(game: AnyGame, path: Path) -> None:
    """Index a game that has just ended, so that no search need wait for it. Raises OSError."""
    mark = mark_of(game, path.name, path.stat())
    if isinstance(log := replayed(game, str(path)), Log):
        Index(game, _GAMES).add(mark, summarised(log), is_over=log.match.over)


def replayed(game: AnyGame, path: str) -> Log | LogError:
    """A saved game, or why its log can't be read."""
    try:
        return read_saved(game, path)
    except LogError as error:
        return LogError(real_path(path), error.line, error.reason)


def _each_once(game: AnyGame, files: Iterable[SavedFile], deleted: bool = False) -> Iterator[Saved]:
    """Each game once. Of two files, the one that has got further, or else the named one."""

    def merit(log: Log) -> tuple[int, bool]:
        return len(log.match.steps), bool(title_of(log))

    pairs, given = Copies(game, deleted=deleted), set()
    for file in files:
        path, log = Path(file.path), replayed(game, file.path)
        if isinstance(log, LogError) or not any(
            merit(twin.log) > merit(log) or os.path.realpath(twin.path) in given
            for twin in pairs.of(path, log)
        ):
            given.add(os.path.realpath(path))
            yield Saved(path, file.last_played, log)


def saved_files(game: AnyGame, *, deleted: bool = False) -> list[SavedFile]:
    """The file of every game, the latest first. Raises GameError if the folder can't be read."""
    return [
        SavedFile(status.st_mtime, path, mark_of(game, name, status))
        if status
        else SavedFile(0, path, "")
        for path, name, status in log_files(game, deleted=deleted)
    ]


def log_files(
    game: saves.Named, *, deleted: bool = False
) -> list[tuple[str, str, os.stat_result | None]]:
    """The same as paths, each with its name and its status."""
    place = saves.folder(game, deleted=deleted)
    # Paths are text here: with thousands of games, making a Path of each is most of the time.
    folder, real_folder = str(place), os.path.realpath(place)
    named = {
        f"{real_folder}{os.sep}{name}": (f"{folder}{os.sep}{name}", name)
        for name in saves.names_in(place)
    }
    for other in elsewhere.paths(game, deleted=deleted):
        with suppress(ValueError):  # no file can have its name
            named.setdefault(os.path.realpath(other), (str(other), other.name))
    files: list[tuple[str, str, os.stat_result | None]] = []
    for path, name in named.values():
        try:
            status = os.stat(path)
        except PermissionError:  # it is there, and reading it will say what is wrong
            files.append((path, name, None))
            continue
        except (OSError, ValueError):
            continue
        if stat.S_ISREG(status.st_mode):
            files.append((path, name, status))
    return sorted(files, key=lambda file: (file[2].st_mtime if file[2] else 0, file[0]))[::-1]
