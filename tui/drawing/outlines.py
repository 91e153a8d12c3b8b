"""Art as polygons at one size in pixels. This is where a stroke gets the weight of its pen."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from tui.drawing.art import Colour, Figure, Ink, Pen, Slab
from tui.drawing.strokes import Point, Stroke, handles, headings

Polygon = list[Point]

_THINNEST_PEN, _THINNEST_TIP = 1.2, 0.4
_STEP = 6
"""About how many pixels lie between the points of an outline."""
_MOST_STEPS = 8
_DOT = 1.5
"""A dot's width, in pens."""
_LONGEST_HOOK, _LONGEST_TICK = 3.5, 4.5
"""In pens."""


class Box(NamedTuple):
    """A rectangle in pixels."""

    left: float
    top: float
    right: float
    bottom: float


def outlines(
    layer: Slab | Figure, room: Box, cell: tuple[int, int]
) -> Iterator[tuple[Colour, list[Polygon]]]:
    """Each colour of a layer with its polygons. One that runs the other way round is a hole."""
    (left, top, right, bottom), (across, down) = layer.margins, cell
    box = Box(
        room.left + left * across,
        room.top + top * down,
        room.right - right * across,
        room.bottom - bottom * down,
    )
    if box.right <= box.left or box.bottom <= box.top:
        return
    if isinstance(layer, Figure):
        yield from _figure(layer, box)
        return
    box = Box(*map(round, box))  # an edge between two pixels would be blurred
    radius, rim = layer.radius * across, max(1, round(layer.rim * across))
    inside = Box(box.left + rim, box.top + rim, box.right - rim, box.bottom - rim)
    hole = [_rounded(inside, max(0, radius - rim))[::-1]] if layer.rim else []
    yield layer.colour, [_rounded(box, radius), *hole]


def _rounded(box: Box, radius: float) -> Polygon:
    r = min(radius, (box.right - box.left) / 2, (box.bottom - box.top) / 2)
    left, top, right, bottom = box.left + r, box.top + r, box.right - r, box.bottom - r
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [
        point
        for quarter, middle in enumerate(corners)
        for point in _arc(middle, r, quarter * math.pi / 2, math.pi / 2)
    ]


def _arc(middle: Point, radius: float, start: float, turn: float) -> Polygon:
    (x, y), steps = middle, 1 + int(turn * math.sqrt(max(radius, 0)) * 0.7)
    angles = (start + turn * step / steps for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _figure(figure: Figure, box: Box) -> Iterator[tuple[Colour, list[Polygon]]]:
    width, height = box.right - box.left, box.bottom - box.top
    extent = Box(0, 0, 100, 100) if figure.stretches else _extent(figure.inks)
    across, down = width / (extent.right - extent.left), height / (extent.bottom - extent.top)
    scale = min(across, down)
    if not figure.stretches:
        across = down = scale
    left = box.left + (width - across * (extent.left + extent.right)) / 2
    top = box.top + (height - down * (extent.top + extent.bottom)) / 2
    for ink in figure.inks:
        polygons: list[Polygon] = []
        for kind, points in ink.strokes:
            placed = tuple((left + x * across, top + y * down) for x, y in points)
            polygons += _inked(Stroke(kind, placed), ink.pen, ink.weight * scale)
        yield ink.colour, polygons


def _extent(inks: Sequence[Ink]) -> Box:
    """Curves never overshoot their points, so the points and the pen give it."""
    points = [point for ink in inks for stroke in ink.strokes for point in stroke.points]
    xs, ys = zip(*points or [(0, 0)], strict=True)
    reach = max([0.1, *(0.6 * ink.weight for ink in inks)])
    return Box(min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach)


def _inked(stroke: Stroke, pen: Pen, weight: float) -> list[Polygon]:
    knots = [knot for knot, _ in groupby(stroke.points)]
    weight = max(weight, _THINNEST_PEN)
    if len(knots) == 1:
        return [_arc(knots[0], _DOT * weight / 2, 0, math.tau)]
    if pen is Pen.FILL:
        patch = _smooth(knots) if stroke.kind == "curve" else knots
        area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*patch, patch[0]]))
        return [patch if area > 0 else patch[::-1]]
    if stroke.kind == "curve":
        paths = [_smooth(knots)]
    else:
        paths = [[a, b] if pen is Pen.EVEN else _straight(a, b) for a, b in pairwise(knots)]
    is_open = knots[0] != knots[-1]
    polygons = []
    for number, path in enumerate(paths):
        starts, ends = is_open and number == 0, is_open and number == len(paths) - 1
        pressures = _pressures(path, pen, weight, starts, ends)
        polygons.append(_ribbon(path, [max(_THINNEST_TIP, weight * p / 2) for p in pressures]))
    return polygons


