"""What a computer player is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat
from core.rules.remarks import Remark


class Advice(NamedTuple):
    """A bot's move, and why it would make it."""

    move: Move
    reason: Message | None = None
    """One sentence for a hint, such as "It is your best chance of a pair."."""
    remark: Callable[[], Remark] | None = None
    """In place of a reason, what a review would say of the move. Only a hint has it worked out."""


View = TypeVar("View", contravariant=True)


class Bot(Protocol[View]):
    """A computer player. It gets its seat's effects, view and legal moves, and nothing else.

    Only `observe` may change what a bot remembers. One that is shown a whole log at once then
    plays exactly as one that sat through it.
    """

    def observe(self, effect: Effect) -> None:
        """Take note of something that its seat has seen happen."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        """Pick one of the legal moves. The dice are for breaking ties and guessing."""


Rules = TypeVar("Rules")

BotMaker = Callable[[str, Seat, Rules, Dice], Bot[View]]
"""Takes a level, the bot's seat, the game's rules, and dice for its lapses of memory."""


class RandomBot:
    """The level `random`, which plays any game: every legal move is as likely."""

    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: object, legal: Sequence[Move], dice: Dice) -> Advice:
        return Advice(dice.pick(legal), Message("It is as good a guess as any."))
