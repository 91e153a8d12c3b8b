"""The beginner: it takes any set it sees, and plans nothing."""

from collections.abc import Sequence

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.bots.moves import sets_among
from tienzique.bots.reasons import MAKES_A_SET, NO_CHOW
from tienzique.rules.cards import SPARROW
from tienzique.rules.moves import Discard, among
from tienzique.rules.view import View


class EasyBot:
    """The level `easy`: any set that it sees, and otherwise any discard but a sparrow."""

    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if sets := list(sets_among(legal)):
            return Advice(dice.pick(sets), MAKES_A_SET)
        if legal[0].verb == "draw":
            return Advice(legal[0], NO_CHOW)
        # Even a beginner holds on to a wild card.
        tame = [move for discard, move in among(legal, Discard).items() if discard.card != SPARROW]
        return Advice(dice.pick(tame or legal), Message("You have no set, so a card must go."))
