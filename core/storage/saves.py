"""Where games are kept when nobody names a file."""

import itertools
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from core.rules.game import AnyGame
from core.storage import disk

_MOST_ELSEWHERE = 1000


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


def folder(game: AnyGame, *, deleted: bool = False) -> Path:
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


def remember(game: AnyGame, path: Path, *, is_copy: bool = False) -> None:
    """Have a log outside the folder listed with the others, and a copy found from its original."""
    with suppress(OSError, ValueError):  # the game itself is safe; only the list goes without it
        path = path.absolute()
        if is_copy or path.parent != folder(game):
            move_between_lists(game, path, deleted=False)


def move_between_lists(game: AnyGame, path: Path, *, deleted: bool) -> None:
    """List a log that is elsewhere as deleted, or as saved. Raises OSError."""
    for place in (folder(game, deleted=deleted), folder(game, deleted=not deleted)):
        listed = _remembered(place)
        wanted = [str(path)] if place == folder(game, deleted=deleted) else []
        wanted += [other for other in listed if other != str(path)]
        if wanted != listed:
            listing = json.dumps(wanted[:_MOST_ELSEWHERE])
            disk.replace_file(place / "elsewhere.json", listing.encode())


def elsewhere(game: AnyGame, most: int | None = None, *, deleted: bool = False) -> list[Path]:
    """The logs outside the folder that are there now. One on an unplugged drive may return."""
    latest = _remembered(folder(game, deleted=deleted))[:most]
    return [Path(path) for path in latest if os.path.isfile(path)]


def _remembered(place: Path) -> list[str]:
    try:
        paths = json.loads((place / "elsewhere.json").read_bytes())
    except (OSError, ValueError, RecursionError):
        return []
    return [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []


def names_in(place: Path) -> list[str]:
    """The names of the logs in a folder."""
    try:
        return [name for name in os.listdir(place) if name.lower().endswith(".log")]
    except OSError:
        return []
