"""Tien Zi Que in pixels: the printed card, its coins, and the back of the deck."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tui.drawing.art import (
    NO_MARGINS,
    Art,
    Colour,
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
from tui.drawing.strokes import Stroke

_RADIUS = 0.9
_PITCH, _ROW_PITCH, _COIN = 22, 23, 10
"""From the middle of one coin to the next, across and down, and a coin's radius."""
GAP: Art = (Slab(colour_of("muted"), NO_MARGINS.inset(0.2), _RADIUS, rim=0.1),)


@cache
def card(trim: str, paper: str, *, heavy: bool) -> Art:
    """A border, which widens at the foot into a band for the colour's name."""
    border = 0.55 if heavy else 0.2
    sheet = tint(paper, "amber", 0.3) if heavy else colour_of(paper)
    return (
        Slab(colour_of(trim), NO_MARGINS, _RADIUS),
        Slab(sheet, NO_MARGINS.inset(border)._replace(bottom=1), _RADIUS - 0.25),
    )


@cache
def score_card(paper: str, ink: str) -> Art:
    """Solid colour, with a frame between its two lines of text."""
    frame = Slab(tint(paper, ink, 0.5), Margins(0.35, 1, 0.35, 1), 0.5, rim=0.1)
    return Slab(colour_of(paper), NO_MARGINS, _RADIUS), frame


@cache
def patch(paper: str) -> Art:
    """Behind the index in a card's corner."""
    return (Slab(colour_of(paper), NO_MARGINS, _RADIUS),)


@cache
def face_of(columns: int) -> Margins:
    """The part of a card that its picture may fill."""
    return Margins(0, 1, 0, 1).inset(0.05 * columns)._replace(left=columns / 10, right=columns / 10)


@lru_cache(maxsize=128)
def coins(rows: str, metal: Colour, lines: Colour, margins: Margins, *, outlined: bool) -> Art:
    """Old cash, with square holes. `rows` has a digit for each, from 0 at the left to 4."""
    middles = [
        (int(place) * _PITCH / 2, row * _ROW_PITCH)
        for row, places in enumerate(rows.split())
        for place in places
    ]

    def each(strokes: Sequence[Stroke]) -> tuple[Stroke, ...]:
        return tuple(stroke.moved(*middle) for middle in middles for stroke in strokes)

    hole = line((-2.4, -2.4), (2.4, -2.4), (2.4, 2.4), (-2.4, 2.4), (-2.4, -2.4))
    disc = each([circle(0, 0, _COIN)])
    if outlined:
        ring = each([circle(0, 0, _COIN - 0.5), hole])
        silver = Ink(tint("silver", "slate", 0.15), disc)
        return (
            Figure((silver, Ink(lines, each([hole])), Ink(metal, ring, Pen.EVEN, 1.2)), margins),
        )
    stamp = [diamond(x, y, 1.3) for x, y in ((0, -5.2), (5.2, 0), (0, 5.2), (-5.2, 0))]
    inks = (
        Ink(metal, disc),
        Ink(lines, each([hole, *stamp])),
        Ink(lines, each([circle(0, 0, _COIN - 1.9)]), Pen.EVEN, 0.5),
    )
    return (Figure(inks, margins),)


@lru_cache(maxsize=32)
def back(columns: int, rows: int, *, has_coin: bool) -> Art:
    """A lattice like a window's, with a coin in the middle unless its name goes there."""
    if rows == 1:
        slim = Margins(0, 0.1, 0, 0.1)
        return Slab(colour_of("lilac"), slim, 0.3), Slab(colour_of("plum"), slim.inset(0.12), 0.2)
    across, down = max(2, columns // 3), max(2, rows * 2 // 3)
    wide, high = 50 / across, 50 / down
    lozenges = tuple(
        line((x, y - high), (x + wide, y), (x, y + high), (x - wide, y))
        for x in (wide * (2 * n + 1) for n in range(across))
        for y in (high * (2 * n + 1) for n in range(down))
    )
    field, gold = NO_MARGINS.inset(0.2 + columns / 30), colour_of("amber")
    middle = Margins(columns * 0.3, rows * 0.25, columns * 0.3, rows * 0.25)
    return (
        Slab(colour_of("lilac"), NO_MARGINS, _RADIUS),
        Slab(colour_of("plum"), NO_MARGINS.inset(0.15), _RADIUS - 0.15),
        Figure((Ink(tint("plum", "lilac", 0.35), lozenges),), field, stretches=True),
        Slab(gold, field, 0.2, rim=0.1),
        *(coins("2", gold, colour_of("plum"), middle, outlined=False) if has_coin else ()),
    )


@cache
def plate() -> Art:
    """On a back, behind its name."""
    return (Slab(colour_of("plum"), Margins(0.7, -0.2, 0.7, -0.2), 0),)
