"""What this terminal can do, found out without curses."""

import codecs
import locale
import os
import sys
from contextlib import suppress
from typing import TextIO

from core.rules.errors import GameError

AUTOMATIC, KITTY, SIXEL, TEXT = "auto", "kitty", "sixel", "text"
"""The ways to draw pictures."""
_TERM_AS_GIVEN = os.environ.get("TERM", "")
"""Curses may be given another."""


class NoTerminal(GameError):
    """The table can't be drawn here."""


def is_terminal(stream: TextIO | None) -> bool:
    """Is the stream open, and not a pipe or a file?"""
    return stream is not None and stream.isatty()


def speaks_utf8(stream: TextIO) -> bool:
    """Will Chinese characters written here arrive whole?"""
    encoding = stream.encoding or "ascii"
    # Python writes UTF-8 in the C locale too, but the terminal, and curses, may not follow.
    if sys.platform != "win32" and stream.isatty() and _is_utf8(encoding):
        with suppress(locale.Error):
            locale.setlocale(locale.LC_CTYPE, "")
        encoding = locale.nl_langinfo(locale.CODESET)
    return _is_utf8(encoding)


def _is_utf8(encoding: str) -> bool:
    try:
        return codecs.lookup(encoding).name == "utf-8"
    except LookupError:
        return False


def has_chinese_font() -> bool:
    """Might the terminal have a font for Chinese? The Linux console has none."""
    return os.environ.get("TERM") != "linux"


def is_multiplexed() -> bool:
    """Is this tmux or screen, which leave pictures behind?"""
    is_inside = os.environ.get("TMUX") or os.environ.get("STY")
    return bool(is_inside) or _TERM_AS_GIVEN.startswith(("tmux", "screen"))


def clear_screen() -> None:
    """Wipe the screen and the scrollback. A terminal that obeys no escapes gets blank lines."""
    with suppress(OSError, RuntimeError):  # a signal may have come in the middle of a `print`
        sys.stdout.flush()
    if sys.platform == "win32":
        import subprocess

        # `cls` must read the console too, which the built-in `open` doesn't allow.
        console = os.open("CONOUT$", os.O_RDWR)
        subprocess.run("cls", shell=True, stdout=console, check=False)
        os.close(console)
    elif os.environ.get("TERM", "dumb") in ("dumb", ""):
        write_at_once("\n" * 61)
    else:
        write_at_once("\x1b[H\x1b[2J\x1b[3J")


def write_at_once(text: str) -> None:
    """Write to the terminal itself, which the output may reach only through `| tee`.

    It goes past Python's buffer, which a signal's handler can't use.
    """
    with suppress(OSError):  # the terminal may have gone
        if terminal := next(filter(is_terminal, (sys.stdout, sys.stderr, sys.stdin)), None):
            os.write(terminal.fileno(), text.encode())


def never_freeze() -> None:
    """Turn off Ctrl-S, which would stop the output with a hand on screen."""
    if sys.platform != "win32":
        import termios

        modes = termios.tcgetattr(sys.stdin)
        modes[0] &= ~termios.IXON
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
