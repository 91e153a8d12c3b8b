"""Ending and suspending the program so that it can tidy up first."""

import os
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from core.storage.disk import ENDINGS


def leave_on_signals() -> None:
    """Make a signal that would kill the program raise SystemExit instead."""
    for ending in ENDINGS:
        _handle(ending, _leave)


def _leave(number: int, frame: object) -> NoReturn:
    for ending in ENDINGS:  # a second one must not cut the tidying short
        signal.signal(ending, lambda number, frame: None)
    raise SystemExit(128 + number)


def _handle(number: int, handler: Callable[[int, object], None]) -> None:
    if signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` asks
        signal.signal(number, handler)


if sys.platform != "win32":

    def on_ctrl_z(action: Callable[[], None]) -> None:
        """Call this on Ctrl-Z. It should lead to a call of `suspend`."""
        _handle(signal.SIGTSTP, lambda number, frame: action())

    def suspend() -> None:
        """Stop as Ctrl-Z would have, and return once the shell brings the program back."""
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
