"""What a picture is made of: slabs and figures, with no pixels in them yet.

Lengths are in cells, so art can be put on a canvas before anybody knows how large a cell is.
"""

from enum import Enum
from typing import NamedTuple

from tui.drawing.strokes import Point, Stroke
from tui.drawing.style import PALETTE

Colour = tuple[int, ...]
"""Red, green and blue, each up to 255."""

_CUBE_FROM, _GREYS_FROM = 16, 232
_CUBE = (0, 95, 135, 175, 215, 255)


class Margins(NamedTuple):
    """The columns and rows that a layer leaves free, which may be fractions."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0

    def inset(self, columns: float) -> "Margins":
        """The same with a border all round. A row is taken to be two columns high."""
        left, top, right, bottom = self
        return Margins(left + columns, top + columns / 2, right + columns, bottom + columns / 2)


NO_MARGINS = Margins()


class Slab(NamedTuple):
    """A rectangle with round corners."""

    colour: Colour
    margins: Margins = NO_MARGINS
    radius: float = 0.8
    """In columns, as the rim is."""
    rim: float = 0
    """If it has one, it is hollow."""


class Pen(Enum):
    """How strokes are inked."""

    EVEN = "even"
    BRUSH = "brush"
    """Pressed at the start of a stroke, light on the level, and lifted at the end of a sweep."""
    KNIFE = "knife"
    """Pointed at both ends."""
    FILL = "fill"
    """A stroke is the outline of a patch."""


class Ink(NamedTuple):
    """Strokes in one colour."""

    colour: Colour
    strokes: tuple[Stroke, ...]
    pen: Pen = Pen.FILL
    weight: float = 0
    """The width of the pen, in the strokes' own units."""

    def __hash__(self) -> int:
        """Pictures are looked up on most frames, and going over every point would be slow."""
        return hash((self.colour, len(self.strokes), self.strokes[-1:]))


class Figure(NamedTuple):
    """Inks, one over another, as large as fits inside the margins."""

    inks: tuple[Ink, ...]
    margins: Margins = NO_MARGINS
    stretches: bool = False
    """Does the square from 0 to 100 fill the room, whatever its shape?"""


Art = tuple[Slab | Figure, ...]
"""Layers, the lowest first."""


def colour_of(name: str) -> Colour:
    """A colour of the palette as terminals show it, so that text on it leaves no seam.

    >>> colour_of("cream"), colour_of("muted")
    ((255, 215, 175), (128, 128, 128))
    """
    number = PALETTE[name][0]
    if number >= _GREYS_FROM:
        return (8 + 10 * (number - _GREYS_FROM),) * 3
    return tuple(_CUBE[(number - _CUBE_FROM) // place % 6] for place in (36, 6, 1))


def tint(name: str, other: str, share: float) -> Colour:
    """A colour of the palette with some of another in it."""
    pairs = zip(colour_of(name), colour_of(other), strict=True)
    return tuple(round(own + (theirs - own) * share) for own, theirs in pairs)


def line(*points: Point) -> Stroke:
    """Straight from point to point."""
    return Stroke("line", points)


def circle(x: float, y: float, radius: float) -> Stroke:
    """A ring, or with `Pen.FILL` a disc."""
    top = (x, y - radius)
    return Stroke("curve", (top, (x + radius, y), (x, y + radius), (x - radius, y), top))


def diamond(x: float, y: float, radius: float) -> Stroke:
    """A square on its corner."""
    top = (x, y - radius)
    return line(top, (x + radius, y), (x, y + radius), (x - radius, y), top)
