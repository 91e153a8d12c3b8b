"""The beginner: it takes any set it sees, and plans nothing."""

from collections.abc import Sequence

from core.bots import Advice
from core.dice import Dice
from core.moves import Effect, Move
from tienzique.rules.cards import SPARROW
from tienzique.rules.view import View


class EasyBot:
    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if sets := [move for move in legal if move.verb in ("pung", "chow")]:
            return Advice(dice.pick(sets), "it makes a set")
        if legal[0].verb == "draw":
            return Advice(legal[0], "you have no chow to make")
        plain = [move for move in legal if SPARROW not in move.args]
        return Advice(dice.pick(plain or legal), "you have no set, so a card must go")
