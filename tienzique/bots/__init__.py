"""The computer players of Tien Zi Que."""

from core.bots import Bot
from core.dice import Dice
from core.moves import Seat
from core.setup import Setup
from tienzique.bots.easy import EasyBot
from tienzique.bots.normal import NormalBot


def make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    """No level has lapses of memory, and each reads the variants from its view."""
    return EasyBot() if level == "easy" else NormalBot()
