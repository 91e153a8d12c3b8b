"""What a simulation is asked to do, and the logs that it leaves."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from core.log.decoding import NO_SUCH_NAME
from core.rules.bots import Bot
from core.rules.errors import GameError, LogError, located
from core.rules.game import AnyGame
from core.rules.house_rules import HouseRules
from core.rules.messages import Message, sentences
from core.rules.moves import Seat
from core.rules.setup import Player, Setup
from core.storage import disk
from core.storage.logfile import check_free


class Entrant(NamedTuple):
    """One of the players in a simulation. The entrants take turns in the first seat."""

    player: Player
    make_bot: Callable[[Seat, Setup[Any]], Bot[Any]] | None = None
    """For someone's own bot. Otherwise the player's level names one of ours."""


class Plan(NamedTuple):
    """A simulation to run: who plays what, how often, and where the logs go."""

    game: AnyGame
    entrants: Sequence[Entrant]
    variants: tuple[str, ...]
    games: int
    seed: int
    logs: Path | None = None
    house_rules: HouseRules = ()
    """A seat in one of these is a place among the entrants."""


def log_path(plan: Plan, folder: Path, number: int) -> Path:
    """Where one game's log goes."""
    return folder / f"{plan.game.name}-{number + 1:0{len(str(plan.games))}}.log"


def check_logs_are_free(plan: Plan) -> None:
    """Raise LogError if a log that the plan would write is there already.

    It goes by the files in the folder, since the plan may be for millions of games.
    """
    if plan.logs and "\0" in str(plan.logs):
        raise LogError(str(plan.logs), None, NO_SUCH_NAME)
    if not plan.logs or not os.path.isdir(plan.logs):
        return
    for name in sorted(os.listdir(plan.logs)):
        found = re.fullmatch(rf"{plan.game.name}-([0-9]+)\.log", name, re.IGNORECASE)
        if found and 1 <= int(found[1]) <= plan.games:
            check_free(log_path(plan, plan.logs, int(found[1]) - 1))


@disk.signals_held()
def save_whole(path: Path, log: str) -> None:
    """Write a new log, whole or not at all. Raises GameError."""
    try:
        with suppress(FileExistsError):  # if it is a file, opening says so
            path.parent.mkdir(parents=True)
        with open(path, "xb") as file:
            try:
                file.write(log.encode())
                file.flush()
            except OSError:
                with suppress(OSError):
                    file.close()
                path.unlink()
                raise
    except OSError as error:
        cause = sentences(Message("The log can't be written."), disk.write_fault(error))
        raise GameError(located(path, None, cause)) from None
