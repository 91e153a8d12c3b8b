"""Plain mode's lines, out and in."""

import shutil
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import TypeVar

from core.rules.errors import GameError
from core.rules.messages import Message
from core.rules.words import named_by, narrow
from tui.drawing.text import in_charset, wrap
from tui.kit.streams import ask, complain, say
from tui.language import gettext, labelled, worded
from tui.presentation.pages import Page, laid_out
from tui.presentation.voice import Look
from tui.terminal.inbox import Echo
from tui.terminal.lines import drop_what_came_with_it
from tui.terminal.support import is_terminal

Answer = TypeVar("Answer")


class Console:
    """Says and asks in characters that the terminal has. A person is there if it is `attended`."""

    def __init__(self, look: Look, *, asks: bool = True) -> None:
        """If it never `asks`, a person is there when the output is a terminal."""
        self.look, self.attended = look, is_terminal(sys.stdin if asks else sys.stdout)
        self.prompt = ""
        """The last one, to be shown again after Ctrl-Z."""
        self.in_front = self
        """The console that is asking: this one, or a table's while a game is played."""

    def say(self, line: str = "", indent: int = 0) -> None:
        """Print a line, wrapped for a person. `indent` is for the lines that it runs on to."""
        columns = shutil.get_terminal_size().columns - 1 - indent
        lines = wrap(line, columns) if self.attended else []
        margin = line[: len(line) - len(line.lstrip())]
        say(margin + lines[0] if lines[1:] else line, self.look.charset)
        for part in lines[1:]:
            say(" " * indent + part, self.look.charset)

    def show(self, page: Page) -> None:
        """Print a page."""
        for line, _ in laid_out(page.text, 79):
            self.say(line)

    def number(self, entries: Iterable[str]) -> None:
        """Print a list that is answered by number."""
        for number, entry in enumerate(entries, 1):
            self.say(f"  {number}. {entry}", indent=5)

    def ask(self, prompt: str) -> str:
        """The line typed after a prompt. Raises EOFError at the end of the input.

        At a terminal, lines that arrive together are a stray paste, or out of step.
        """
        self.prompt = in_charset(prompt, self.look.charset)
        line = ask(self.prompt)
        while self.attended and drop_what_came_with_it():
            self.say()
            self.say(gettext("Lines that come together are ignored. Type one at a time."))
            line = ask(self.prompt)
        return line

    def shows_a_secret(self) -> bool:
        """Is a hand on the screen, or in its scrollback?"""
        return False

    def ask_afresh(self, prompt: str) -> str:
        """Ask, ignoring a doubled or held Enter left over from the last answer."""
        echo = Echo()
        echo.expect(time.monotonic())
        line = self.ask(prompt + " ")
        while not line and echo.heard(time.monotonic()):
            line = self.ask(gettext("Enter once more, when you are ready.") + " ")
        return line

    def pick(self, question: str, entries: Sequence[tuple[str, str]]) -> int | None:
        """Which of these labels, each with its detail, is chosen. None for an empty line."""
        self.say(question)
        self.number(starmap(in_a_line, entries))
        labels = [label for label, _ in entries]
        return self.insist("> ", lambda line: chosen_by(line, labels) if line else None)

    def insist(self, prompt: str, take: Callable[[str], Answer]) -> Answer:
        """Ask until a line is taken, and say why each other one was not."""
        while True:
            try:
                return take(self.ask(prompt))
            except GameError as error:
                self.refuse(worded(error))

    def refuse(self, reason: str) -> None:
        """Say why a line was not taken."""
        sys.stdout.flush()
        complain(in_charset(reason, self.look.charset))


def numbered(line: str, entries: int) -> int | None:
    """The entry of a numbered list that a line names, counted from 0."""
    return {str(number + 1): number for number in range(entries)}.get(narrow(line).strip())


def chosen_by(line: str, labels: Sequence[str]) -> int:
    """The same, by its number or its label. Raises GameError."""
    if len(fitting := named_by(line, labels)) == 1:
        return fitting[0]
    if (number := numbered(line, len(labels))) is not None:
        return number
    if fitting:
        raise GameError(Message("That fits several choices. Type the number of one."))
    raise GameError(Message("Type a number from 1 to {last}.", last=len(labels)))


def in_a_line(label: str, detail: str) -> str:
    """An entry of a list, with its detail if it has one."""
    return labelled(label, detail) if detail else label
