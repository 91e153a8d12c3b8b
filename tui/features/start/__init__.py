"""The start menu, on which every other feature has its entry."""

from core.rules.messages import Message
from tui.features.new_game import NEW_GAME
from tui.features.record import RECORD
from tui.features.saved import REPLAYS, RESUME, REVIEWS, SHARE, TIDY
from tui.features.settings import LANGUAGE, SETTINGS
from tui.features.table import lesson_entry
from tui.features.table.plain import QUIT
from tui.kit.console import Console
from tui.kit.reader import Reader
from tui.kit.stack import App, Entry, Screen


def open_rules(app: App) -> Screen:
    """The rules as they are outside any one game."""
    return Reader(app, app.presentation.standard_pages(app.look))


def _show_rules(app: App, console: Console) -> None:
    for page in app.presentation.standard_pages(app.look):
        console.show(page)


def entries(app: App) -> list[Entry]:
    """The whole menu in its order: the basics, the game's own, the rest, and plain mode's."""
    how_to_play = Message("How to play"), Message("Learn in a short guided game.")
    lesson = app.presentation.lesson
    menu = [
        NEW_GAME,
        lesson and lesson_entry(*how_to_play, lesson)._replace(is_basic=True),
        RESUME,
        REPLAYS,
        *app.own_entries,
        RECORD,
        Entry(Message("Rules"), Message("Read them all, in a few pages."), open_rules, _show_rules),
        SETTINGS,
        REVIEWS if app.presentation.game.review else None,
        TIDY,
        SHARE,
        LANGUAGE if app.look.chinese else None,
        QUIT,
    ]
    return [entry for entry in menu if entry]
