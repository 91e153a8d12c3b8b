"""Draw strokes as terminal text, in Braille dots or half blocks.

A stroke is written `line 10,20 30,40`, `curve 10,20 30,40 50,20` or `dot 40,40`, with
coordinates from 0 to 100 and y pointing down. A drawing that is symmetric about x = 50 stays
symmetric at every size.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from core.rules.errors import Fault
from core.rules.messages import Message
from core.rules.words import quoted

Point = tuple[float, float]
_Dot = tuple[int, int]

_FEWEST_POINTS = {"dot": 1, "line": 2, "curve": 3}
_MIDDLE = 50
_THICK_FROM = 40  # dots; in anything smaller a double pen fills the gaps between strokes
_HANDLE = 0.39  # of the chord: makes a closed curve through four points a circle
_PIECES = 8  # straight pieces between two points of a curve

# A cell's bits by dot row and column, and the character for each sum of bits.
_BRAILLE_BITS = ((1, 8), (2, 16), (4, 32), (64, 128))
_BRAILLE = " " + "".join(map(chr, range(0x2801, 0x2900)))
_BLOCK_BITS = ((1,), (2,))
_BLOCKS = " ▀▄█"


class Stroke(NamedTuple):
    """A `line` or `curve` through the points, or a `dot` at the only one."""

    kind: str
    points: tuple[Point, ...]

    def moved(self, right: float, down: float) -> "Stroke":
        """The same stroke in another place."""
        return self._replace(points=tuple((x + right, y + down) for x, y in self.points))


class BadStroke(Fault, ValueError):
    """The text is no stroke."""


def parse_stroke(text: str) -> Stroke:
    """Read one stroke, or raise BadStroke."""
    kind, *words = text.split() or [""]
    if kind not in _FEWEST_POINTS:
        raise BadStroke(Message("A stroke must start with line, curve or dot."))
    points = []
    for word in words:
        try:
            x, y = map(float, word.split(","))
        except ValueError:
            raise BadStroke(
                Message("{word} is not a point like 10,20.", word=quoted(word))
            ) from None
        if not (0 <= x <= 100 and 0 <= y <= 100):
            raise BadStroke(Message("{word} is outside 0 to 100.", word=quoted(word)))
        points.append((x, y))
    if kind == "dot" and len(points) != 1:
        raise BadStroke(Message("A dot needs exactly one point."))
    if len(points) < (fewest := _FEWEST_POINTS[kind]):
        raise BadStroke(
            Message("'{kind}' needs at least {fewest} points.", kind=kind, fewest=fewest)
        )
    return Stroke(kind, tuple(points))


@lru_cache(maxsize=512)
def braille(strokes: tuple[Stroke, ...], columns: int, rows: int) -> tuple[str, ...]:
    """Fit the drawing to cells of 2×4 dots."""
    return _text(_draw(strokes, 2 * columns, 4 * rows), columns, rows, _BRAILLE_BITS, _BRAILLE)


@lru_cache(maxsize=512)
def blocks(strokes: tuple[Stroke, ...], columns: int, rows: int) -> tuple[str, ...]:
    """Like `braille`, in cells of 1×2 half blocks."""
    return _text(_draw(strokes, columns, 2 * rows), columns, rows, _BLOCK_BITS, _BLOCKS)


def bitmap(rows: Sequence[str]) -> tuple[str, ...]:
    """Half blocks for a drawing that is given dot by dot.

    >>> bitmap(["#.#", ".##"])
    ('▀▄█',)
    """
    dots = [(x, y) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"]
    return _text(dots, max(map(len, rows), default=0), (len(rows) + 1) // 2, _BLOCK_BITS, _BLOCKS)


def _text(
    dots: Iterable[_Dot],
    columns: int,
    rows: int,
    bits: tuple[tuple[int, ...], ...],
    characters: str,
) -> tuple[str, ...]:
    across, down = len(bits[0]), len(bits)
    cells = [[0] * columns for _ in range(rows)]
    for x, y in dots:
        cells[y // down][x // across] |= bits[y % down][x % across]
    return tuple("".join([characters[cell] for cell in row]) for row in cells)


def _draw(strokes: tuple[Stroke, ...], width: int, height: int) -> set[_Dot]:
    if not strokes or width < 1 or height < 1:
        return set()
    pen = 2 if min(width, height) >= _THICK_FROM else 1
    # Curves never overshoot their points, so the points alone give the extent.
    xs = [x for stroke in strokes for x, _ in stroke.points]
    ys = [y for stroke in strokes for _, y in stroke.points]
    # An even number of steps leaves a middle dot for a central stem.
    scale = min(
        (room - pen) // 2 * 2 / extent if extent > 1e-3 else math.inf
        for room, extent in ((width, max(xs) - min(xs)), (height, max(ys) - min(ys)))
    )
    if scale == math.inf:  # a lone point
        scale = 0

    def snap(value: float) -> int:
        return _nearest((value - _MIDDLE) * scale)

    left = (width - pen - snap(min(xs)) - snap(max(xs))) // 2
    top = (height - pen - snap(min(ys)) - snap(max(ys))) // 2
    dots: set[_Dot] = set()
    for kind, points in strokes:
        # Snapping first makes strokes that share a point meet, and keeps level runs level.
        knots = [(left + snap(x), top + snap(y)) for x, y in points]
        dots.update(knots)
        if kind == "curve":
            dots.update(_curve(knots))
        else:
            for start, end in pairwise(knots):
                dots.update(_line(start, end))
    if pen > 1:
        return {(x + i, y + j) for x, y in dots for i in range(pen) for j in range(pen)}
    return dots


def _nearest(value: float) -> int:
    """Round halves towards zero, so that mirror images round alike despite float error."""
    return int(value + 0.499999) if value > 0 else int(value - 0.499999)


def _line(start: _Dot, end: _Dot) -> list[_Dot]:
    # Always from the top, so that the direction a stroke is written in moves no dot.
    (x, y), (x1, y1) = (start, end) if start[1] <= end[1] else (end, start)
    dx, dy = x1 - x, y1 - y
    steps = max(abs(dx), dy, 1)
    return [(x + _nearest(dx * i / steps), y + _nearest(dy * i / steps)) for i in range(steps + 1)]


def _curve(knots: list[_Dot]) -> Iterator[_Dot]:
    knots = [knot for knot, _ in groupby(knots)]
    if len(knots) < 2:
        return
    ways = headings(knots)
    for i in range(len(knots) - 1):
        upper, lower = (i, i + 1) if knots[i][1] <= knots[i + 1][1] else (i + 1, i)
        (x, y), (x1, y1) = knots[upper], knots[lower]
        # Every arc is worked out going down and right, then flipped: mirror images match.
        side = 1 if x1 >= x else -1
        for dx, dy in _arc(abs(x1 - x), y1 - y, ways[upper], ways[lower]):
            yield x + side * dx, y + dy


def headings(knots: Sequence[Point]) -> list[Point]:
    """A curve's unsigned direction at each knot, nil along an axis where it stops or turns back."""
    closed = knots[0] == knots[-1]
    before = [knots[-2] if closed else knots[0], *knots[:-1]]
    after = [*knots[1:], knots[1] if closed else knots[-1]]
    return list(map(_heading, before, knots, after))


