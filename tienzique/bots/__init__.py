"""The computer players of Tien Zi Que.

`easy`, `normal` and `hard` are the three levels, and the rest is mostly how `hard` thinks.
`planner` weighs each move, from the cards to come (`counting`, `outs`), the other player's
habits (`opponent`), the `race` for the round, and the `stakes` that the `prospects` of its score
cards give it in the match. `reasons` puts the choice into words.
"""

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.moves import Seat
from core.rules.setup import Setup
from tienzique.bots.easy import EasyBot
from tienzique.bots.hard import HardBot
from tienzique.bots.normal import NormalBot


def make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    """No level has lapses of memory, and each reads the variants from its view."""
    match level:
        case "easy":
            return EasyBot()
        case "normal":
            return NormalBot()
        case "hard":
            return HardBot(seat)
    raise ValueError(f"there is no level called {level!r}")
