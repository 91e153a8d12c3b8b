"""Playing a game, at the table or in lines. `Hotseat` decides for both. Its entry is a lesson."""

from core.rules.errors import GameError
from core.rules.messages import Message
from tui.features.table.coach import Coach
from tui.features.table.plain import play_in_words
from tui.features.table.screen import Table
from tui.kit.console import Console
from tui.kit.reader import Reader
from tui.kit.stack import App, Entry, Screen
from tui.language import worded
from tui.presentation.offers import Lesson
from tui.presentation.pages import Page


def lesson_entry(label: Message, detail: Message, lesson: Lesson) -> Entry:
    """A guided game, for the start menu."""

    def open_table(app: App) -> Screen:
        try:
            coach = Coach(app.presentation, lesson)
        except GameError as error:
            sorry = Page(worded(label), worded(error))
            return Reader(app, [sorry, *app.presentation.standard_pages(app.look)])
        return Table(app, coach.session(), coach=coach)

    def in_words(app: App, console: Console) -> None:
        coach = Coach(app.presentation, lesson)
        play_in_words(app, console, coach.session(), coach)

    return Entry(label, detail, open_table, in_words)
