"""A chance of winning for each legal move, which hints and reviews both go by."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat


class Appraisal(NamedTuple):
    """One decision, as the seat that faced it could have judged it."""

    chances: dict[Move, float]
    """Of winning the game after each legal move, a tie counting half. The best comes first."""
    reason_over: Callable[[Move], Message]
    """Why the best move beats this one. Given the best itself, why it beats the rest."""

    @property
    def best(self) -> Move:
        """The move that gives the most."""
        return next(iter(self.chances))

    def loss(self, move: Move) -> float:
        """How much less a move gives than the best."""
        return self.chances[self.best] - self.chances[move]


View = TypeVar("View", contravariant=True)


class Appraiser(Protocol[View]):
    """Like a bot, it gets its seat's effects, view and legal moves. It needs no dice."""

    def observe(self, effect: Effect) -> None:
        """Take note of something that its seat has seen happen."""

    def appraise(self, view: View, legal: Sequence[Move]) -> Appraisal:
        """Judge every legal move, even an only one."""


Rules = TypeVar("Rules")

AppraiserMaker = Callable[[Seat, Rules], Appraiser[View]]
