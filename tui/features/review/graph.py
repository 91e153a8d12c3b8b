"""The review's graph: a player's chance of winning, from the first move to the last."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from tui.drawing.art import Art, Figure, Ink, Margins, Pen, Slab, colour_of, line, tint
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import draw_bar
from tui.drawing.strokes import Point
from tui.drawing.style import GOLD, MUTED, Style
from tui.drawing.text import width
from tui.language import gettext
from tui.presentation.narrator import ROUND
from tui.presentation.story import Timeline

_AHEAD, _BEHIND = Style("leaf"), Style("red")
_LABEL_COLUMNS, _FOOT_ROWS = 5, 2
_EVEN = 50
_POINTER: Art = (Slab(colour_of("gold"), Margins(0.35, 0, 0.35, 0), 0.15),)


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
    pointer = None if pointed is None else plot._replace(x=plot.x + column_of(pointed), width=1)
    if canvas.has_pixels:
        canvas.paint(plot, _landscape(tuple(curve), timeline.end))
        if pointer:
            canvas.paint(pointer, _POINTER)
    else:
        if pointer:
            canvas.fill(pointer, "│", GOLD)
        for x in range(plot.x, plot.right):
            moves = (x - plot.x + 1) * timeline.end // plot.width
            chance = curve[max(0, bisect_right(places, moves) - 1)][1]
            style = GOLD if pointer and x == pointer.x else _AHEAD if chance >= 0.5 else _BEHIND
            draw_bar(canvas, x, plot.y + half, (2 * chance - 1) * half, style)
    draw_rounds(canvas, Rect(plot.x, plot.bottom + 1, plot.width, 1), timeline)
    return lambda moves: Rect(plot.x + column_of(moves), plot.bottom, 1, 1)


def draw_rounds(canvas: Canvas, rect: Rect, timeline: Timeline) -> None:
    """Draw a line with a notch where each round begins, and its number if that fits."""
    canvas.write(rect.x, rect.y, "─" * rect.width, MUTED)
    starts = [min(rect.width - 1, n * rect.width // timeline.end) for n in timeline.starts[ROUND]]
    spans = list(enumerate(pairwise([*starts, rect.width]), 1))
    in_full = {number: "╰ " + gettext("round {number}", number=number) + " " for number, _ in spans}
    all_fit = all(width(in_full[number]) <= end - start for number, (start, end) in spans)
    for number, (start, end) in spans:
        labels = (in_full[number] if all_fit else f"╰{number}", "╰")
        label = next((text for text in labels if width(text) <= end - start), "")
        canvas.write(rect.x + start, rect.y, label, MUTED)


@lru_cache(maxsize=8)
def _landscape(curve: tuple[tuple[int, float], ...], end: int) -> Art:
    """Hills where the player was ahead and valleys where behind, on ruled paper."""
    known = [(100 * moves / end, 100 * (1 - chance)) for moves, chance in curve]
    points: list[Point] = [(0, known[0][1])]
    for (x, y), (x1, y1) in pairwise([points[0], *known, (100, known[-1][1])]):
        if (y - _EVEN) * (y1 - _EVEN) < 0:
            points.append((x + (x1 - x) * (_EVEN - y) / (y1 - y), _EVEN))
        points.append((x1, y1))

    def shaded(colour: str, side: Callable[[float, float], float]) -> Ink:
        edge = ((x, side(y, _EVEN)) for x, y in points)
        return Ink(tint(colour, "ivory", 0.3), (line((0, _EVEN), *edge, (100, _EVEN)),))

    rules = tuple(line((0, y), (100, y)) for y in (25, _EVEN, 75))
    inks = (
        Ink(tint("ivory", "slate", 0.25), rules, Pen.EVEN),
        shaded(_AHEAD.ink, min),
        shaded(_BEHIND.ink, max),
        Ink(colour_of("soot"), (line(*points),), Pen.EVEN, 0.8),
    )
    paper = Slab(colour_of("ivory"), radius=0.5)
    return paper, Figure(inks, Margins(0, 0.15, 0, 0.15), stretches=True)
