"""Canvases out to curses, and events in from the terminal."""

import curses
import os
import time
from contextlib import suppress

from tui.drawing.canvas import Canvas
from tui.drawing.style import DULL, PALETTE, PLAIN, Style
from tui.terminal import keys
from tui.terminal.inbox import Inbox


class Terminal:
    """The real terminal, through curses. Each system's subclass says where its bytes come from."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._window = inbox, _start_curses()
        self._uses_mouse = False
        self._shown: Canvas | None = None
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._colours = _start_colours()

    def close(self) -> None:
        """Blank the screen. Where there is no second one to leave, a hand would stay in sight."""
        self.show(Canvas(*self.size()))

    @property
    def has_colour(self) -> bool:
        """Will the canvas's colours show?"""
        return bool(self._colours)

    def use_mouse(self, wanted: bool) -> None:
        """Ask for mouse reports, or leave the mouse to the terminal."""
        if wanted != self._uses_mouse:
            self._uses_mouse = wanted
            self._report_mouse(wanted)

    def use_pictures(self, choice: str) -> bool:
        """Draw pictures as the setting says. True if a canvas may now carry them."""
        return False

    def size(self) -> tuple[int, int]:
        """The window's columns and rows."""
        height, width = self._window.getmaxyx()
        return width, height

    def show(self, canvas: Canvas) -> None:
        """Put a frame on the screen."""
        for y in canvas.rows_changed_since(self._shown):
            # The bottom right cell is written, and then raises.
            with suppress(curses.error):
                self._show_row(canvas, y)
        self._shown = canvas
        with suppress(curses.error):
            self._put_cursor(canvas.caret)
        with suppress(curses.error):
            self._window.refresh()

    def _put_cursor(self, caret: tuple[int, int] | None) -> None:
        """Show the cursor at the caret, where an input method composes, or else hide it."""
        if caret:
            self._window.move(caret[1], caret[0])
        curses.curs_set(int(bool(caret)))

    def _show_row(self, canvas: Canvas, y: int) -> None:
        self._window.move(y, 0)
        self._window.clrtoeol()
        for x, _, cells, style in canvas.runs_in(y):
            text = self._text_of(cells)
            if style != PLAIN or text.strip():
                self._window.addstr(y, x, text, self._attribute(style))

    def read(self, timeout: float | None, *, typing: bool = False) -> keys.Event | None:
        """The next event; None if the time runs out first."""
        ends_at = None if timeout is None else time.monotonic() + timeout
        while (event := self._inbox.take(typing=typing)) is None:
            deadlines = [due for due in (ends_at, self._inbox.due) if due is not None]
            data = self._receive(max(0.0, min(deadlines) - time.monotonic()) if deadlines else None)
            if data is None:
                return keys.NOTHING
            self._inbox.add(data, time.monotonic())
            if ends_at is not None and time.monotonic() >= ends_at:
                event = self._inbox.take(typing=typing)
                break
        if event == keys.REPAINT:
            self._repaint()
            return keys.NOTHING
        return event

    def _receive(self, timeout: float | None) -> bytes | None:
        """What has been sent, if anything in that time. None if the screen must be drawn again."""
        raise NotImplementedError

    def _report_mouse(self, wanted: bool) -> None:
        raise NotImplementedError

    def _repaint(self) -> None:
        """The next frame is written in full, over whatever else has got onto the screen."""
        self._window.clear()
        self._shown = None

    def _text_of(self, cells: list[str]) -> str:
        return "".join(cells)

    def _attribute(self, style: Style) -> int:
        if style not in self._attributes:
            attribute = self._colour_pair(style)
            # Without colour, a painted card is still told from the table.
            stands_out = not attribute and style.paper not in {"", *DULL}
            attribute |= curses.A_REVERSE if style.reverse or stands_out else 0
            # Among eight colours, bold black is grey.
            is_black = self._colours == 8 and self._colour(style.ink) == curses.COLOR_BLACK
            attribute |= curses.A_BOLD if style.bold and not is_black else 0
            attribute |= curses.A_UNDERLINE if style.underline else 0
            self._attributes[style] = attribute
        return self._attributes[style]

    def _colour(self, name: str) -> int:
        """Curses' number for a colour, or -1 for the terminal's own. Windows' numbers differ."""
        number, basic = PALETTE.get(name, (-1, ""))
        return number if self._colours == 256 else getattr(curses, f"COLOR_{basic.upper()}", -1)

    def _colour_pair(self, style: Style) -> int:
        ink, paper = self._colour(style.ink), self._colour(style.paper)
        if not self._colours or (ink, paper) == (-1, -1):
            return 0
        if (ink, paper) not in self._pairs:
            try:
                curses.init_pair(len(self._pairs) + 1, ink, paper)
            except (curses.error, ValueError):
                return 0
            self._pairs[ink, paper] = len(self._pairs) + 1
        return curses.color_pair(self._pairs[ink, paper])


def _start_colours() -> int:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    try:
        curses.start_color()
        curses.use_default_colors()
    except curses.error:
        return 0
    # With more than 256, numbers mean something else: red, green and blue on a direct-colour
    # terminal, and on Windows escape sequences that an old console prints as text.
    return 256 if curses.COLORS == 256 else 8


def _start_curses() -> "curses.window":
    window = curses.initscr()
    curses.noecho()
    curses.cbreak()
    return window
