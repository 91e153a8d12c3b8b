"""The beginner: it takes any set it sees, and plans nothing."""

from collections.abc import Sequence

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.moves import Effect, Move
from tienzique.bots.reasons import NO_CHOW
from tienzique.rules.cards import SPARROW
from tienzique.rules.notation import makes_set
from tienzique.rules.view import View


class EasyBot:
    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if sets := [move for move in legal if makes_set(move)]:
            return Advice(dice.pick(sets), "it makes a set")
        if legal[0].verb == "draw":
            return Advice(legal[0], NO_CHOW)
        # Even a beginner holds on to a wild card.
        tame = [move for move in legal if SPARROW not in move.args]
        return Advice(dice.pick(tame or legal), "you have no set, so a card must go")
