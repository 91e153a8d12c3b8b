"""Canvases out to curses, and keys in from it."""

import codecs
import curses
import locale
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from tui import keys
from tui.drawing.canvas import Canvas
from tui.drawing.style import PALETTE, PLAIN, Style
from tui.terminal.signals import Signals
from tui.terminal.support import NoTerminal

_ESCAPE = "\x1b"
_ESCAPE_DELAY_MS = 25
_FAILED_READS_THAT_MEAN_GONE = 20

_CHARACTERS = {
    "\n": keys.ENTER, "\r": keys.ENTER, "\t": keys.TAB, _ESCAPE: keys.ESC,
    "\b": keys.BACKSPACE, "\x7f": keys.BACKSPACE,
}  # fmt: skip
_CURSES_NAMES = {
    "KEY_UP": keys.UP, "KEY_DOWN": keys.DOWN, "KEY_LEFT": keys.LEFT, "KEY_RIGHT": keys.RIGHT,
    "KEY_ENTER": keys.ENTER, "KEY_BACKSPACE": keys.BACKSPACE, "KEY_DC": keys.BACKSPACE,
    "KEY_PPAGE": keys.PAGE_UP, "KEY_NPAGE": keys.PAGE_DOWN, "KEY_HOME": keys.HOME,
    "KEY_END": keys.END, "KEY_F1": keys.HELP, "KEY_RESIZE": keys.NOTHING,
}  # fmt: skip
_SEQUENCE_ENDS = {
    "A": keys.UP, "B": keys.DOWN, "C": keys.RIGHT, "D": keys.LEFT, "H": keys.HOME, "F": keys.END,
    "5~": keys.PAGE_UP, "6~": keys.PAGE_DOWN, "1~": keys.HOME, "4~": keys.END,
}  # fmt: skip
_WHEEL = {curses.BUTTON4_PRESSED: keys.UP, getattr(curses, "BUTTON5_PRESSED", 0): keys.DOWN}


class Terminal:
    def __init__(self) -> None:
        self._signals = Signals()  # before curses starts, or it would set handlers of its own
        self._window = _start_curses()
        self._special = {getattr(curses, name): key for name, key in _CURSES_NAMES.items()}
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._read_ahead: deque[str | int] = deque()
        self._failed_reads = 0
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._colours = _start_colours()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def show(self, canvas: Canvas) -> None:
        self._window.erase()
        for x, y, cells, style in canvas.runs():
            text = self._text_of(cells)
            if style != PLAIN or text.strip():
                # The bottom right cell is written, and then raises.
                with suppress(curses.error):
                    self._window.addstr(y, x, text, self._attribute(style))
        with suppress(curses.error):
            self._window.refresh()

    def read(self, timeout: float | None) -> keys.Event | None:
        """The next key or click; None if the time runs out first."""
        got = self._wait(timeout)
        if got is None:
            return None
        if got == curses.KEY_MOUSE:
            return _click()
        if isinstance(got, int):
            return self._special.get(got, keys.NOTHING)
        if got == _ESCAPE:
            return self._after_escape()
        return _CHARACTERS.get(got) or (got if got.isprintable() or got.isspace() else keys.NOTHING)

    def _wait(self, timeout: float | None) -> str | int | None:
        if (got := self._next(0)) is not None:
            return got
        readable, signalled = self._signals.wait(timeout)
        if signalled:
            with suppress(OSError, curses.error):
                columns, rows = os.get_terminal_size()
                if (columns, rows) != self.size():
                    curses.resizeterm(rows, columns)
            return curses.KEY_RESIZE
        if not readable:
            return None
        got = self._next(0)
        # A terminal that has gone away is always ready, and never gives a key.
        self._failed_reads = self._failed_reads + 1 if got is None else 0
        if self._failed_reads > _FAILED_READS_THAT_MEAN_GONE:
            raise NoTerminal("the terminal has gone away")
        return curses.KEY_RESIZE if got is None else got

    def _next(self, milliseconds: int) -> str | int | None:
        if self._read_ahead:
            return self._read_ahead.popleft()
        self._window.timeout(milliseconds)
        return self._get()

    def _get(self) -> str | int | None:
        # Bytes, decoded here, because some builds of Python have no get_wch.
        while 0 <= (code := self._window.getch()) < 256:
            if char := self._decoder.decode(bytes([code])):
                return char
            self._window.timeout(_ESCAPE_DELAY_MS * 4)
        return None if code < 0 else code

    def _after_escape(self) -> keys.Event:
        """A sequence that curses doesn't know must not arrive as Esc and loose letters."""
        second = self._next(0)
        if second not in ("[", "O"):
            self._read_ahead.extend([] if second is None else [second])
            return keys.ESC
        rest = ""
        while isinstance(char := self._next(_ESCAPE_DELAY_MS), str):
            rest += char
            if "@" <= char <= "~":
                break
        return _SEQUENCE_ENDS.get(rest, keys.NOTHING)

    def _text_of(self, cells: list[str]) -> str:
        return "".join(cells)

    def _attribute(self, style: Style) -> int:
        if style not in self._attributes:
            attribute = self._colour_pair(style)
            # Without colour, a painted card is still told from the table.
            attribute |= curses.A_REVERSE * (style.reverse or bool(style.paper and not attribute))
            attribute |= curses.A_BOLD * style.bold | curses.A_UNDERLINE * style.underline
            self._attributes[style] = attribute
        return self._attributes[style]

    def _colour(self, name: str) -> int:
        """-1 is the terminal's own. The basic eight are numbered differently on Windows."""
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


