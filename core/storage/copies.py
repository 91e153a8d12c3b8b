"""Telling that two logs are one game. The second names the first in a header.

A game leaves such a pair whenever it goes on in another file.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.log.decoding import read_file
from core.log.replay import Log, read_saved
from core.log.summary import STARTED
from core.rules.errors import GameError, LogError
from core.rules.game import AnyGame
from core.rules.words import narrow
from core.storage import elsewhere, saves

HEADER = "copy of"
_ORIGIN = re.compile(rf"{HEADER}: (\S+)")
_UNSAFE = re.compile(r"[^\w.-]")


def label(name: str) -> str:
    r"""A file's name, such that it stays one header's value.

    >>> label("our game #2\n.log")
    'our%20game%20%232%0a.log'
    """
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02x}", narrow(name))


class Twin(NamedTuple):
    """Another file that holds the same game."""

    path: Path
    log: Log


class Copies:
    """The pairs among the saved games, or among the deleted ones."""

    def __init__(self, game: AnyGame, *, deleted: bool = False) -> None:
        self._game, self._folder = game, saves.folder(game, deleted=deleted)
        self._by_origin: dict[str, list[Path]] = defaultdict(list)
        # A copy is on that list even in our own folder, so that thousands of logs need no reading.
        for path in [*elsewhere.paths(game, deleted=deleted), *(self._ours() if deleted else ())]:
            with suppress(LogError):
                if os.path.isfile(path):
                    named = _ORIGIN.search(read_file(str(path)).text)
                    self._by_origin[named[1] if named else label(path.name)].append(path)

    def _ours(self, origin: str = "") -> list[Path]:
        with suppress(GameError):  # the lists say so themselves
            names = saves.names_in(self._folder)
            return [self._folder / name for name in names if origin in ("", label(name))]
        return []

    def of(self, path: Path, log: Log) -> Iterator[Twin]:
        """The other files of this game, whether level with this one, behind it or ahead."""
        origin = log.note(HEADER)
        originals = self._ours(origin) if origin else []
        met = {os.path.realpath(path)}
        for other in [*self._by_origin[origin or label(path.name)], *originals]:
            if (real := os.path.realpath(other)) not in met:
                met.add(real)
                with suppress(LogError):
                    twin = Twin(other, read_saved(self._game, other))
                    if (origin or twin.log.note(HEADER)) and _are_one_game(log, twin.log):
                        yield twin


def files_of(game: AnyGame, path: Path, *, deleted: bool = False) -> list[Path]:
    """This log, and then any other of its game that holds no more."""
    try:
        log = read_saved(game, path)
    except LogError:
        return [path]
    twins = Copies(game, deleted=deleted).of(path, log)
    return [path, *(twin.path for twin in twins if twin.log.match.leads_to(log.match))]


def _are_one_game(one: Log, other: Log) -> bool:
    seeds = {one.seed, other.seed} - {None}
    at_once = all(one.note(key) == other.note(key) for key in ("date", STARTED))
    alike = at_once and len(seeds) < 2
    return alike and (one.match.leads_to(other.match) or other.match.leads_to(one.match))
