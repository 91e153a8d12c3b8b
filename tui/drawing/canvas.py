"""A grid of styled cells, with the pictures among them and what each region is when clicked."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tui.drawing.art import Art
from tui.drawing.style import CARET, DULL, PICTURED, PLAIN, Span, Style
from tui.drawing.text import BLOCKS, FULL, cells, clip, width


class Rect(NamedTuple):
    """A block of cells. Its `right` and `bottom` lie just outside it."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int) -> "Rect":
        """What is left inside a margin."""
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> "Rect":
        """A block of this size in the middle, or as much of it as fits."""
        width, height = min(width, self.width), min(height, self.height)
        return Rect(
            self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height
        )

    def below(self, rows: int) -> "Rect":
        """What is left under the first so many rows."""
        return Rect(self.x, self.y + rows, self.width, self.height - rows)

    def across(self, parts: int, gap: int = 0) -> list["Rect"]:
        """Equal blocks side by side."""
        step = (self.width + gap) // parts
        return [self._replace(x=self.x + n * step, width=step - gap) for n in range(parts)]

    def down(self, parts: int, gap: int = 0) -> list["Rect"]:
        """Equal blocks, one under another."""
        step = (self.height + gap) // parts
        return [self._replace(y=self.y + n * step, height=step - gap) for n in range(parts)]

    def after(self, columns: int) -> "Rect":
        """What is left to the right of the first so many columns."""
        return Rect(self.x + columns, self.y, self.width - columns, self.height)

    @property
    def middle_row(self) -> int:
        return self.y + (self.height - 1) // 2

    def holds(self, other: "Rect") -> bool:
        """Is all of the other block inside this one?"""
        x, y, width, height = self
        return 0 <= other.x - x <= width - other.width and 0 <= other.y - y <= height - other.height


Picture = tuple[tuple[Rect, Art], ...]
"""Coats of art, each with its cells counted from the picture's corner. The first covers it."""


class Piece(NamedTuple):
    """A block of a picture's cells with no text in it."""

    picture: Picture
    part: Rect


ROUNDED, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯┄┆"


