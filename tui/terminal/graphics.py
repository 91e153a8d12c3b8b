"""A Unix terminal that may show pixels: asking whether it does, and keeping curses off them."""

import curses
import fcntl
import os
import re
import select
import signal
import struct
import sys
import termios
import time
from contextlib import suppress

from core.storage.disk import signals_held
from tui.drawing.canvas import Canvas, Rect
from tui.terminal.easel import Easel
from tui.terminal.protocols import Cell, Kitty, Protocol, Sixel
from tui.terminal.support import AUTOMATIC, KITTY, SIXEL, TEXT, NoTerminal, is_multiplexed

assert sys.platform != "win32"
from tui.terminal.unix import UnixTerminal  # noqa: E402  # on Windows, mypy finds none

_PROTOCOLS: dict[str, type[Protocol]] = {KITTY: Kitty, SIXEL: Sixel}
_QUESTIONS = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[c"
"""Has it kitty graphics, how large is a cell, and what is it? Every terminal answers the last."""
_HAS_KITTY, _HAS_FOCUS, _FOCUS_REPORTS = "_Gi=31;OK", "[I", 1004
_CELL_SIZE, _ATTRIBUTES = re.compile(r"\[6;(\d{1,3});(\d{1,3})t"), re.compile(r"\[\?([\d;]*)c")
_USUAL_CELL, _LARGEST_CELL = (10, 20), 200
_A_FRAME_WAITS, _LEAVING_WAITS = 0.15, 3.0
"""For an answer, in seconds from the question."""
_MAKING_AT_A_TIME = 0.04
"""Seconds. Then the pictures that are ready are sent, if no key has cut it shorter."""
_HOLD, _RELEASE = b"\x1b[?2026h", b"\x1b[?2026l"
"""A terminal that knows these shows what comes between them all at once."""
_UNDER_A_PICTURE = "\xa0"
"""It looks blank, but curses won't erase a run of it to save bytes."""


class GraphicsTerminal(UnixTerminal):
    """Curses draws the text, and an `Easel` the pictures between it."""

    def __init__(self) -> None:
        super().__init__()
        self._window.idcok(False)  # shifting a line's characters would shift its pictures
        self._easel: Easel | None = None
        self._has: set[str] = set()
        self._cell: Cell | None = None
        self._cell_by_window: Cell | None = None
        self._is_held = self._watches_focus = False
        self._must_ask, self._answers_owed, self._asked_at = True, 0, 0.0

    def use_pictures(self, choice: str) -> bool:
        can_ask = self._is_ansi and self.has_colour
        if not can_ask or (choice == AUTOMATIC and is_multiplexed()):
            choice = TEXT
        if choice != TEXT and self._must_ask:
            self._ask()
        cell = self._cell or self._cell_by_window
        if choice == AUTOMATIC:
            choice = next((name for name in _PROTOCOLS if cell and name in self._has), TEXT)
        wanted, cell = _PROTOCOLS.get(choice), cell or _USUAL_CELL
        used = self._easel.protocol if self._easel else None
        is_unchanged = (type(used), used.cell) == (wanted, cell) if used else wanted is None
        if not is_unchanged:
            self._start_afresh()
            self._easel = Easel(wanted(cell)) if wanted else None
        self._watch_focus(wanted is Sixel)
        return self._easel is not None

    def _watch_focus(self, wanted: bool) -> None:
        """xterm remembers only 16 sixel images, so a window that was covered has lost the rest."""
        if wanted != self._watches_focus:
            self._watches_focus = wanted
            self._set_modes(wanted, _FOCUS_REPORTS)

    def _ask(self) -> None:
        """On the second screen, which is then cleared: some terminals print the questions."""
        with suppress(curses.error):
            self._window.refresh()
        with signals_held():
            self._answers_owed, self._asked_at = self._answers_owed + 1, time.monotonic()
            _send(_QUESTIONS)
        self._must_ask, self._cell_by_window = False, _cell_in_window_size()
        self._start_afresh()
        self._await_answers(_A_FRAME_WAITS)

    def _await_answers(self, seconds: float) -> None:
        self._hear()
        while self._answers_owed and (left := self._asked_at + seconds - time.monotonic()) > 0:
            if select.select([self._keyboard], [], [], left)[0]:
                self._inbox.add(self._read_keyboard(), time.monotonic())
            self._hear()

    def _hear(self) -> bool:
        """Take in the terminal's answers. True if there were any."""
        answers, decoder = [*self._inbox.decoder.answers], self._inbox.decoder
        decoder.answers.clear()
        for answer in answers:
            if answer == _HAS_KITTY:
                self._has.add(KITTY)
            elif answer == _HAS_FOCUS and self._watches_focus:
                self._start_afresh()
            elif size := _CELL_SIZE.fullmatch(answer):
                self._cell = _if_likely(int(size[2]), int(size[1]))
            elif attributes := _ATTRIBUTES.fullmatch(answer):
                self._has |= {SIXEL} if "4" in attributes[1].split(";")[1:] else set()
                self._answers_owed = max(0, self._answers_owed - 1)
        is_recent = time.monotonic() < self._asked_at + _LEAVING_WAITS
        decoder.expects_answer = is_recent and self._answers_owed > 0
        return bool(answers)

    def close(self) -> None:
        """An answer that is still on its way is waited for, or the shell would get it."""
        if not curses.isendwin():
            self._watch_focus(False)
            self._start_afresh()
            super().close()
            with suppress(NoTerminal):
                self._await_answers(_LEAVING_WAITS)

    def _act_on_signals(self, numbers: bytes) -> None:
        super()._act_on_signals(numbers)
        if self._easel and signal.SIGWINCH in numbers:  # the font may have changed, and no more
            self._repaint()

    def _repaint(self) -> None:
        self._must_ask |= self._easel is not None  # for the size of a cell
        self._start_afresh()

    def _start_afresh(self) -> None:
        if self._easel and not curses.isendwin():  # the shell's screen is not ours to wipe
            with signals_held(), suppress(OSError):
                columns, rows = os.get_terminal_size()
                _send(_apart(self._easel.wipe(Rect(0, 0, columns, rows))))
                self._release()
        super()._repaint()

    def show(self, canvas: Canvas) -> None:
        """The text doesn't wait for new pictures. They are made while no key is waiting."""
        if not self._easel or self._easel.is_set_for(canvas):
            super().show(canvas)
            return
        with signals_held():
            self._is_held = True
            _send(_HOLD + _apart(self._easel.take_down(canvas)))
            super().show(canvas)
            _send(_apart(self._easel.put_up_ready()))
            if self._easel.is_done:
                self._release()

    def _release(self) -> None:
        if self._is_held:
            self._is_held = False
            _send(_RELEASE)

    def _receive(self, timeout: float | None) -> bytes | None:
        if self._hear():
            return None
        if self._easel and not self._easel.is_done:
            self._make_pictures(self._easel)
            timeout = 0
        return super()._receive(timeout)

    def _make_pictures(self, easel: Easel) -> None:
        ends_at = time.monotonic() + _MAKING_AT_A_TIME
        while time.monotonic() < ends_at and not select.select([self._keyboard], [], [], 0)[0]:
            if not easel.make_one():
                break
        with signals_held():
            _send(_apart(easel.put_up_ready()))
            self._release()

    def _show_row(self, canvas: Canvas, y: int) -> None:
        """Write each stretch between pictures by itself.

        Given more at a time, curses would scroll lines, or write over cells that have not changed.
        """
        if not self._easel:
            super()._show_row(canvas, y)
            return
        before = self._shown if self._shown and self._shown.area == canvas.area else None
        for x, _, cells, style in canvas.runs_in(y):
            if not (before and before.has_run(x, y, cells, style)):
                text = _UNDER_A_PICTURE * len(cells) if style.is_pictured else "".join(cells)
                with suppress(curses.error):  # the bottom right cell is written, and then raises
                    self._window.addstr(y, x, text, self._attribute(style))
            elif style.is_pictured and self._window.is_linetouched(y):
                self._window.refresh()
        self._window.refresh()


def _apart(escapes: bytes) -> bytes:
    """The cursor and its colours are put back, since curses must find them as it left them."""
    return escapes and b"\x1b7" + escapes + b"\x1b8"


def _send(data: bytes) -> None:
    terminal, left = sys.stdout.fileno(), memoryview(data)
    with suppress(OSError):  # the terminal may have gone
        while left:
            select.select([], [terminal], [])
            left = left[os.write(terminal, left) :]


def _cell_in_window_size() -> Cell | None:
    """For xterm, which won't be asked. Konsole counts its margin here, so an answer comes first."""
    with suppress(OSError, ZeroDivisionError):
        size = fcntl.ioctl(sys.stdout, termios.TIOCGWINSZ, bytes(8))
        rows, columns, width, height = struct.unpack("4H", size)
        return _if_likely(width // columns, height // rows)
    return None


def _if_likely(width: int, height: int) -> Cell | None:
    cell = (width, height)
    return cell if all(0 < side <= _LARGEST_CELL for side in cell) else None
