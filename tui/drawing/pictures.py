"""Drawings from the card data, put on a canvas in whatever the terminal has."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from core import data
from core.rules.messages import Template
from tui.drawing.art import (
    NO_MARGINS,
    Art,
    Colour,
    Figure,
    Ink,
    Margins,
    Pen,
    Slab,
    colour_of,
    tint,
)
from tui.drawing.canvas import HEAVY, ROUNDED, Canvas, Rect
from tui.drawing.strokes import BadStroke, Stroke, blocks, braille, parse_stroke
from tui.drawing.style import Style
from tui.drawing.text import ASCII, BLOCKS

_FEWEST_FINE_ROWS, _FEWEST_ROWS_OF_BLOCKS, _FEWEST_ROWS_OF_FINE_BLOCKS = 4, 5, 7
_FINE_GRID = (15, 8)
"""The half blocks that a modern character's points fall on. Near this size, others would merge."""
_FEWEST_DOTS_FOR_DETAIL = 20
_HEAVIEST_PEN, _INK_TO_SHARE = {Pen.BRUSH: 11, Pen.KNIFE: 7.5, Pen.EVEN: 6.5}, 17
_TILE_MARGINS = Margins(0, 0.15, 0, 0.15)
"""They keep a tile from the next row's."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """A picture in strokes. It is equal only to itself, so a cache finds it at once."""

    strokes: tuple[Stroke, ...]
    small: tuple[Stroke, ...]
    """Fewer strokes, for where there are few dots."""
    pen: Pen


def read_drawing(entry: data.Node, pen: Pen) -> Drawing:
    """The `strokes` of an entry, and its `small` ones if it has any. Raises DataError."""
    strokes = _read_strokes(entry["strokes"])
    return Drawing(strokes, _read_strokes(entry["small"]) if "small" in entry else strokes, pen)


def read_painting(entry: data.Node) -> tuple[Ink, ...]:
    """A list of inks: each a `colour` and `strokes`, which are patches unless it has a `pen`."""
    inks = []
    for ink in entry.items():
        if not re.fullmatch("#[0-9A-Fa-f]{6}", colour := ink["colour"].text()):
            ink["colour"].refuse(Template("{entry} must be a colour like #c04020."))
        pen = Pen(ink["pen"].one_of([pen.value for pen in Pen])) if "pen" in ink else Pen.FILL
        weight = 0 if pen is Pen.FILL else ink["weight"].number(1, 100)
        strokes = _read_strokes(ink["strokes"])
        inks.append(Ink(tuple(bytes.fromhex(colour[1:])), strokes, pen, weight))
    return tuple(inks)


def _read_strokes(entry: data.Node) -> tuple[Stroke, ...]:
    strokes = []
    for stroke in entry.items():
        try:
            strokes.append(parse_stroke(stroke.text()))
        except BadStroke as error:
            stroke.refuse(Template("{entry} is no stroke."), error.message)
    return tuple(strokes)


def can_draw(canvas: Canvas, rect: Rect, *, fine: bool = False) -> bool:
    """Can this terminal show a drawing in so little room? A `fine` one has many strokes."""
    if canvas.has_pixels:
        return rect.height > fine
    if canvas.charset == BLOCKS:
        return _square_rows(rect) >= _rows_of_blocks(fine)
    return canvas.charset != ASCII and (not fine or rect.height >= _FEWEST_FINE_ROWS)


def _square_rows(rect: Rect) -> int:
    return min(rect.height, (rect.width + 1) // 2)


def _rows_of_blocks(fine: bool) -> int:
    return _FEWEST_ROWS_OF_FINE_BLOCKS if fine else _FEWEST_ROWS_OF_BLOCKS


def draw_picture(canvas: Canvas, rect: Rect, drawing: Drawing, style: Style) -> None:
    """Fit a drawing to a block in pixels, or in text.

    Half blocks are solid in every font, so Braille is only for where they would be too coarse.
    """
    fine = drawing.pen is Pen.BRUSH
    if canvas.has_pixels:
        margins = NO_MARGINS.inset(0.1 * rect.height)
        canvas.paint(rect, (inked(drawing, colour_of(style.ink or "muted"), margins),))
        return
    has_room = canvas.has_blocks and _square_rows(rect) > _rows_of_blocks(fine)
    render, dots_a_row = (blocks, 2) if has_room or canvas.charset == BLOCKS else (braille, 4)
    is_small = _square_rows(rect) * dots_a_row < _FEWEST_DOTS_FOR_DETAIL
    if is_small and fine and render is blocks:
        rect = rect.centred(*_FINE_GRID)
    strokes = drawing.small if is_small else drawing.strokes
    for y, line in enumerate(render(strokes, rect.width, rect.height), rect.y):
        canvas.write(rect.x, y, line, style)


@lru_cache(maxsize=512)
def inked(drawing: Drawing, colour: Colour, margins: Margins = NO_MARGINS) -> Figure:
    """A drawing for pixels. The more line it has, the finer its pen."""
    strokes, pen = drawing.strokes, drawing.pen
    length = sum(math.dist(*ends) for stroke in strokes for ends in pairwise(stroke.points))
    weight = _HEAVIEST_PEN[pen] * min(1, _INK_TO_SHARE / math.sqrt(length + 1))
    return Figure((Ink(colour, strokes, pen, weight),), margins)


def draw_tile(canvas: Canvas, rect: Rect, style: Style, border: str = ROUNDED) -> Rect:
    """Draw a solid tile, with round corners where there are pixels, and return its face."""
    if not canvas.has_pixels:
        return canvas.tile(rect, style, border)
    canvas.paint(rect, tile_art(style.paper, heavy=border == HEAVY))
    return rect.inset(1, 1)


@lru_cache(maxsize=64)
def tile_art(paper: str, rim: str = "", *, heavy: bool = False) -> Art:
    """A card of one colour. Its edge shows on a light background too."""
    edge = colour_of(rim) if rim else tint(paper, "black", 0.3)
    thickness = 0.4 if heavy else 0.15
    return (
        Slab(edge, _TILE_MARGINS, 0.9),
        Slab(colour_of(paper), _TILE_MARGINS.inset(thickness), 0.9 - thickness),
    )
