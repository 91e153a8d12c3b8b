"""Where games are kept when nobody names a file."""

import itertools
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.errors import LogError
from core.game import AnyGame
from core.log import read_log
from core.logtext import read_file
from core.match import Match

_MOST_ELSEWHERE = 30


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


def folder(game: AnyGame) -> Path:
    return app_folder() / game.name


def new_paths(game: AnyGame) -> Iterator[Path]:
    """Names to try in turn. They hold the time, and nothing that a player typed."""
    stem = time.strftime("%Y-%m-%d-%H%M%S")
    yield folder(game) / f"{stem}.log"
    for number in itertools.count(2):
        yield folder(game) / f"{stem}-{number}.log"


def replace_file(path: Path, text: str) -> None:
    """Write so that a crash leaves the old file or the new, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remember(game: AnyGame, path: Path) -> None:
    """Have a log outside the folder listed with the others."""
    path = path.absolute()
    if path.parent != folder(game):
        others = [other for other in _elsewhere(game) if other != str(path)]
        with suppress(OSError):  # the game itself is safe; only the list goes without it
            listing = json.dumps([str(path), *others][:_MOST_ELSEWHERE])
            replace_file(folder(game) / "elsewhere.json", listing)


def _elsewhere(game: AnyGame) -> list[str]:
    try:
        paths = json.loads((folder(game) / "elsewhere.json").read_bytes())
    except (OSError, ValueError):
        return []
    return [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []


class Saved(NamedTuple):
    path: Path
    last_played: float
    match: Match | LogError


def saved_games(game: AnyGame) -> Iterator[Saved]:
    """The latest first. Each is replayed only when it is asked for."""
    paths = list(map(Path, _elsewhere(game)))
    with suppress(OSError):
        paths += folder(game).glob("*.log")
    dated = []
    for path in paths:
        with suppress(OSError, ValueError):
            if path.is_file():
                dated.append((path.stat().st_mtime, path))
    for last_played, path in sorted(dated, reverse=True):
        try:
            log = read_log(game, read_file(str(path)), lambda warning: None, mend=True)
            yield Saved(path, last_played, log.match)
        except LogError as error:
            yield Saved(path, last_played, error)
