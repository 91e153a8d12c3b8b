"""Taking over this system's kind of terminal, and giving it back."""

import curses
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from core.rules.messages import Message
from tui.terminal.adapter import Terminal
from tui.terminal.support import NoTerminal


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
            os.environ["TERM"] = _without_broken_repeats(name)
            return
        break
    raise NoTerminal(Message("This terminal (TERM={name}) can't draw the table.", name=named))


def _without_broken_repeats(name: str) -> str:
    """Before 6.1, as on macOS, ncurses sends a run of `─` as one byte to a terminal with `rep`.

    Such terminals understand screen's entries, which lack it in every database.
    """
    if getattr(curses, "ncurses_version", (0, 0)) >= (6, 1) or not curses.tigetstr("rep"):
        return name
    return "screen-256color" if curses.tigetnum("colors") >= 256 else "screen"


@contextmanager
def opened() -> Iterator[Terminal]:
    """Take over the terminal. Short of SIGKILL, it is always left as it was found."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    for stale in ("LINES", "COLUMNS"):  # these would pin the size through every resize
        os.environ.pop(stale, None)
    with ExitStack() as leaving:
        if sys.platform == "win32":
            from tui.terminal.windows import WindowsTerminal as ThisTerminal
            from tui.terminal.windows import console_modes_kept

            leaving.enter_context(console_modes_kept())
        else:
            from tui.terminal.graphics import GraphicsTerminal as ThisTerminal
        leaving.callback(_end_curses)
        terminal = ThisTerminal()
        leaving.callback(terminal.close)
        yield terminal


def _end_curses() -> None:
    with suppress(curses.error):
        if not curses.isendwin():
            curses.endwin()
