"""What a game of Hànzì can be waiting for."""

from enum import Enum, auto
from typing import NamedTuple

from core.rules.moves import Seat
from hanzi.rules.moves import Play


class Phase(Enum):
    """The kind of move that is due. The first five are chance's, and set the table."""

    GRID = auto()
    TABLETS = auto()
    MISSIONS1 = auto()
    MISSIONS2 = auto()
    MASTER = auto()

    TURN = auto()
    """Card and marker actions, then `create` or `pass`."""
    FLIP = auto()
    TAKE = auto()
    CLAIM = auto()
    STEP = auto()

    ANSWER = auto()
    """A card has been played, and the others `allow` or `cancel`."""
    STEAL = auto()
    KEEP = auto()

    OVER = auto()

    __hash__ = object.__hash__  # that of Enum is slow


class Pending(NamedTuple):
    """A played card that has not yet had its effect. All of this is public."""

    play: Play
    asked: tuple[Seat, ...] = ()
    """Who has still to answer, in order."""
    cancels: int = 0

    @property
    def stands(self) -> bool:
        """Would it take effect if nobody cancelled now?"""
        return self.cancels % 2 == 0
