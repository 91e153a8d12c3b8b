"""Hànzì's computer players.

All levels think alike and differ in their `levels.Level`. What a bot has seen (`memory`) and
makes of the ancient drawings (`reading`) becomes a chance for each tablet in each cell (`belief`).
With the view, that is a `position`, in which `creation`, `missions`, `markers`, `card_play` and
`master` each weigh their own moves, and `player` takes the best.
"""

from core.bots import Bot
from core.dice import Dice
from core.moves import Seat
from core.setup import Setup
from hanzi.bots.levels import LEVELS
from hanzi.bots.player import Player


def make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    return Player(LEVELS[level], seat, dice)
