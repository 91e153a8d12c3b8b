"""What a review is: remarks on one seat's moves, made from what that seat had seen."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat

PLACES = 3
"""A chance is given to so many decimals, so that every figure shown adds up."""
View = TypeVar("View")
Rules = TypeVar("Rules")


class Grade(Enum):
    """What a review thinks of a move. The values are those of its JSON."""

    # By the chance of winning that was lost.
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    # By memory.
    RECALLED = "recalled"
    HALF_RECALLED = "half-recalled"
    LUCKY = "lucky"
    READ = "read"
    HELD_BACK = "held-back"
    SLIP = "slip"
    MISSED = "missed"
    GIFT = "gift"


LEAST_LOSS = {Grade.BLUNDER: 0.08, Grade.MISTAKE: 0.04, Grade.INACCURACY: 0.02}
"""The faults, worst first, each with the loss that it begins at."""
MATCHES = (Grade.RECALLED, Grade.HALF_RECALLED, Grade.LUCKY, Grade.READ)
"""The grades of a pair that was won."""


def loss_of(move: Move, chances: Mapping[Move, float]) -> float:
    """How much less of a chance a move gives than the best."""
    return round(max(chances.values()) - chances[move], PLACES)


def grade_of(loss: float) -> Grade:
    """What a loss is called.

    >>> [grade_of(loss).value for loss in (0.019, 0.02, 0.04, 0.08)]
    ['good', 'inaccuracy', 'mistake', 'blunder']
    """
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), Grade.GOOD)


class Remark(NamedTuple):
    """What a review says of one decision."""

    number: int
    """Of the move in the log, from 1."""
    seat: Seat
    played: Move
    best: Move
    grade: Grade
    reason: Message
    """If it compares the best move with another, the best is its value `best` and opens it."""
    chances: Mapping[Move, float] = {}
    """Of winning after each legal move, the best first. A tie counts half. Some games have none."""
    figures: Mapping[Move, Sequence[float | None]] = {}
    """What else the game measures of each of those moves; None where a figure doesn't apply."""
    rival: Move | None = None
    """The move that the reason sets beside the best."""
    kind: str = ""
    """The kind of decision that its loss is put down to."""
    prize: str = ""
    """The card that was won, or was there to be won."""
    evidence: Sequence[Effect] = ()
    """What the seat saw that bears on it, for a board to show."""

    @property
    def loss(self) -> float:
        """How much less of a chance the move played gave than the best."""
        return loss_of(self.played, self.chances)


@dataclass(frozen=True)
class Decision(Generic[View]):
    """A move that the seat under review made, and what it had before it."""

    number: int
    view: View
    legal: Sequence[Move]
    played: Move


Reviewer = Callable[[Seat, Rules, Iterable[Effect | Decision[View]]], Iterator[Remark]]
"""Like a bot, it gets what one seat saw and chose, in order, and nothing else."""
