"""The computer players of Tien Zi Que, and its review.

`levels` has the three players, and the rest is mostly how `hard` thinks. `planner` weighs each
move, from the cards to come (`counting`), the other player's hand (`opponent`), and the `stakes`:
the race for the round, and what the `expected_points` of its score cards do for the match.
`estimate` corrects that, from the `traits` of what the move leaves. `appraisal` brings the two
together. A review counts the `upshot` of each move. `reasons` words the greatest difference in a
`comparison` of two, which is one of `timing` or one of the `edges`.
"""

from core.rules.bots import Bot
from core.rules.moves import Seat
from tienzique.bots.levels import EasyBot, HardBot, NormalBot
from tienzique.rules.params import Rules
from tienzique.rules.view import View


def make_bot(level: str, seat: Seat, rules: Rules) -> Bot[View]:
    """A computer player of this level. None has lapses of memory, so none needs dice."""
    match level:
        case "easy":
            return EasyBot()
        case "normal":
            return NormalBot()
        case "hard":
            return HardBot(seat, rules)
    raise ValueError(f"there is no level called {level!r}")
