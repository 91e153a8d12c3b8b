"""A terminal in plain mode, where the system edits each line and curses has no part."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from core.rules.messages import Message
from tui.language import worded
from tui.terminal import signals
from tui.terminal.inbox import A_PASTE_GOES_ON_WITHIN
from tui.terminal.support import clear_screen, never_freeze, speaks_utf8, write_at_once

_BACK_AGAIN = Message("The screen was cleared while the game was stopped. Type hand to look again.")
_IUTF8 = 0x4000
"""On Linux and macOS alike. Python names it only from 3.13."""
_TOGETHER_WITHIN = 0.01


@contextmanager
def guarded(shows_a_secret: Callable[[], bool], prompt: Callable[[], str]) -> Iterator[None]:
    """Set a terminal up for plain mode, and keep hands secret on it.

    Neither Ctrl-S nor Ctrl-Z leaves one on screen, and a signal lets the caller clear it.
    """
    signals.leave_on_signals()
    if sys.platform == "win32":
        yield
        return
    import termios

    found, stopped = termios.tcgetattr(sys.stdin), False

    def set_modes() -> None:
        if speaks_utf8(sys.stdin):  # or Backspace would take one byte of a character
            termios.tcsetattr(sys.stdin, termios.TCSANOW, [found[0] | _IUTF8, *found[1:]])
        never_freeze()

    def restore() -> None:
        with suppress(termios.error):  # the terminal may have gone
            if not stopped:  # killed in the background, where this would stop us again
                termios.tcsetattr(sys.stdin, termios.TCSANOW, found)

    def step_aside() -> None:
        nonlocal stopped
        if hidden := shows_a_secret():
            clear_screen()
        restore()
        stopped = True
        signals.suspend()
        stopped = False
        with suppress(termios.error):
            set_modes()
        write_at_once((f"{worded(_BACK_AGAIN)}\n" if hidden else "") + prompt())

    signals.on_ctrl_z(step_aside)
    try:
        set_modes()
        yield
    finally:
        restore()


def drop_what_came_with_it() -> bool:
    """Throw away all that came with the line just read. False if it came alone."""
    time.sleep(_TOGETHER_WITHIN)
    if not _drop_waiting():
        return False
    time.sleep(A_PASTE_GOES_ON_WITHIN)
    while _drop_waiting():
        time.sleep(A_PASTE_GOES_ON_WITHIN)
    return True


def _drop_waiting() -> bool:
    if sys.platform == "win32":
        import msvcrt

        waiting = msvcrt.kbhit()
        while msvcrt.kbhit():
            msvcrt.getwch()
        return bool(waiting)
    import termios

    with suppress(termios.error, OSError):  # the terminal may have gone
        modes = termios.tcgetattr(sys.stdin)
        # Only with the editing off can a last line with no end be read, and with no wait.
        unedited = [*modes[:3], modes[3] & ~termios.ICANON, *modes[4:6], list(modes[6])]
        unedited[6][termios.VMIN] = unedited[6][termios.VTIME] = 0
        try:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, unedited)
            return bool(os.read(sys.stdin.fileno(), 65536))
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
    return False
