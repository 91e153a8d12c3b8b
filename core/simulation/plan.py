"""What a simulation is asked to do."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from core.rules.bots import Bot
from core.rules.game import AnyGame
from core.rules.house_rules import HouseRules
from core.rules.moves import Seat
from core.rules.setup import Player, Setup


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
