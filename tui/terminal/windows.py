"""What differs under windows-curses."""

import ctypes
import curses
import msvcrt
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import wintypes

from tui.drawing.canvas import Canvas
from tui.terminal import keys
from tui.terminal.adapter import Terminal
from tui.terminal.inbox import Inbox

assert sys.platform == "win32"

_READ_AND_WRITE, _SHARED, _OPEN_EXISTING = 0xC0000000, 3, 3
_CTRL_C_HEARD_WITHIN_MS = 250
_SEQUENCES = {
    curses.KEY_UP: "[A", curses.KEY_DOWN: "[B", curses.KEY_RIGHT: "[C", curses.KEY_LEFT: "[D",
    curses.KEY_HOME: "[H", curses.KEY_END: "[F", curses.KEY_PPAGE: "[5~", curses.KEY_NPAGE: "[6~",
    curses.KEY_DC: "[3~", curses.KEY_BACKSPACE: "[3~", curses.KEY_ENTER: "OM", curses.KEY_F1: "OP",
    # KEY_A1 to KEY_C3, which the arrow keys may arrive as.
    449: "[H", 450: "[A", 451: "[5~", 452: "[D", 454: "[C", 455: "[F", 456: "[B", 457: "[6~",
    # PADSLASH, PADENTER, PADSTOP, PADSTAR, PADMINUS and PADPLUS.
    458: "Oo", 459: "OM", 462: "On", 463: "Oj", 464: "Om", 465: "Ok",
}  # fmt: skip
"""PDCurses' key codes, as what a terminal sends after an escape."""

_BUTTON5_PRESSED, _MOUSE_WHEEL_SCROLL = 0x00200000, 0x02000000
"""PDCurses' own numbers. Without the second in its mask, it reports no turn of the wheel."""
_MODIFIERS = curses.BUTTON_SHIFT | curses.BUTTON_CTRL | curses.BUTTON_ALT
_MOUSE_REPORTS = (
    (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED, keys.LEFT_BUTTON, "M"),
    (curses.BUTTON1_RELEASED | curses.BUTTON1_CLICKED, keys.LEFT_BUTTON, "m"),
    (curses.BUTTON4_PRESSED, keys.WHEEL_UP, "M"),
    (_BUTTON5_PRESSED, keys.WHEEL_DOWN, "M"),
)
_MOUSE_MASK = (
    curses.BUTTON1_PRESSED | curses.BUTTON1_RELEASED | curses.BUTTON4_PRESSED
    | _BUTTON5_PRESSED | _MOUSE_WHEEL_SCROLL | _MODIFIERS
)  # fmt: skip


class _Coord(ctypes.Structure):
    _fields_ = (("x", wintypes.SHORT), ("y", wintypes.SHORT))


class WindowsTerminal(Terminal):
    """The Windows console.

    Its curses counts a Chinese character as one column, which would shift all that follows.

    So curses draws two blanks there, and the character is put in through the console itself.
    It also decodes keys and the mouse, which are turned back into a terminal's bytes.
    """

    def __init__(self) -> None:
        super().__init__(Inbox())
        self._window.keypad(True)
        curses.mouseinterval(0)
        self._resized = False
        self._wide: list[tuple[int, int, str]] = []
        self._kernel = ctypes.WinDLL("kernel32")
        self._kernel.CreateFileW.restype = wintypes.HANDLE
        # Opened after initscr, so that it is the buffer that curses draws on.
        self._console = wintypes.HANDLE(
            self._kernel.CreateFileW(
                "CONOUT$", wintypes.DWORD(_READ_AND_WRITE), _SHARED, None, _OPEN_EXISTING, 0, None
            )
        )

    def show(self, canvas: Canvas) -> None:
        wide = [
            (x + offset - 1, y, cells[offset - 1])
            for x, y, cells, _ in canvas.runs()
            for offset, cell in enumerate(cells)
            if not cell
        ]
        for x, y, _ in set(self._wide) - set(wide):
            self._put(x, y, "  ")
        super().show(canvas)
        for x, y, char in wide:
            self._put(x, y, char[0])
            # Wine now has its cursor a column out. Writing a margin on another row resets it.
            self._put(0, 0 if y else canvas.area.height - 1, " ")
        self._wide = wide

    def _text_of(self, cells: list[str]) -> str:
        seconds = [*cells[1:], " "]
        return "".join(
            c[0] if c and after else " " for c, after in zip(cells, seconds, strict=True)
        )

    def _report_mouse(self, wanted: bool) -> None:
        curses.mousemask(_MOUSE_MASK if wanted else 0)

    def _receive(self, timeout: float | None) -> bytes | None:
        if self._resized:
            self._resized = False
            with suppress(curses.error):
                curses.resize_term(0, 0)
            self._repaint()
            return None
        # Python hears Ctrl-C only once curses returns, so a long wait is made of short ones.
        wait = _CTRL_C_HEARD_WITHIN_MS if timeout is None else int(timeout * 1000) + 1
        self._window.timeout(min(wait, _CTRL_C_HEARD_WITHIN_MS))
        text = ""
        with suppress(curses.error):  # there is no more
            while not self._resized:
                text += self._as_sent(self._window.get_wch())
                self._window.timeout(0)
        # A character beyond the first 65,536 comes in two halves.
        return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore").encode()

    def _as_sent(self, got: str | int) -> str:
        if got == "\x03":
            raise KeyboardInterrupt
        if isinstance(got, str):
            return got
        if got == curses.KEY_MOUSE:
            return _mouse_report()
        self._resized = got == curses.KEY_RESIZE
        return f"\x1b{_SEQUENCES[got]}" if got in _SEQUENCES else ""

    def _put(self, x: int, y: int, text: str) -> None:
        units, written = len(text.encode("utf-16-le")) // 2, wintypes.DWORD()
        self._kernel.WriteConsoleOutputCharacterW(
            self._console, text, units, _Coord(x, y), ctypes.byref(written)
        )


def _mouse_report() -> str:
    try:
        _, x, y, _, buttons = curses.getmouse()
    except curses.error:
        return ""
    # The wheel comes with no place. A modifier makes it a button that the decoder passes over.
    column, row, modified = max(x, 0) + 1, max(y, 0) + 1, 4 if buttons & _MODIFIERS else 0
    return "".join(
        f"\x1b[<{button + modified};{column};{row}{end}"
        for mask, button, end in _MOUSE_REPORTS
        if buttons & mask
    )


@contextmanager
def console_modes_kept() -> Iterator[None]:
    """Restore the console's modes, since `endwin` may leave it printing line ends as text."""
    kernel, modes = ctypes.WinDLL("kernel32"), []
    for stream in (sys.stdin, sys.stdout):
        handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno())), wintypes.DWORD()
        if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            modes.append((handle, mode))
    try:
        yield
    finally:
        for handle, mode in modes:
            kernel.SetConsoleMode(handle, mode)
