"""Telling that two logs are one game, saved twice. A copy names its original in a header."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.log.decoding import read_file
from core.log.replay import Log, read_log
from core.rules.errors import LogError
from core.rules.words import narrow
from core.storage import saves

HEADER = "copy of"
_MOST_COMPARED = 30
"""Of the logs outside our folder. Each is read for every game that is listed."""
_UNSAFE = re.compile(r"[^\w.-]")


def label(name: str) -> str:
    r"""A file's name, such that it stays one header's value.

    >>> label("our game #2\n.log")
    'our%20game%20%232%0a.log'
    """
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02x}", narrow(name))


def origin(path: Path, log: Log) -> str:
    """The label of the file in which this game began."""
    return log.notes.value(HEADER) or label(path.name)


class Twin(NamedTuple):
    """Another file that holds the same game."""

    path: Path
    log: Log


def twins_of(path: Path, log: Log) -> Iterator[Twin]:
    """The other files of this game, whether level with this one, behind it or ahead."""
    game, began_in = log.match.game, origin(path, log)
    is_copy = bool(log.notes.value(HEADER))
    others = saves.elsewhere(game, _MOST_COMPARED)
    names = saves.names_in(saves.folder(game)) if is_copy else []
    others += [saves.folder(game) / name for name in names if label(name) == began_in]
    met = {os.path.realpath(path)}
    for other in others:
        if (real := os.path.realpath(other)) in met:
            continue
        met.add(real)
        with suppress(LogError):
            source = read_file(str(other))
            if f"{HEADER}: {began_in}" in source.text or (
                is_copy and label(other.name) == began_in
            ):
                twin = Twin(other, read_log(game, source, mend=True))
                if origin(*twin) == began_in and _are_one_game(log, twin.log):
                    yield twin


def _are_one_game(one: Log, other: Log) -> bool:
    seeds = {one.seed, other.seed} - {None}
    alike = one.notes.value("date") == other.notes.value("date") and len(seeds) < 2
    return alike and (one.match.leads_to(other.match) or other.match.leads_to(one.match))
