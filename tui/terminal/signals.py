"""Signals, made safe to wait for on Unix."""

import os
import select
import signal
import sys
from typing import NoReturn


def _leave(number: int, frame: object) -> NoReturn:
    raise SystemExit(128 + number)


class Signals:
    """Curses would miss one that came just before it began to wait, until the next key."""

    def __init__(self) -> None:
        self._woken = -1
        if sys.platform != "win32":
            self._woken, wake = os.pipe()
            os.set_blocking(wake, False)
            signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
            for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                signal.signal(ending, _leave)
            for redrawing in (signal.SIGWINCH, signal.SIGCONT):
                signal.signal(redrawing, lambda number, frame: None)

    def wait(self, timeout: float | None) -> tuple[bool, bool]:
        """Whether there is input, and whether a signal came. Neither, if the time ran out."""
        ready = select.select([sys.stdin.fileno(), self._woken], [], [], timeout)[0]
        if self._woken in ready:
            os.read(self._woken, 4096)
        return sys.stdin.fileno() in ready, self._woken in ready
