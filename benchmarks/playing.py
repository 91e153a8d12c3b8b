"""What the benchmarks of Tien Zi Que's estimate share: playing games, on every core."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Protocol, TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.play.match import AnyMatch
from core.rules.bots import Advice
from core.rules.moves import Seat
from core.simulation.workers import results_in_order

Result = TypeVar("Result")


class Adviser(Protocol):
    def advise(self) -> Advice: ...


def each(task: Callable[[int], Result], count: int) -> list[Result]:
    return list(results_in_order(task, count, os.cpu_count() or 1))


def turns(match: AnyMatch, players: Mapping[Seat, Adviser], seed: int) -> Iterator[Advice]:
    """Play on to the end, and give each player's advice just before it is followed."""
    while (seat := match.to_move) is not None:
        if seat:
            yield (advice := players[seat].advise())
            match.play(seat, advice.move)
        else:
            match.roll(seed)


def play_out(match: AnyMatch, players: Mapping[Seat, Adviser], seed: int) -> None:
    for _ in turns(match, players, seed):
        pass


def share_of(seat: Seat, match: AnyMatch) -> float:
    """Of the win, in a finished game."""
    winners = match.outcome().winners
    return (seat in winners) / len(winners)
