"""Drawings from the card data, put on a canvas in whatever the terminal has."""

from typing import NamedTuple

from core import data
from core.rules.messages import Template
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.strokes import BadStroke, Stroke, blocks, braille, parse_stroke
from tui.drawing.style import Style
from tui.drawing.text import ASCII, BLOCKS

_FEWEST_FINE_ROWS, _FEWEST_ROWS_OF_BLOCKS, _FEWEST_ROWS_OF_FINE_BLOCKS = 4, 5, 7
_FEWEST_DOTS_FOR_DETAIL = 20


class Drawing(NamedTuple):
    """A picture in strokes."""

    strokes: tuple[Stroke, ...]
    small: tuple[Stroke, ...]
    """Fewer strokes, for where there are few dots."""


def read_drawing(entry: data.Node) -> Drawing:
    """The `strokes` of an entry, and its `small` ones if it has any. Raises DataError."""
    strokes = _read_strokes(entry["strokes"])
    return Drawing(strokes, _read_strokes(entry["small"]) if "small" in entry else strokes)


def _read_strokes(entry: data.Node) -> tuple[Stroke, ...]:
    strokes = []
    for stroke in entry.items():
        try:
            strokes.append(parse_stroke(stroke.text()))
        except BadStroke as error:
            stroke.refuse(Template("{entry} is no stroke."), error.message)
    return tuple(strokes)


def can_draw(rect: Rect, charset: str, *, fine: bool = False) -> bool:
    """Can this terminal show a drawing in so little room? A `fine` one has many strokes."""
    rows_of_blocks = _FEWEST_ROWS_OF_FINE_BLOCKS if fine else _FEWEST_ROWS_OF_BLOCKS
    if charset == BLOCKS:
        return min(rect.height, (rect.width + 1) // 2) >= rows_of_blocks
    return charset != ASCII and (not fine or rect.height >= _FEWEST_FINE_ROWS)


def draw_picture(
    canvas: Canvas, rect: Rect, drawing: Drawing, style: Style, *, solid: bool = False
) -> None:
    """Fit a drawing to a block. `solid` prefers half blocks, which are coarser but bolder."""
    in_blocks = canvas.charset == BLOCKS or (solid and canvas.has_blocks)
    render, dots_a_row = (blocks, 2) if in_blocks else (braille, 4)
    is_small = rect.height * dots_a_row < _FEWEST_DOTS_FOR_DETAIL
    strokes = drawing.small if is_small else drawing.strokes
    for y, line in enumerate(render(strokes, rect.width, rect.height), rect.y):
        canvas.write(rect.x, y, line, style)
