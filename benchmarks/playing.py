"""What the benchmarks of Tien Zi Que's estimate share: playing games, on every core."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol, TypeVar

from bots import JOBS

from core.play.match import AnyMatch
from core.rules.bots import Advice
from core.rules.moves import Seat
from core.simulation.workers import results_in_order

Result = TypeVar("Result")


class Adviser(Protocol):
    def advise(self) -> Advice: ...


def each(task: Callable[[int], Result], count: int) -> list[Result]:
    return list(results_in_order(task, count, JOBS))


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
