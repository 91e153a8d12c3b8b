"""A terminal in plain mode, where the system edits each line and curses has no part."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from core.rules.messages import Message
from tui.language import worded
from tui.terminal import signals
from tui.terminal.support import clear_screen, never_freeze, write_at_once

_BACK_AGAIN = Message("The screen was cleared while the game was stopped. Type hand to look again.")


@contextmanager
def guarded(shows_a_secret: Callable[[], bool], prompt: Callable[[], str]) -> Iterator[None]:
    """Keep hands secret while plain mode runs at a terminal.

    Neither Ctrl-S nor Ctrl-Z leaves one on screen, and a signal lets the caller clear it.
    """
    signals.leave_on_signals()
    if sys.platform == "win32":
        yield
        return
    import termios

    found, stopped = termios.tcgetattr(sys.stdin), False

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
            never_freeze()
        write_at_once((f"{worded(_BACK_AGAIN)}\n" if hidden else "") + prompt())

    signals.on_ctrl_z(step_aside)
    try:
        never_freeze()
        yield
    finally:
        restore()


def drop_waiting_lines() -> bool:
    """Throw away whole lines that have been sent and not yet read. False if there were none."""
    if sys.platform == "win32":
        import msvcrt

        waiting = msvcrt.kbhit()
        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import select
        import termios

        if waiting := bool(select.select([sys.stdin], [], [], 0)[0]):
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
    return bool(waiting)
