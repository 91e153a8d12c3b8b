"""Plain mode from its beginning to its end."""

from contextlib import nullcontext, suppress

from core.rules.errors import GameError
from core.storage.session import Session
from tui.features.new_game import seat_for_a_script
from tui.features.start import entries
from tui.features.table.plain import play_in_words
from tui.kit.console import Console, in_a_line
from tui.kit.stack import App, Entry
from tui.language import gettext, one_after_another, worded
from tui.terminal.lines import guarded


def run_in_words(app: App, session: Session | None) -> None:
    """Play this game, or else begin at the start menu. A script is asked only for the players."""
    console = Console(app.look)
    guard = guarded(lambda: console.in_front.shows_a_secret(), lambda: console.in_front.prompt)
    with guard if console.attended else nullcontext(), suppress(EOFError):
        if not (session or console.attended):
            session = seat_for_a_script(app, console)
        play_in_words(app, console, session)
        while True:
            try:
                _chosen_entry(app, console).in_words(app, console)
            except GameError as error:
                console.refuse(app.presentation.spell(worded(error), app.look))


def _chosen_entry(app: App, console: Console) -> Entry:
    presentation, menu = app.presentation, entries(app)
    about = one_after_another(presentation.tagline, presentation.credit)
    console.say(in_a_line(worded(presentation.title), about))
    words = [(worded(entry.label), worded(entry.detail)) for entry in menu]
    return menu[console.pick(gettext("What would you like to do?"), words) or 0]
