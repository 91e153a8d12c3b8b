"""A Unix terminal. Curses only draws on it: its input is read here, as bytes."""

import codecs
import curses
import locale
import os
import select
import signal
import sys
import termios
from contextlib import suppress

from core.rules.messages import Message
from tui.drawing.canvas import Canvas
from tui.terminal import signals
from tui.terminal.adapter import Terminal
from tui.terminal.inbox import Inbox
from tui.terminal.support import NoTerminal, never_freeze, write_at_once

assert sys.platform != "win32"

_MARKED_PASTES = 2004
_MOUSE = (1000, 1006)
"""Report presses and releases, and in the form that has no last column."""
_MOUSE_MOVES = 1003


class UnixTerminal(Terminal):
    """A Unix terminal, which follows resizes and steps aside for Ctrl-Z."""

    def __init__(self) -> None:
        self._watch_signals()  # before curses starts, or it would set handlers of its own
        super().__init__(Inbox(_encoding()))
        self._keyboard, self._follows_the_mouse = sys.stdin.fileno(), False
        self._is_ansi = (curses.tigetstr("cup") or b"").startswith(b"\x1b[")
        curses.typeahead(-1)  # or curses would leave a frame half drawn while keys wait
        with suppress(termios.error):
            never_freeze()
            modes = termios.tcgetattr(self._keyboard)
            modes[0] &= ~termios.ICRNL  # so that CR LF can be told from two Enters
            modes[3] &= ~termios.IEXTEN  # on macOS, Ctrl-O would then discard the output
            modes[3] |= termios.NOFLSH  # or Ctrl-C could drop the bytes that remove a picture
            termios.tcsetattr(self._keyboard, termios.TCSANOW, modes)
        curses.def_prog_mode()
        self._set_modes(True, _MARKED_PASTES)

    def _watch_signals(self) -> None:
        """Have signals write to a pipe, so that a wait can't miss one that came just before."""
        self._signals, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signals.leave_on_signals()
        signals.on_ctrl_z(lambda: None)
        for number in (signal.SIGWINCH, signal.SIGCONT):
            signal.signal(number, lambda number, frame: None)

    def close(self) -> None:
        if not curses.isendwin():  # as it is when a stopped game is killed
            super().close()
            self._set_modes(False, _MARKED_PASTES, *reversed(_MOUSE))

    def show(self, canvas: Canvas) -> None:
        if canvas.follows_the_mouse != self._follows_the_mouse:
            self._follows_the_mouse = canvas.follows_the_mouse
            self._report_mouse(self._uses_mouse)
        super().show(canvas)

    def _report_mouse(self, wanted: bool) -> None:
        self._set_modes(False, _MOUSE_MOVES)  # first, since in xterm it ends every report
        self._set_modes(wanted, *_MOUSE, *[_MOUSE_MOVES] * self._follows_the_mouse)

    def _set_modes(self, on: bool, *modes: int) -> None:
        if self._is_ansi:
            write_at_once("".join(f"\x1b[?{mode}{'h' if on else 'l'}" for mode in modes))

    def _receive(self, timeout: float | None) -> bytes | None:
        ready = select.select([self._keyboard, self._signals], [], [], timeout)[0]
        if self._signals in ready:
            self._act_on_signals(os.read(self._signals, 4096))
            return None
        return self._read_keyboard() if ready else b""

    def _read_keyboard(self) -> bytes:
        try:
            data = os.read(self._keyboard, 65536)
        except BlockingIOError:
            return b""
        except OSError:
            data = b""
        if not data:
            raise NoTerminal(Message("The terminal has gone away."))
        return data

    def _act_on_signals(self, numbers: bytes) -> None:
        with suppress(OSError, curses.error):
            if signal.SIGTSTP in numbers:
                self.close()
                curses.endwin()
                signals.suspend()
            if signal.SIGTSTP in numbers or signal.SIGCONT in numbers:
                curses.reset_prog_mode()  # first: in the background this stops us until `fg`
                self._set_modes(True, _MARKED_PASTES)
                self._report_mouse(self._uses_mouse)
                self._repaint()
                self._window.refresh()
            columns, rows = os.get_terminal_size()
            if (columns, rows) != self.size():
                curses.resizeterm(rows, columns)
                self._repaint()


def _encoding() -> str:
    """The encoding of what is typed. In the C locale that is most likely UTF-8, not ASCII."""
    with suppress(LookupError):
        named = locale.nl_langinfo(locale.CODESET)
        if codecs.lookup(named).name != "ascii":
            return named
    return "utf-8"
