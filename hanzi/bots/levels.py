"""What sets the three levels apart."""

import math
from typing import NamedTuple


class Level(NamedTuple):
    """How well a computer remembers, reads and plans."""

    span: float
    """How many flips later it forgets a tablet that is of no use to it, on average."""
    slips: float
    """How often it remembers a tablet in the cell next door."""
    misreads: float
    """The share of the ancient drawings that it can't read, or takes for a look-alike."""
    learns: float
    """How often a flip teaches it a drawing of that character."""
    rivalry: float
    """What the others' gains and losses count for, beside its own."""
    thrifty: bool
    """Does it keep markers back for an exchange that it does not need yet?"""
    patience: int
    """How long a lull it puts up with, so as to keep its rivals in the dark."""
    scouts: bool
    """Does it look at the cells that the Master may go to, and think a step further?"""
    routes: int
    """How many routes it extends in search of a trap. This bounds the time of a decision."""


LEVELS = {
    "easy": Level(
        span=4,
        slips=0.15,
        misreads=0.75,
        learns=0.15,
        rivalry=0,
        thrifty=False,
        patience=0,
        scouts=False,
        routes=1,
    ),
    "normal": Level(
        span=10,
        slips=0.07,
        misreads=0.5,
        learns=0.3,
        rivalry=0.4,
        thrifty=False,
        patience=0,
        scouts=True,
        routes=10,
    ),
    "hard": Level(
        span=math.inf,
        slips=0,
        misreads=0.2,
        learns=0.6,
        rivalry=0.8,
        thrifty=True,
        patience=16,
        scouts=True,
        routes=80,
    ),
}
