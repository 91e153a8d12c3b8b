"""The three levels of computer player."""

from collections.abc import Sequence
from functools import partial

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat
from tienzique.bots.appraisal import Appraisal
from tienzique.bots.counting import left_after, sets_among
from tienzique.bots.opponent import Opponent
from tienzique.rules.cards import SPARROW
from tienzique.rules.moves import Discard, among
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.sets import outs
from tienzique.rules.view import View


class EasyBot:
    """The level `easy`: any set that it sees, and otherwise any discard but a sparrow."""

    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if sets := list(sets_among(legal)):
            return Advice(dice.pick(sets))
        if legal[0].verb == "draw":
            return Advice(legal[0])
        # Even a beginner holds on to a wild card.
        tame = [move for discard, move in among(legal, Discard).items() if discard.card != SPARROW]
        return Advice(dice.pick(tame or legal))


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
            return Advice(max(sets, key=points))
        if moves[0].verb == "draw":
            return Advice(moves[0])
        return Advice(max(moves, key=ways_to_a_set))


class HardBot:
    """The level `hard`: it makes the move that a review would call best."""

    def __init__(self, seat: Seat, rules: Rules) -> None:
        self._opponent = Opponent(opponent(seat), rules.hand_size)

    def observe(self, effect: Effect) -> None:
        self._opponent.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if [move.verb for move in legal] == ["draw"]:
            return Advice(legal[0], Message("You have no chow to make."))
        appraisal = Appraisal(view, legal, self._opponent)
        return Advice(appraisal.best, remark=partial(appraisal.remark_on, appraisal.best))
