"""Asking in plain mode whose progress it is to be."""

from collections.abc import Sequence

from core.rules.errors import GameError
from tui.app.learners import WHO, read_name
from tui.app.stack import Dialogue
from tui.language import gettext, one_after_another, worded
from tui.plain.console import numbered
from tui.presentation.voice import Look, name_without_a_seat


def ask_who(console: Dialogue, names: Sequence[str], look: Look) -> str | None:
    """One of these names, or a new one. None for an empty line."""
    how = gettext("Type a number, or another name. An empty line goes back.")
    console.say(one_after_another(WHO, how))
    console.number(name_without_a_seat(name, look.charset) for name in names)
    while line := console.ask("> "):
        if (number := numbered(line, len(names))) is not None:
            return names[number]
        if line.isdecimal():
            console.refuse(gettext("Type a number from 1 to {last}.", last=len(names)))
            continue
        try:
            return read_name(line)
        except GameError as error:
            console.refuse(worded(error))
    return None
