"""The sensible player: it keeps useful cards and picks its score cards for points."""

from collections.abc import Sequence

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.bots.moves import left_after, sets_among
from tienzique.bots.reasons import MAKES_A_SET, NO_CHOW, pattern_earned
from tienzique.rules.outs import outs
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View


class NormalBot:
    """The level `normal`: the set that scores most now, or the discard that keeps most outs."""

    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        hand, kept = view.hands[view.active], view.score_cards[view.active]

        def points(move: Move) -> int:
            return total(score((*kept, sets[move].kept), view.rules))

        def ways_to_a_set(move: Move) -> int:
            return len(outs(left_after(move, hand), view.rules).difference(hand))

        moves = dice.shuffled(legal)  # so that ties fall by chance
        if sets := sets_among(moves):
            best = max(sets, key=points)
            return Advice(best, pattern_earned(kept, sets[best].kept, view.rules) or MAKES_A_SET)
        if moves[0].verb == "draw":
            return Advice(moves[0], NO_CHOW)
        return Advice(
            max(moves, key=ways_to_a_set), Message("It leaves you the most ways to make a set.")
        )
