"""What a game of Tien Zi Que can be waiting for."""

from enum import Enum, auto

from core.rules.moves import Seat


class Phase(Enum):
    """The kind of move that is due. The deal and the reshuffles are chance's."""

    DEAL = auto()
    TURN = auto()
    """`draw` or `chow`."""
    DRAWN = auto()
    """`discard` or `pung`."""
    RESHUFFLE_TO_DRAW = auto()
    RESHUFFLE_TO_REFILL = auto()
    OVER = auto()


def opponent(seat: Seat) -> Seat:
    """The other seat."""
    return 3 - seat
