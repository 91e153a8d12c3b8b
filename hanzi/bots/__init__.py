"""Hànzì's computer players.

All levels think alike, and differ only in the numbers of `levels`. What a bot has seen and makes of
the ancient drawings (`memory`) becomes a chance for each tablet in each cell (`belief`). With the
view, that is a `position`. There `missions`, `markers`, `card_play` and `master` (with `trap`) each
weigh their own moves, and `player` makes the best. A bot with the patience to hide things creates
and spends by `discreet` instead, which counts what a move gives away. The `review` asks it too.
"""

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.moves import Seat
from hanzi.bots.levels import LEVELS
from hanzi.bots.memory import FrontReader, Memory
from hanzi.bots.player import ComputerPlayer
from hanzi.card_data import glyph_file, read_look_alikes
from hanzi.rules.params import Rules
from hanzi.rules.view import View


def make_bot(level: str, seat: Seat, rules: Rules, dice: Dice) -> Bot[View]:
    """A computer player of this level. The dice decide what it forgets and misreads."""
    memory = Memory(LEVELS[level], seat, dice)
    reader = FrontReader(LEVELS[level], read_look_alikes(glyph_file(), rules), dice)
    return ComputerPlayer(LEVELS[level], seat, memory, reader)
