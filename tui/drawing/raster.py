"""Turning a picture into pixels: a pure function, whose cost goes by outlines and not by area."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tui.drawing.art import Colour
from tui.drawing.canvas import Picture, Rect
from tui.drawing.outlines import Box, Polygon, outlines

CLEAR = (0, 0, 0, 0)
_LINES_A_PIXEL, _SHADES = 3, 6
_MOST_COLOURS, _MOST_WITH_BLENDS = 256, 232
"""The last places are kept for inks."""


class Raster(NamedTuple):
    """Pixels row by row, each the number of a colour."""

    width: int
    height: int
    pixels: bytes
    colours: tuple[Colour, ...]
    """Red, green, blue and opacity. The first is clear."""
    inks: frozenset[Colour]
    """Those that were painted. The others are where two meet."""

    def cut(self, part: Rect, cell: tuple[int, int]) -> "Raster":
        """The pixels of some of the cells."""
        (across, down), width = cell, part.width * cell[0]
        rows = range(part.y * down, part.bottom * down)
        starts = (row * self.width + part.x * across for row in rows)
        pixels = b"".join([self.pixels[start : start + width] for start in starts])
        return self._replace(width=width, height=len(rows), pixels=pixels)


@lru_cache(maxsize=24)
def rasterise(picture: Picture, cell: tuple[int, int]) -> Raster:
    """A picture for cells of this many pixels. What is under its last coat is worked out once."""
    (across, down), (rect, art) = cell, picture[-1]
    if picture[:-1]:
        under = rasterise(picture[:-1], cell)
    else:
        width, height = rect.width * across, rect.height * down
        under = Raster(width, height, bytes(width * height), (CLEAR,), frozenset())
    pixels, colours, inks = bytearray(under.pixels), list(under.colours), set(under.inks)
    room = Box(rect.x * across, rect.y * down, rect.right * across, rect.bottom * down)
    for layer in art:
        for colour, polygons in outlines(layer, room, cell):
            inks.add(ink := (*colour, 255))
            _fill(pixels, _edges(polygons, under.width, under.height), colours, ink)
    return under._replace(pixels=bytes(pixels), colours=tuple(colours), inks=frozenset(inks))


def _edges(polygons: list[Polygon], width: int, height: int) -> dict[int, float]:
    """By how many shades the cover changes at each pixel, reading along the rows."""
    changes: dict[int, float] = defaultdict(float)
    lines, ceil, per_line = height * _LINES_A_PIXEL, math.ceil, _SHADES / _LINES_A_PIXEL
    for polygon in polygons:
        points = [
            (0 if x < 0 else width if x > width else x, y * _LINES_A_PIXEL - 0.5)
            for x, y in polygon
        ]
        for (x, y), (x1, y1) in pairwise([points[-1], *points]):
            step = per_line
            if y > y1:
                x, y, x1, y1, step = x1, y1, x, y, -step
            first, stop = ceil(y), ceil(y1)
            if first == stop:
                continue
            slope = (x1 - x) / (y1 - y)
            for line in range(first if first > 0 else 0, stop if stop < lines else lines):
                crossing = x + (line - y) * slope
                column = int(crossing)
                place, beyond = line // _LINES_A_PIXEL * width + column, (crossing - column) * step
                changes[place] += step - beyond
                changes[place + 1] += beyond
    return changes


def _fill(pixels: bytearray, changes: dict[int, float], colours: list[Colour], ink: Colour) -> None:
    shades = [_Shade(colours, ink, shade / _SHADES) for shade in range(_SHADES + 1)]
    solid, cover = bytes([shades[-1][0]]), 0.0
    for start, stop in pairwise(sorted(changes)):
        cover += changes[start]
        shade = int(abs(cover) + 0.5)
        if not shade:
            continue
        if shade >= _SHADES:
            pixels[start:stop] = solid * (stop - start)
        elif stop - start == 1:
            pixels[start] = shades[shade][pixels[start]]
        else:
            pixels[start:stop] = map(shades[shade].__getitem__, pixels[start:stop])


class _Shade(dict[int, int]):
    """What each colour becomes under some of an ink. New colours are added as they turn up."""

    def __init__(self, colours: list[Colour], ink: Colour, share: float) -> None:
        self._colours, self._ink, self._share = colours, ink, share

    def __missing__(self, number: int) -> int:
        colours, (*under, opacity) = self._colours, self._colours[number]
        opacity += round((255 - opacity) * self._share)
        share = min(1, 255 * self._share / opacity)
        pairs = zip(under, self._ink, strict=False)
        mixed = (*(round(old + (new - old) * share) for old, new in pairs), opacity)
        if len(colours) >= (_MOST_COLOURS if mixed == self._ink else _MOST_WITH_BLENDS):
            mixed = min(colours, key=lambda colour: math.dist(colour, mixed))
        elif mixed not in colours:
            colours.append(mixed)
        self[number] = colours.index(mixed)
        return self[number]
