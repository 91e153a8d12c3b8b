"""What differs under windows-curses."""

import ctypes
import curses
import msvcrt
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ctypes import wintypes

from tui import keys
from tui.drawing.canvas import Canvas
from tui.terminal.adapter import Terminal

assert sys.platform == "win32"

_READ_AND_WRITE, _SHARED, _OPEN_EXISTING = 0xC0000000, 3, 3
_CTRL_C_HEARD_WITHIN_MS = 250
_KEYPAD = {
    449: keys.HOME, 450: keys.UP, 451: keys.PAGE_UP, 452: keys.LEFT, 454: keys.RIGHT,
    455: keys.END, 456: keys.DOWN, 457: keys.PAGE_DOWN, 459: keys.ENTER,
}  # fmt: skip
"""PDCurses' KEY_A1 to KEY_C3 and PADENTER, which the arrow keys may arrive as."""


class _Coord(ctypes.Structure):
    _fields_ = (("x", wintypes.SHORT), ("y", wintypes.SHORT))


class WindowsTerminal(Terminal):
    """Its curses counts a Chinese character as one column, which would shift all that follows.

    So curses draws two blanks there, and the character is put in through the console itself.
    """

    def __init__(self) -> None:
        super().__init__()
        self._special.update(_KEYPAD)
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

    def _wait(self, timeout: float | None) -> str | int | None:
        # Python hears Ctrl-C only once curses returns, so a wait without end is made of short ones.
        while timeout is None:
            if (got := self._next(_CTRL_C_HEARD_WITHIN_MS)) is not None:
                return got
        return self._next(int(timeout * 1000) + 1)

    def _get(self) -> str | int | None:
        try:
            got = self._window.get_wch()
        except curses.error:
            return None
        if got == "\x03":
            raise KeyboardInterrupt
        if got == curses.KEY_RESIZE:
            with suppress(curses.error):
                curses.resize_term(0, 0)
            self._window.clear()
        return got

    def _put(self, x: int, y: int, text: str) -> None:
        units, written = len(text.encode("utf-16-le")) // 2, wintypes.DWORD()
        self._kernel.WriteConsoleOutputCharacterW(
            self._console, text, units, _Coord(x, y), ctypes.byref(written)
        )


@contextmanager
def console_modes_kept() -> Iterator[None]:
    """Its `endwin` may leave the console printing line ends as characters."""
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
