"""Hànzì in pixels: tablets of bone and jade, their backs, the markers and the Master."""

import math
import random
from functools import cache, lru_cache

from core import data
from tui.drawing.art import (
    Art,
    Figure,
    Ink,
    Margins,
    Pen,
    Slab,
    circle,
    colour_of,
    diamond,
    line,
    tint,
)
from tui.drawing.pictures import Drawing, inked, read_painting
from tui.drawing.strokes import Stroke

BANDS = {1: "umber", 2: "green"}
"""The colour of an ability card of each age."""
_BODY = Margins(0, 0.12, 0, 0.1)
_TOP = Margins(0.1, 0.17, 0.1, 0.28)
"""What shows of the body under this is the tablet's thickness."""
_SPECKS = 14
_CRACKS = (
    line((0, 24), (7, 27), (10, 35)),
    line((100, 68), (93, 72), (91, 81)),
    line((72, 0), (70, 6), (75, 10)),
)
_FRET = line((50, 2), (98, 2), (98, 42), (62, 42), (62, 15), (85, 15), (85, 29), (74, 29))
"""A quarter of the key pattern on an old bronze."""


def _read_master() -> tuple[Ink, ...]:
    root = data.load(data.FOLDER / "hanzi-pictures.json")
    master = read_painting(root["master"])
    root.warn_of_the_unread()
    return master


_MASTER = _read_master()


@cache
def stone(paper: str) -> Art:
    """A blank tablet. All have the same specks and cracks, or these would mark the deck."""
    scatter = random.Random(7).uniform
    specks = tuple(
        circle(scatter(5, 95), scatter(5, 95), scatter(0.6, 1.5)) for _ in range(_SPECKS)
    )
    wear = (
        Ink(tint(paper, "umber", 0.16), specks),
        Ink(tint(paper, "black", 0.3), _CRACKS, Pen.KNIFE, 1.2),
    )
    return (
        Slab(tint(paper, "black", 0.3), _BODY, 1.0),
        Slab(tint(paper, "white", 0.45), _TOP, 0.9),
        Slab(colour_of(paper), _TOP._replace(left=0.3, top=0.27), 0.8),
        Figure(wear, _TOP, stretches=True),
    )


@cache
def rim(colour: str) -> Art:
    """What makes a tablet stand out."""
    return (Slab(colour_of(colour), _BODY, 1.0, rim=0.45),)


def _face(rows: int) -> Margins:
    """Where a tablet of this height is carved."""
    return _TOP.inset(0.17 * rows)


@lru_cache(maxsize=32)
def back(age: int, paper: str, rows: int) -> Art:
    """A sun on the backs of Age 1, and a key pattern on those of Age 2."""
    cut = tint(paper, "black", 0.4)
    if age == 1:
        turns = [math.tau * ray / 12 for ray in range(12)]
        rays = (_turned(line((50, 12), (50, 22)), turn) for turn in turns)
        strokes = (circle(50, 50, 48), circle(50, 50, 18), Stroke("dot", ((50, 50),)), *rays)
    else:
        strokes = tuple(_turned(_FRET, math.tau * quarter / 4) for quarter in range(4))
    lit = tuple(stroke.moved(1, 2) for stroke in strokes)
    inks = (Ink(tint(paper, "white", 0.45), lit, Pen.EVEN, 4), Ink(cut, strokes, Pen.EVEN, 4))
    return (*stone(paper), Figure(inks, _face(rows).inset(0.05 * rows)))


def _turned(stroke: Stroke, angle: float) -> Stroke:
    """About the middle."""
    cos, sin = math.cos(angle), math.sin(angle)
    offsets = ((x - 50, y - 50) for x, y in stroke.points)
    return stroke._replace(
        points=tuple((50 + x * cos - y * sin, 50 + x * sin + y * cos) for x, y in offsets)
    )


@lru_cache(maxsize=256)
def carving(drawing: Drawing, ink: str, rows: int, free_below: float = 0) -> Art:
    """A character that fills a tablet of this height, but for any rows kept at its foot."""
    margins = _face(rows)
    margins = margins._replace(bottom=max(margins.bottom, free_below))
    return (inked(drawing, colour_of(ink), margins),)


@lru_cache(maxsize=32)
def pips(points: int | None, rows: int) -> Art:
    """For a tablet's foot: a dot for each point, or with None the diamond of a card."""
    places = range(points or 0)
    strokes = (diamond(0, 0, 7),) if points is None else tuple(circle(14 * n, 0, 5) for n in places)
    size = 0.5 if points is None else 0.36
    margins = Margins(0.5, rows - 0.58 - size / 2, 0.5, 0.58 - size / 2)
    return (Figure((Ink(colour_of("red"), strokes),), margins),)


@cache
def master() -> Art:
    """Cangjie, whom legend gives four eyes."""
    return (*stone("plum"), Figure(_MASTER, _TOP.inset(0.2)._replace(bottom=0.33)))


@cache
def ability_card(band: str, *, heavy: bool) -> Art:
    """A border, which widens at the head into a band for the title."""
    card = Margins(0, 0, 0.6, 0.3)
    sheet = card.inset(0.5 if heavy else 0.2)._replace(top=1)
    return Slab(colour_of(band), card, 0.9), Slab(colour_of("ivory"), sheet, 0.6)


@cache
def markers(number: int) -> Art:
    """A few bronze counters, each lying over the last."""
    inks = [
        Ink(colour, (circle(11 * place, 0, radius),))
        for place in range(number)
        for colour, radius in (
            (colour_of("umber"), 9),
            (colour_of("amber"), 7.8),
            (colour_of("gold"), 5.2),
            (colour_of("amber"), 3.6),
        )
    ]
    return (Figure(tuple(inks), Margins(0.5, 0.1, 0, 0.1)),)
