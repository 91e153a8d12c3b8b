"""What a computer player is."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from core.rules.dice import Dice
from core.rules.moves import Effect, Move, Seat
from core.rules.setup import Setup


class Advice(NamedTuple):
    move: Move
    reason: str = ""
    """One clause for a hint, such as "it keeps a flush open"."""


class Bot(Protocol):
    """It gets its seat's effects, view and legal moves, and nothing else.

    Only `observe` may change what a bot remembers. One that is shown a whole log at once then
    plays exactly as one that sat through it.
    """

    def observe(self, effect: Effect) -> None: ...

    def choose(self, view: Any, legal: Sequence[Move], dice: Dice) -> Advice: ...


BotMaker = Callable[[str, Seat, Setup, Dice], Bot]
"""Takes a level, the bot's seat, the set-up, and dice for its lapses of memory."""


def bots_of(module: str) -> BotMaker:
    """The module's `make_bot`, imported when first needed, since many games seat no computer."""
    return partial(_make_bot, module)


def _make_bot(module: str, level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    make_bot: BotMaker = import_module(module).make_bot
    return make_bot(level, seat, setup, dice)


class RandomBot:
    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: Any, legal: Sequence[Move], dice: Dice) -> Advice:
        return Advice(dice.pick(legal), "it is as good a guess as any")