class Canvas:
    """One frame of the screen, in memory. Its `spots` name the places that take a click."""

    def __init__(
        self,
        width: int,
        height: int,
        charset: str = FULL,
        has_colour: bool = True,
        has_pixels: bool = False,
    ) -> None:
        self.area = Rect(0, 0, width, height)
        self.charset = charset
        self.has_blocks, self.has_colour = charset in (FULL, BLOCKS), has_colour
        self.has_pixels = has_pixels
        self.pictures: dict[Rect, Picture] = {}
        self.spots: dict[str, Rect] = {}
        self.follows_the_mouse = False
        """Would the frame change if the mouse only moved?"""
        self.caret: tuple[int, int] | None = None
        """The column and row of the caret, while a line is being typed."""
        self._chars = [[" "] * width for _ in range(height)]
        self._styles = [[PLAIN] * width for _ in range(height)]
        self._pictured: dict[int, bytearray] = {}
        """For each row with a picture in it, a 1 for each cell where that shows."""

    def write(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Write text, and return the column after it. What falls outside is dropped."""
        laid_out = cells(text, self.charset)
        end, (_, _, columns, rows) = x + len(laid_out), self.area
        if not 0 <= y < rows:
            return end
        if x < 0 or end > columns:
            x, laid_out = max(x, 0), _between(laid_out, -x, columns - x)
        if laid_out:
            row, stop = self._chars[y], x + len(laid_out)
            # Half of a wide character that was there before can't be shown.
            if not row[x]:
                row[x - 1] = " "
            if stop < columns and not row[stop]:
                row[stop] = " "
            row[x:stop] = laid_out
            self._styles[y][x:stop] = [style] * len(laid_out)
            if y in self._pictured:
                self._pictured[y][x:stop] = bytes(len(laid_out))
            if style.has_caret and CARET in laid_out:
                self.caret = (stop - 1 - laid_out[::-1].index(CARET), y)
        return end

    def spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        """Write pieces of text in their own styles, and return the column after them."""
        for text, style in spans:
            x = self.write(x, y, text, style)
        return x

    def centre(self, within: Rect, y: int, text: str, style: Style = PLAIN) -> None:
        """Write text in the middle of a block's width, cut short if it must be."""
        text = clip(text, within.width)
        self.write(within.x + (within.width - width(text)) // 2, y, text, style)

    def right(self, edge: int, y: int, text: str, style: Style = PLAIN) -> None:
        """Write text so that it ends at a column."""
        self.write(edge - width(text), y, text, style)

    def fill(self, rect: Rect, char: str = " ", style: Style = PLAIN) -> None:
        """Cover a block with one character."""
        for y in range(rect.y, rect.bottom):
            self.write(rect.x, y, char * rect.width, style)

    def box(self, rect: Rect, style: Style = PLAIN, border: str = ROUNDED) -> None:
        """Draw a frame, blank inside."""
        top_left, top_right, bottom_left, bottom_right, across, down = list(border)
        inner = rect.width - 2
        self.write(rect.x, rect.y, top_left + across * inner + top_right, style)
        for y in range(rect.y + 1, rect.bottom - 1):
            self.write(rect.x, y, down + " " * inner + down, style)
        self.write(rect.x, rect.bottom - 1, bottom_left + across * inner + bottom_right, style)

    def tile(self, rect: Rect, style: Style, border: str = ROUNDED) -> Rect:
        """Draw a solid tile that stops half a row short at each end, and return its face.

        Where half blocks can't be trusted, or the paper won't show, a frame stands in for them.
        """
        if self.has_blocks and (self.has_colour or style.paper not in DULL):
            face, edge = rect.inset(0, 1), Style(style.paper)
            self.write(rect.x, rect.y, "▄" * rect.width, edge)
            self.write(rect.x, face.bottom, "▀" * rect.width, edge)
        else:
            face = rect.inset(1, 1)
            self.box(rect, Style(style.paper), border)
        self.fill(face, " ", style)
        return face

    def paste(self, x: int, y: int, sketch: "Canvas") -> None:
        """Put the text of a smaller canvas where nothing has been drawn yet."""
        cells = slice(x, x + sketch.area.width)
        for row, (chars, styles) in enumerate(zip(sketch._chars, sketch._styles, strict=True), y):
            self._chars[row][cells], self._styles[row][cells] = chars, styles

    def paint(self, rect: Rect, art: Art) -> None:
        """Start a picture, or add to the last one if this is inside it.

        Text that is written there afterwards takes its cells from the picture, so it should have
        the paper that the picture has at that place.
        """
        x, y, columns, rows = rect
        if min(columns, rows) < 1:
            return
        if last := self.picture_under(rect):
            self.pictures[last] += ((Rect(x - last.x, y - last.y, columns, rows), art),)
        elif self.area.holds(rect):
            self.pictures[rect] = ((Rect(0, 0, columns, rows), art),)
            self._reserve(rect)

    def _reserve(self, rect: Rect) -> None:
        x, right, columns = rect.x, rect.right, rect.width
        blanks, styles, ones = [" "] * columns, [PICTURED] * columns, b"\1" * columns
        for y in range(rect.y, rect.bottom):
            row = self._chars[y]
            if not row[x] or row[right : right + 1] == [""]:  # it cuts a wide character
                self.write(x, y, " " * columns)
            if y not in self._pictured:
                self._pictured[y] = bytearray(len(row))
            row[x:right], self._styles[y][x:right] = blanks, styles
            self._pictured[y][x:right] = ones

    def picture_under(self, rect: Rect) -> Rect | None:
        """The place of the last picture, if this block is inside it."""
        last = next(reversed(self.pictures), None)
        return last if last and last.holds(rect) else None

    def pieces(self, largest: tuple[int, int]) -> dict[Rect, Piece]:
        """What text has left of the pictures, by place, in at most so many columns and rows.

        No cell has both, since terminals differ on which of them would show.
        """
        pieces = {}
        for (x, y, columns, rows), picture in self.pictures.items():
            shown = tuple([bytes(self._pictured[n][x : x + columns]) for n in range(y, y + rows)])
            for part in _blocks_of(shown, *largest):
                pieces[Rect(x + part.x, y + part.y, *part[2:])] = Piece(picture, part)
        return pieces

    def has_pictures_of(self, other: "Canvas") -> bool:
        """Would `pieces` give the same for both?"""
        return self.pictures == other.pictures and self._pictured == other._pictured

    def is_blank(self, x: int, y: int) -> bool:
        """Is nothing drawn in this cell?"""
        style = self._styles[y][x]
        return self._chars[y][x] == " " and not (style.paper or style.is_pictured)

    def spot_at(self, x: int, y: int) -> str | None:
        """The name of the topmost spot at a cell, if there is one."""
        for name, rect in reversed(self.spots.items()):
            if rect.x <= x < rect.right and rect.y <= y < rect.bottom:
                return name
        return None

    def runs(self) -> Iterator[tuple[int, int, list[str], Style]]:
        """Each stretch of cells in one style, with its column and row."""
        for y in range(self.area.height):
            yield from self.runs_in(y)

    def runs_in(self, y: int) -> Iterator[tuple[int, int, list[str], Style]]:
        """The runs of one row."""
        x, chars = 0, self._chars[y]
        for style, run in groupby(self._styles[y]):
            length = len(list(run))
            yield x, y, chars[x : x + length], style
            x += length

    def rows_changed_since(self, before: "Canvas | None") -> list[int]:
        """The rows that differ from an earlier frame: all of them if it had another size."""
        rows = range(self.area.height)
        if before is None or before.area != self.area:
            return list(rows)
        return [
            y
            for y in rows
            if self._chars[y] != before._chars[y] or self._styles[y] != before._styles[y]
        ]

    def has_run(self, x: int, y: int, chars: list[str], style: Style) -> bool:
        """Are these very cells here?"""
        cells = slice(x, x + len(chars))
        return self._chars[y][cells] == chars and self._styles[y][cells] == [style] * len(chars)

    def text(self) -> str:
        """The frame without its colours."""
        return "\n".join("".join(row).rstrip() for row in self._chars)


@lru_cache(maxsize=256)
def _blocks_of(rows: tuple[bytes, ...], widest: int, tallest: int) -> tuple[Rect, ...]:
    """The cells that are not 0, as a few blocks.

    >>> [tuple(block) for block in _blocks_of((b"\\1\\1", b"\\1\\1", b"\\0\\1"), 9, 9)]
    [(0, 0, 2, 2), (1, 2, 1, 1)]
    """
    blocks, top = [], 0
    for row, alike in groupby(rows):
        bottom = top + len(list(alike))
        blocks += [
            Rect(run.start(), y, len(run[0]), min(tallest, bottom - y))
            for y in range(top, bottom, tallest)
            for run in re.finditer(b"\1{1,%d}" % widest, row)
        ]
        top = bottom
    return tuple(blocks)


def _between(laid_out: tuple[str, ...], start: int, stop: int) -> tuple[str, ...]:
    """Some of the cells, with a blank for a wide character that is cut in half."""
    kept = list(laid_out[max(start, 0) : max(stop, 0)])
    if kept and not kept[0]:
        kept[0] = " "
    if kept and stop < len(laid_out) and not laid_out[stop]:
        kept[-1] = " "
    return tuple(kept)
