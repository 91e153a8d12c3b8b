"""Small things that many screens draw."""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import BOLD, CURSOR, KEY, LIT, MUTED, PLAIN, Span, Style
from tui.drawing.text import clip, width, wrap

KEY_SPOT = "key "
"""A spot named so presses that key when it is clicked."""

TWIN_SPOT = "twin "
"""A spot named so is a second place to click for the spot of the name that follows."""

_BAR_COLUMNS = 50

KeyHelp = tuple[str, str]


class Strip(NamedTuple):
    """A picture whose height is known before it is drawn."""

    rows: int
    draw: Callable[[Canvas, Rect], object] = lambda canvas, rect: None


def height_of(strips: Iterable[Strip]) -> int:
    """How many rows they take together."""
    return sum(strip.rows for strip in strips)


def stack(canvas: Canvas, area: Rect, strips: Iterable[Strip]) -> Rect:
    """Draw strips one under another while they fit, and return the room left under them."""
    for strip in strips:
        if strip.rows > area.height:
            break
        strip.draw(canvas, area._replace(height=strip.rows))
        area = area.below(strip.rows)
    return area


def stacked(strips: Sequence[Strip]) -> Strip:
    """Several strips as one."""
    return Strip(height_of(strips), lambda canvas, rect: stack(canvas, rect, strips))


def line_strip(*spans: Span) -> Strip:
    """One line of text."""
    return Strip(1, lambda canvas, rect: canvas.spans(rect.x, rect.y, spans))


def heading_strip(text: str) -> Strip:
    """The title of one part of a panel, with a rule after it."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        x = canvas.write(rect.x, rect.y, clip(text, rect.width), BOLD) + 1
        canvas.write(x, rect.y, "─" * (rect.right - x), MUTED)

    return Strip(1, draw)


def spans_width(spans: Iterable[Span]) -> int:
    """How many columns the pieces take together."""
    return sum(width(text) for text, _ in spans)


def flow(widths: Sequence[int], columns: int, gap: int = 1) -> list[tuple[int, int]]:
    """The column and line of each thing, set side by side and wrapped like words.

    >>> flow([4, 4, 4], 10)
    [(0, 0), (5, 0), (0, 1)]
    """
    places, x, line = [], 0, 0
    for size in widths:
        if x and x + size > columns:
            x, line = 0, line + 1
        places.append((x, line))
        x += size + gap
    return places


def lines_of(places: Sequence[tuple[int, int]]) -> int:
    """How many lines a `flow` has come to."""
    return places[-1][1] + 1 if places else 0


def paragraph(canvas: Canvas, rect: Rect, text: str, style: Style = PLAIN) -> int:
    """Write wrapped text, as much as fits, and return how many rows it took."""
    lines = wrap(text, rect.width)[: max(rect.height, 0)]
    for row, line in enumerate(lines):
        canvas.write(rect.x, rect.y + row, line, style)
    return len(lines)


def centred_lines(canvas: Canvas, rect: Rect, lines: Sequence[Span]) -> None:
    """Write lines in the middle of a block, as many as fit."""
    lines = lines[: rect.height]
    for y, (text, style) in enumerate(lines, rect.y + (rect.height - len(lines)) // 2):
        canvas.centre(rect, y, text, style)


def title_bar(canvas: Canvas, title: str, middle: str = "", badges: Sequence[str] = ()) -> None:
    """Draw the top row. Badges take the room of the middle's last parts, if they need it."""
    x, parts = canvas.write(1, 0, title, BOLD) + 3, middle.split(" · ")
    painted = [span for badge in badges for span in ((" ", PLAIN), (f" {badge} ", LIT))]
    room = canvas.area.width - x - 1 - spans_width(painted)
    while badges and parts and width(" · ".join(parts)) > room:
        parts.pop()
    canvas.spans(x, 0, [(clip(" · ".join(parts), room), MUTED), *painted])


def tabs(
    canvas: Canvas, x: int, y: int, labels: Mapping[str, str], chosen: str, others: Style = PLAIN
) -> None:
    """Draw labels side by side, each given under the name of its spot. One is chosen."""
    for spot, label in labels.items():
        end = canvas.write(x, y, f" {label} ", CURSOR if spot == chosen else others)
        canvas.spots[spot] = Rect(x, y, end - x, 1)
        x = end + 1


def progress_bar(canvas: Canvas, text: str, share: float) -> None:
    """Draw how far some slow work has got, in the middle of the window."""
    bar = canvas.area.centred(_BAR_COLUMNS, 1)
    done = round(share * bar.width)
    canvas.centre(canvas.area, bar.y - 2, text)
    canvas.spans(bar.x, bar.y, [("━" * done, KEY), ("─" * (bar.width - done), MUTED)])


def draw_bar(canvas: Canvas, x: int, middle: int, rows: float, style: Style) -> None:
    """Draw a column from the top edge of the row `middle`, up or down by so many rows."""
    whole, halves = ("█", "▀▄") if canvas.has_blocks else ("#", "'.")
    up = rows >= 0
    full, odd = divmod(max(1, round(2 * abs(rows))), 2)
    for step, char in enumerate(whole * full + halves[up] * odd):
        canvas.write(x, middle - 1 - step if up else middle + step, char, style)


def key_line(canvas: Canvas, keys: Iterable[KeyHelp]) -> None:
    """Draw the bottom row: what can be pressed now."""
    x, y, keys = 1, canvas.area.height - 1, list(keys)
    gap = 2 if sum(width(f"{key} {does}") + 2 for key, does in keys) <= canvas.area.width + 1 else 1
    for key, does in keys:
        end = canvas.spans(x, y, [(key, KEY), (f" {does}", MUTED)])
        canvas.spots[KEY_SPOT + key] = Rect(x, y, end - x, 1)
        x = end + gap


def sparkle(canvas: Canvas, rect: Rect, progress: float) -> None:
    """Draw stars that drift down over whatever is blank."""
    colours = ("gold", "red", "accent", "leaf", "purple")
    for star in range(rect.width * rect.height // 24):
        scatter = zlib.crc32(f"{star} star".encode())
        x = rect.x + 1 + scatter % (rect.width - 2)
        y = rect.y + (scatter // 256 + int(progress * (4 + star % 5))) % rect.height
        if star % 10 >= progress * 8 and all(canvas.is_blank(x + dx, y) for dx in (-1, 0, 1)):
            canvas.write(x, y, "★·*"[star % 3], Style(colours[star % 5], bold=True))


class Colouring:
    """Gives each of some names its own style, wherever it stands in a text."""

    def __init__(self, styles: Mapping[str, Style]) -> None:
        self._styles = styles
        longest_first = sorted(styles, key=len, reverse=True)
        names = "|".join(re.escape(name).replace("\\ ", r"\s") for name in longest_first)
        self._names = re.compile(rf"(?<![A-Za-z0-9])({names or '(?!)'})(?![A-Za-z0-9])")

    def spans(self, text: str, style: Style) -> list[Span]:
        """The text in pieces: the names in their styles, and the rest in this one."""
        pieces = self._names.split(text)
        return [
            (piece, self._styles.get(piece, style) if number % 2 else style)
            for number, piece in enumerate(pieces)
        ]

    def strips(self, text: str, columns: int, style: Style = PLAIN) -> list[Strip]:
        """A strip for each of its `lines`."""
        return [line_strip(*line) for line in self.lines(text, columns, style)]

    def lines(self, text: str, columns: int, style: Style) -> list[list[Span]]:
        """The text wrapped, with no name broken over two lines."""
        return [self.spans(line, style) for line in wrap(text, columns, self._names)]


UNCOLOURED = Colouring({})
