"""Running an app on the real terminal."""

import sys

from tui.app.stack import App
from tui.terminal.support import NoTerminal, is_terminal


def require_terminal() -> None:
    """Raise NoTerminal, with the one sentence that says what to do instead."""
    try:
        if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
            raise NoTerminal("the table needs a terminal, not a pipe or a file")
        try:
            from tui.terminal import adapter
        except ImportError:
            package = " (pip install windows-curses)" if sys.platform == "win32" else ""
            raise NoTerminal(f"this Python has no curses{package}") from None
        adapter.check_usable()
    except NoTerminal as error:
        raise NoTerminal(f"{error}; add --plain to play in lines of text") from None


def run(app: App) -> None:
    from tui.terminal import adapter

    with adapter.opened() as terminal:
        while app.screens:
            terminal.use_mouse(app.uses_mouse)
            terminal.show(app.frame(*terminal.size()))
            app.handle(terminal.read(app.timeout(), typing=app.screens[-1].takes_text))
