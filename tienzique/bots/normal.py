"""The sensible player: it keeps useful cards and picks its score cards for points."""

from collections.abc import Sequence

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.moves import Effect, Move
from tienzique.bots.moves import kept_by, left_after
from tienzique.bots.outs import outs
from tienzique.bots.reasons import NO_CHOW, pattern_earned
from tienzique.rules.notation import makes_set
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View


class NormalBot:
    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        hand, kept = view.hands[view.active], view.score_cards[view.active]

        def points(move: Move) -> int:
            return total(score((*kept, kept_by(move))))

        def ways_to_a_set(move: Move) -> int:
            return len(outs(left_after(move, hand), view.set_rules).difference(hand))

        moves = dice.shuffled(legal)  # so that ties fall by chance
        if sets := [move for move in moves if makes_set(move)]:
            best = max(sets, key=points)
            return Advice(best, pattern_earned(kept, kept_by(best)) or "it makes a set")
        if moves[0].verb == "draw":
            return Advice(moves[0], NO_CHOW)
        return Advice(max(moves, key=ways_to_a_set), "it leaves you the most ways to make a set")
