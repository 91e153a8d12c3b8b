"""Lines of text on the standard streams."""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from io import TextIOWrapper

from core.log.decoding import LONGEST_LINE
from core.rules.errors import GameError
from core.rules.words import printable
from tui.drawing.text import ASCII, FULL, in_charset
from tui.terminal.support import is_terminal, speaks_utf8


def prepare_streams() -> None:
    """No text can then fail to be written or read, whatever the locale."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A pipe carries logs and JSON, which are UTF-8 everywhere.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(newline=None)


def read_line() -> str | None:
    """None at the end of the input."""
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if len(line) == LONGEST_LINE:
        raise GameError("a line of input is over 64 kB, far longer than any move")
    return line.removeprefix("\ufeff").strip() if line else None


def complain(message: str, keywords: Mapping[int, str] = {}) -> None:
    if sys.stderr is None:
        return
    if not speaks_utf8(sys.stderr):
        message = in_charset(message.translate(keywords), ASCII)
    with suppress(OSError):  # there is nowhere left to say so
        print(printable(message), file=sys.stderr, flush=True)


def say(line: str = "", charset: str = FULL) -> None:
    print(in_charset(line, charset))


def say_json(value: object) -> None:
    text = json.dumps(value, ensure_ascii=not speaks_utf8(sys.stdout))
    if not text.isprintable():  # json itself lets C1 controls and lone surrogates through
        text = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    print(text.replace("\x7f", "\\u007f"))


def progress(text: str) -> None:
    """A line that the next one overwrites, for a person who is waiting. Empty to wipe it."""
    if is_terminal(sys.stderr):
        print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)
