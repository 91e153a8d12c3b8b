"""Lines of text on the standard streams."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from typing import TypeVar

from core.log.decoding import LONGEST_LINE
from core.rules.errors import Fault, GameError, LogError
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.words import printable
from core.storage.listing import Progress, unread_lists
from tui.drawing.text import ASCII, FULL, in_charset, pad, width
from tui.language import worded
from tui.terminal.support import is_terminal, speaks_utf8

Found = TypeVar("Found")


def prepare_streams() -> None:
    """Set the standard streams so that no text can fail on them, whatever the locale."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A pipe carries logs and JSON, which are UTF-8 everywhere.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(newline=None)


def read_line() -> str | None:
    """The next line of standard input, or None at its end."""
    line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if len(line) == LONGEST_LINE:
        raise GameError(Message("A line of input is over 64 kB, far longer than any move."))
    return line.removeprefix("\ufeff").strip() if line else None


def ask(prompt: str) -> str:
    """The line that is typed after a prompt. Raises EOFError at the end of the input."""
    print(prompt, end="", flush=True)
    line = read_line()
    if line is None or not is_terminal(sys.stdin):
        print()
    if line is None:
        raise EOFError
    return line


def complain(fault: str | Message | Fault, keywords: Mapping[int, str] = {}) -> None:
    """Write a line to standard error. The keywords stand in for Chinese where it can't be shown."""
    message = fault if isinstance(fault, str) else worded(fault)
    if sys.stderr is None:
        return
    if not speaks_utf8(sys.stderr):
        message = in_charset(message.translate(keywords), ASCII)
    with suppress(OSError):  # there is nowhere left to say so
        print(printable(message), file=sys.stderr, flush=True)


def pass_over(unreadable: LogError, keywords: Mapping[int, str]) -> None:
    """Say that a saved game is being left out, and why."""
    passing = Message("Passing over a log that can't be read.")
    complain(sentences(passing, unreadable.message), keywords)


def warn_of_unlisted_games(game: AnyGame) -> None:
    """Say why games may be missing from a list or the record, or be under former names."""
    for notice in unread_lists(game):
        complain(notice)


def say(line: str = "", charset: str = FULL) -> None:
    """Print a line that a terminal can only show, never obey."""
    print(in_charset(line, charset))


def say_json(value: object) -> None:
    """Print one line of JSON, with every control character escaped."""
    text = json.dumps(value, ensure_ascii=not speaks_utf8(sys.stdout))
    if not text.isprintable():  # json itself lets DEL, C1 controls and lone surrogates through
        text = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)
    print(text)


def progress(text: str) -> None:
    """A line that the next one overwrites, for a person who is waiting. Empty to wipe it."""
    if is_terminal(sys.stderr):
        print(f"\r{pad(text, max(60, width(text)))}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def reporting(under_way: Callable[[float], str]) -> Iterator[Callable[[float], None]]:
    """Gives what slow work calls with the share that is done, to show that in these words."""
    shown = ""

    def show(share: float) -> None:
        nonlocal shown
        if (text := under_way(share)) != shown:
            progress(shown := text)

    try:
        yield show
    finally:
        progress("")


def showing_progress(finding: Iterable[Found | Progress]) -> Iterator[Found]:
    """What a search finds. How far it has got is shown meanwhile."""
    is_shown = False
    for one in finding:
        if isinstance(one, Progress):
            progress(worded(one.message()))
            is_shown = True
            continue
        if is_shown:
            progress("")
        is_shown = False
        yield one
