"""Where games are kept when nobody names a file."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from core.rules.errors import GameError, located
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.system import os_cause, real_path


class Named(Protocol):
    """A game, or the folder that stands for one whose rules are not loaded."""

    @property
    def name(self) -> str:
        """The game's, which its folder has too."""


def app_folder() -> Path:
    """The platform's usual place for application data."""
    home = Path(os.path.expanduser("~"))
    chosen = os.environ.get("XDG_DATA_HOME", "")
    if os.path.isabs(chosen):
        base = Path(chosen)
    elif sys.platform == "win32":
        base = Path(os.environ.get("APPDATA") or home / "AppData" / "Roaming")
    elif sys.platform == "darwin":
        base = home / "Library" / "Application Support"
    else:
        base = home / ".local" / "share"
    return base / "hotseat-cards"


def games() -> list[Path]:
    """The folder of each game that has been played here."""
    try:
        return sorted(path for path in app_folder().iterdir() if path.is_dir())
    except OSError:
        return []


def folder(game: Named, *, deleted: bool = False) -> Path:
    """Where a game's logs are kept, or those that have been deleted."""
    return app_folder() / game.name / ("deleted" if deleted else "")


def new_paths(game: AnyGame) -> Iterator[Path]:
    """Names to try for a new log. They hold the time, and nothing that a player typed."""
    return numbered(folder(game) / f"{time.strftime('%Y-%m-%d-%H%M%S')}.log")


def numbered(path: Path) -> Iterator[Path]:
    """A path, and then others like it: `a.log`, `a-2.log`, `a-3.log` and so on."""
    yield path
    for number in itertools.count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}")


def first_free(path: Path) -> Path:
    """The first of the `numbered` paths that nothing is at."""
    return next(name for name in numbered(path) if not os.path.lexists(name))


def is_in(place: Path, path: Path) -> bool:
    """Is the file directly in this folder, by whatever way it is reached?"""
    return os.path.realpath(path.parent) == os.path.realpath(place)


def is_a_log(name: str) -> bool:
    """Is a file of this name in our folder taken for a saved game?"""
    return name.lower().endswith(".log")


def names_in(place: Path) -> list[str]:
    """The names of the logs in a folder. Raises GameError if it can't be read."""
    try:
        return list(filter(is_a_log, os.listdir(place)))
    except FileNotFoundError:
        return []
    except OSError as error:
        cause = sentences(Message("The saved games can't be read."), os_cause(error))
        raise GameError(located(real_path(place), None, cause)) from None
