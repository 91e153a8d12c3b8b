"""The expert: it counts cards, reads the other player, and plays to win the match."""

from collections.abc import Sequence

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Move, Seat
from tienzique.bots.appraisal import Appraisal
from tienzique.bots.opponent import Opponent
from tienzique.bots.reasons import NO_CHOW
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.view import View


class HardBot:
    """The level `hard`: it makes the move that a review would call best."""

    def __init__(self, seat: Seat, rules: Rules) -> None:
        self._opponent = Opponent(opponent(seat), rules.hand_size)

    def observe(self, effect: Effect) -> None:
        self._opponent.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if [move.verb for move in legal] == ["draw"]:
            return Advice(legal[0], NO_CHOW)
        appraisal = Appraisal(view, legal, self._opponent)
        best = appraisal.best
        return Advice(best, appraisal.reason_over(best), [*appraisal.chances.values()])