def _click() -> keys.Event:
    with suppress(curses.error):
        _, x, y, _, buttons = curses.getmouse()
        # Of a press and a release that arrive together, curses hands over only the release.
        if buttons & (curses.BUTTON1_RELEASED | curses.BUTTON1_CLICKED):
            return keys.Click(x, y)
        return next((key for wheel, key in _WHEEL.items() if buttons & wheel), keys.NOTHING)
    return keys.NOTHING


def check_usable() -> None:
    """Raise NoTerminal unless curses can draw here."""
    if sys.platform == "win32":
        return
    named = os.environ.get("TERM", "")
    # A new terminal's name may be unknown here, yet it is almost surely like xterm.
    for name in [named, "xterm-256color"] if named else []:
        try:
            curses.setupterm(name)
        except curses.error:
            continue
        if curses.tigetstr("cup"):
            os.environ["TERM"] = name
            return
        break
    raise NoTerminal(f"this terminal (TERM={named}) can't draw the table")


@contextmanager
def opened() -> Iterator[Terminal]:
    """However the program ends, short of SIGKILL, the terminal is left as it was found."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    os.environ["ESCDELAY"] = str(_ESCAPE_DELAY_MS)
    for stale in ("LINES", "COLUMNS"):  # these would pin the size through every resize
        os.environ.pop(stale, None)
    with ExitStack() as leaving:
        kind = Terminal
        if sys.platform == "win32":
            from tui.terminal.windows import WindowsTerminal, console_modes_kept

            kind = WindowsTerminal
            leaving.enter_context(console_modes_kept())
        leaving.callback(_end_curses)
        terminal = kind()
        # Where there is no second screen to leave, a hand would stay in sight.
        leaving.callback(lambda: terminal.show(Canvas(*terminal.size())))
        yield terminal


def _start_curses() -> "curses.window":
    window = curses.initscr()
    curses.noecho()
    curses.cbreak()
    window.keypad(True)
    with suppress(curses.error):
        curses.curs_set(0)
    with suppress(curses.error):
        curses.mouseinterval(0)
        curses.mousemask(curses.BUTTON1_PRESSED | curses.BUTTON1_RELEASED | sum(_WHEEL))
    return window


def _end_curses() -> None:
    with suppress(curses.error):
        curses.endwin()
