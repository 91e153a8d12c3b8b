"""A chance of winning through a game, as hills above the even line and valleys under it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import GOLD, MUTED, Style
from tui.drawing.text import width
from tui.language import gettext
from tui.presentation.narrator import ROUND
from tui.presentation.timeline import Timeline

_AHEAD, _BEHIND = Style("leaf"), Style("red")
_LABEL_COLUMNS, _FOOT_ROWS = 5, 2


def draw_graph(
    canvas: Canvas,
    area: Rect,
    curve: Sequence[tuple[int, float]],
    timeline: Timeline,
    pointed: int | None,
) -> Callable[[int], Rect]:
    """Draw the curve over the rounds. Gives the cell under it that is free to mark each move."""
    half = (area.height - _FOOT_ROWS) // 2
    plot = area.after(_LABEL_COLUMNS)._replace(height=2 * half)
    places = [place for place, _ in curve]

    def column_of(moves: int) -> int:
        return min(plot.width - 1, moves * plot.width // timeline.end)

    for label, y in (("100%", plot.y), ("50%", plot.y + half - 1), ("0%", plot.bottom - 1)):
        canvas.right(plot.x - 1, y, label, MUTED)
    for column in range(plot.width):
        moves = (column + 1) * timeline.end // plot.width
        chance = curve[max(0, bisect_right(places, moves) - 1)][1]
        style = _AHEAD if chance >= 0.5 else _BEHIND
        if pointed is not None and column == column_of(pointed):
            canvas.fill(plot._replace(x=plot.x + column, width=1), "│", GOLD)
            style = GOLD
        _draw_bar(canvas, plot.x + column, plot.y + half, (2 * chance - 1) * half, style)
    canvas.write(plot.x, plot.bottom + 1, "─" * plot.width, MUTED)
    starts = [*map(column_of, timeline.starts[ROUND]), plot.width]
    spans = list(enumerate(pairwise(starts), 1))
    in_full = {number: "╰ " + gettext("round {number}", number=number) + " " for number, _ in spans}
    all_fit = all(width(in_full[number]) <= end - start for number, (start, end) in spans)
    for number, (start, end) in spans:
        labels = (in_full[number] if all_fit else f"╰{number}", "╰")
        label = next((text for text in labels if width(text) <= end - start), "")
        canvas.write(plot.x + start, plot.bottom + 1, label, MUTED)
    return lambda moves: Rect(plot.x + column_of(moves), plot.bottom, 1, 1)


def _draw_bar(canvas: Canvas, x: int, middle: int, rows: float, style: Style) -> None:
    """From the top edge of the row `middle`, up or down by so many rows."""
    whole, halves = ("█", "▀▄") if canvas.has_blocks else ("#", "'.")
    up = rows >= 0
    full, odd = divmod(max(1, round(2 * abs(rows))), 2)
    for step, char in enumerate(whole * full + halves[up] * odd):
        canvas.write(x, middle - 1 - step if up else middle + step, char, style)
