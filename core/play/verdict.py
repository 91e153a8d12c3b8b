"""What a player's decisions cost in all, and how much of a result that explains."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from core.rules.remarks import PLACES, Remark

OPEN = (0.2, 0.8)
"""The game is open while the best move's chance is in this range.

Outside it there is little to lose, so a player who is always far behind would look careful.
"""


class Costs(NamedTuple):
    """What one player lost in one game, in plain values that JSON can hold."""

    decisions: int
    by_kind: Mapping[str, float]
    open_decisions: int
    open_total: float
    """Of the decisions that were made while the game was open."""

    @property
    def total(self) -> float:
        """Of all the decisions."""
        return round(sum(self.by_kind.values()), PLACES)

    @property
    def mean(self) -> float | None:
        """A decision's cost."""
        return self.total / self.decisions if self.decisions else None

    @property
    def open_mean(self) -> float | None:
        """The same while the game was open, which depends far less on the rival."""
        return self.open_total / self.open_decisions if self.open_decisions else None

    @property
    def costliest(self) -> str | None:
        """The kind of decision that lost most, if any lost anything."""
        return max(self.by_kind, key=self.by_kind.__getitem__) if self.total else None


def costs_of(remarks: Iterable[Remark]) -> Costs:
    """What these decisions come to."""
    return together(map(_cost_of, filter(lambda remark: remark.chances, remarks)))


def _cost_of(remark: Remark) -> Costs:
    is_open = OPEN[0] <= remark.chances[remark.best] <= OPEN[1]
    return Costs(1, {remark.kind: remark.loss}, is_open, is_open * remark.loss)


def together(parts: Iterable[Costs]) -> Costs:
    """Several games, or decisions, as one."""
    decisions, by_kind, open_decisions, open_total = 0, defaultdict[str, float](float), 0, 0.0
    for part in parts:
        decisions += part.decisions
        open_decisions += part.open_decisions
        open_total += part.open_total
        for kind, cost in part.by_kind.items():
            by_kind[kind] = round(by_kind[kind] + cost, PLACES)
    return Costs(decisions, dict(by_kind), open_decisions, round(open_total, PLACES))


class Verdict(NamedTuple):
    """How one seat's chance went from its start to the result. The parts add up."""

    start: float
    """Before the deal."""
    own: float
    """What its own choices did to it, which is never a gain."""
    rival: float
    """What the other player's choices gave it."""
    result: float

    @property
    def choices(self) -> float:
        """What it gained by choosing better."""
        return round(self.own + self.rival, PLACES)

    @property
    def luck(self) -> float:
        """What is left for the cards."""
        return round(self.result - self.start - self.choices, PLACES) + 0.0  # never -0.0
