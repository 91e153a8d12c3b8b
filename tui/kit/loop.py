"""Running an app on the real terminal."""

import os
import sys

from core.rules.messages import Message, sentences
from tui.kit.stack import App
from tui.terminal.support import NoTerminal, is_terminal


def require_terminal() -> None:
    """Raise NoTerminal, saying what to do instead, unless the table can be drawn here."""
    try:
        if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
            raise NoTerminal(Message("The table needs a terminal, not a pipe or a file."))
        try:
            from tui.terminal.opening import check_usable
        except ImportError:
            raise NoTerminal(_no_curses()) from None
        check_usable()
    except NoTerminal as error:
        advice = Message("Add --plain to play in lines of text.")
        raise NoTerminal(sentences(error.message, advice)) from None


def _no_curses() -> Message:
    missing = Message("This Python has no curses.")
    if os.name != "nt":
        return missing
    remedy = Message("'pip install windows-curses' adds it, unless Python is too new or for ARM.")
    return sentences(missing, remedy)


def run(app: App) -> None:
    """Draw, wait for an event and handle it, until the last screen has closed."""
    from tui.terminal.opening import opened

    sys.setswitchinterval(0.001)  # or each write would wait 5 ms for work in the background
    with opened() as terminal:
        app.has_colour = terminal.has_colour
        while app.screens:
            terminal.use_mouse(app.uses_mouse)
            app.has_pixels = terminal.use_pictures(app.pictures)
            terminal.show(app.frame(*terminal.size()))
            app.handle(terminal.read(app.timeout(), typing=app.screens[-1].takes_text))
