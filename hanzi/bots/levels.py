"""What sets the three levels apart."""

import math
from typing import NamedTuple


class Level(NamedTuple):
    span: float
    """How many flips later a tablet that is of no use to it is forgotten, on average."""
    slips: float
    """How often it remembers a tablet in the cell next door."""
    misreads: float
    """The share of the ancient drawings that it can't read, or takes for a look-alike."""
    learns: float
    """How often a flip teaches it a drawing of that character."""
    rivalry: float
    """What the others' gains and losses count for, beside its own."""
    plans: bool
    """Does it save markers, scout the Master's way and look for a trap?"""


LEVELS = {
    "easy": Level(span=4, slips=0.15, misreads=0.75, learns=0.15, rivalry=0, plans=False),
    "normal": Level(span=9, slips=0.07, misreads=0.5, learns=0.3, rivalry=0.4, plans=False),
    "hard": Level(span=math.inf, slips=0, misreads=0.2, learns=0.6, rivalry=0.8, plans=True),
}
