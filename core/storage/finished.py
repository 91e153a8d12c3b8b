"""An index of the logs whose games are over, so that looking for one to resume can skip them.

It only saves time. A line counts only while its file and the card data are as they were.
"""

import os
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from core.rules.game import AnyGame
from core.storage import disk, saves


def mark_of(game: AnyGame, name: str, status: os.stat_result) -> str:
    """A log's line in the index, which changes whenever the file or the card data does."""
    return f"{game.fingerprint} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {name!a}"


def _index(game: AnyGame) -> Path:
    return saves.folder(game) / "finished.index"


def among(game: AnyGame, marks: Set[str]) -> Set[str]:
    """The marks of the logs that are known to be finished.

    Give the marks of all the logs, since any other is forgotten.
    """
    try:
        lines = _index(game).read_bytes().decode("ascii", "replace").splitlines()
    except OSError:
        return set()
    known = marks & set(lines)
    if len(lines) > 2 * len(known) + 100:
        with suppress(OSError):
            disk.replace_file(_index(game), "".join(f"{mark}\n" for mark in known).encode())
    return known


def add(game: AnyGame, mark: str) -> None:
    """Note that the log with this mark is finished."""
    with suppress(OSError), open(_index(game), "ab") as index:
        index.write(f"{mark}\n".encode())