def _heading(before: Point, knot: Point, after: Point) -> Point:
    ax, ay = knot[0] - before[0], knot[1] - before[1]
    bx, by = after[0] - knot[0], after[1] - knot[1]
    a, b = math.hypot(ax, ay), math.hypot(bx, by)
    if not a or not b:  # an open end
        return abs(ax + bx) / (a + b), abs(ay + by) / (a + b)
    x = abs(ax / a + bx / b) if ax * bx > 0 else 0
    y = abs(ay / a + by / b) if ay * by > 0 else 0
    length = math.hypot(x, y) or 1
    return x / length, y / length


def handles(width: float, height: float, leaving: Point, arriving: Point) -> tuple[Point, Point]:
    """Those of a Bézier arc from (0, 0) to (width, height), which keep it inside that box."""
    reach = _HANDLE * math.hypot(width, height)
    return (
        (min(leaving[0] * reach, width), min(leaving[1] * reach, height)),
        (max(width - arriving[0] * reach, 0), max(height - arriving[1] * reach, 0)),
    )


def _arc(width: int, height: int, leaving: Point, arriving: Point) -> list[_Dot]:
    """The dots of such an arc."""
    if not width or not height:
        return _line((0, 0), (width, height))
    (ax, ay), (bx, by) = handles(width, height, leaving, arriving)
    marks: list[_Dot] = []
    x0 = y0 = 0.0
    for piece in range(1, _PIECES + 1):
        t = piece / _PIECES
        a, b, c = 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        x1, y1 = a * ax + b * bx + c * width, a * ay + b * by + c * height
        dx, dy = x1 - x0, y1 - y0
        # One dot for each column crossed where the arc is shallow, each row where it is steep.
        if dx > dy:
            for x in range(int(x0) + 1, int(x1) + 1):
                marks.append((x, _nearest(y0 + (x - x0) * dy / dx)))
        else:
            for y in range(int(y0) + 1, int(y1) + 1):
                marks.append((_nearest(x0 + (y - y0) * dx / dy), y))
        x0, y0 = x1, y1
    dots = [(0, 0)]
    # Where shallow meets steep, the marks can skip a dot or double a corner.
    for x, y in (*marks, (width, height)):
        while dots[-1] != (x, y):
            px, py = dots[-1]
            px, py = px + (x > px) - (x < px), py + (y > py) - (y < py)
            if len(dots) > 1 and abs(px - dots[-2][0]) <= 1 and abs(py - dots[-2][1]) <= 1:
                dots.pop()
            dots.append((px, py))
    return dots
