"""Hànzì's computer players.

All levels think alike, and differ only in the numbers of `levels`. What a bot has seen (`memory`)
and makes of the ancient drawings (`reading`) becomes a chance for each tablet in each cell
(`belief`). With the view, that is a `position`. There `creation`, `missions`, `markers`,
`card_play` and `master` (with `trap`) each weigh their own moves, and `player` makes the best.
"""

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.moves import Seat
from core.rules.setup import Setup
from hanzi.bots.levels import LEVELS
from hanzi.bots.player import ComputerPlayer


def make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    """The set-up goes unused: each view shows the seats and the variants."""
    return ComputerPlayer(LEVELS[level], seat, dice)