def _steps(start: Point, end: Point) -> list[float]:
    steps = min(_MOST_STEPS, 3 + int(math.dist(start, end) / _STEP) // 2)
    return [step / steps for step in range(1, steps + 1)]


def _straight(start: Point, end: Point) -> Polygon:
    (x, y), (x1, y1) = start, end
    return [start, *((x + (x1 - x) * t, y + (y1 - y) * t) for t in _steps(start, end))]


def _smooth(knots: list[Point]) -> Polygon:
    path = knots[:1]
    for ((x, y), leaving), ((x1, y1), arriving) in pairwise(
        zip(knots, headings(knots), strict=True)
    ):
        width, height = abs(x1 - x), abs(y1 - y)
        (ax, ay), (bx, by) = handles(width, height, leaving, arriving)
        right, down = math.copysign(1, x1 - x), math.copysign(1, y1 - y)
        for t in _steps((x, y), (x1, y1)):
            a, b, c = 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            across, along = a * ax + b * bx + c * width, a * ay + b * by + c * height
            path.append((x + right * across, y + down * along))
    return path


def _pressures(path: Polygon, pen: Pen, weight: float, starts: bool, ends: bool) -> list[float]:
    """The pen's width at each point of one piece of a stroke, where 1 is its weight."""
    if pen is Pen.EVEN:
        return [1] * len(path)
    gone = [0, *accumulate(map(math.dist, path, path[1:]))]
    length = gone[-1]
    shares = [distance / length for distance in gone]
    if pen is Pen.KNIFE:
        return [1.1 - 0.65 * max(starts * (1 - t), ends * t) ** 3 for t in shares]
    (x, y), (x1, y1) = path[0], path[-1]
    right, down, pens = (x1 - x) / length, (y1 - y) / length, length / weight
    if ends and not starts and pens < _LONGEST_HOOK and (right < -0.5 or down < -0.5):
        return [1 - 0.75 * t for t in shares]
    if starts and ends and right > 0.25 and down > 0.35:
        if pens < _LONGEST_TICK:
            return [0.5 + 0.85 * t for t in shares]
        return [min(0.5 + 1.1 * t, 0.3 + 6 * (1 - t)) for t in shares]  # a sweep to the right
    if starts and ends and right < -0.18:
        return [1.25 - t * t for t in shares]  # a sweep to the left
    waist = 0.62 + 0.3 * abs(down)
    return [waist + 0.34 * max(starts * (1 - 2 * t), ends * (2 * t - 1), 0) ** 2 for t in shares]


def _ribbon(path: Polygon, radii: list[float]) -> Polygon:
    """The outline of a path that is so wide at each point, with round ends."""
    angles = [
        math.atan2(y1 - y, x1 - x) + math.pi / 2
        for (x, y), (x1, y1) in zip([path[0], *path[:-1]], [*path[1:], path[-1]], strict=True)
    ]
    sides = [
        (x, y, radius * math.cos(angle), radius * math.sin(angle))
        for (x, y), radius, angle in zip(path, radii, angles, strict=True)
    ][1:-1]
    return [
        *_arc(path[0], radii[0], angles[0], math.pi),
        *((x - dx, y - dy) for x, y, dx, dy in sides),
        *_arc(path[-1], radii[-1], angles[-1] + math.pi, math.pi),
        *((x + dx, y + dy) for x, y, dx, dy in reversed(sides)),
    ]
