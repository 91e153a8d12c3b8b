"""The sensible player: it keeps useful cards and picks its score cards for points."""

from collections.abc import Sequence

from core.bots import Advice
from core.dice import Dice
from core.moves import Effect, Move, without
from tienzique.rules.cards import DECK, Cards
from tienzique.rules.notation import set_parts
from tienzique.rules.scoring import score, total
from tienzique.rules.sets import SetRules, sets_with
from tienzique.rules.view import View


class NormalBot:
    def observe(self, effect: Effect) -> None:
        """It remembers nothing."""

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        hand, kept = view.hands[view.active], view.score_cards[view.active]
        moves = dice.shuffled(legal)
        if sets := [move for move in moves if move.verb in ("pung", "chow")]:
            best = max(sets, key=lambda move: total(score((*kept, set_parts(move)[1]))))
            return Advice(best, "no other set scores more")
        if moves[0].verb == "draw":
            return Advice(moves[0], "you have no chow to make")
        best = max(moves, key=lambda move: _outs(without(hand, move.args[0]), view.set_rules))
        return Advice(best, "it leaves you the most ways to make a set")


def _outs(hand: Cards, rules: SetRules) -> int:
    return sum(bool(sets_with(card, hand, rules)) for card in DECK if card not in hand)
