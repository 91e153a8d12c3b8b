"""The start screen."""

from collections.abc import Callable
from functools import partial

from core.rules.errors import GameError
from core.storage import elsewhere
from tui.app.next_game import NO_WISHES, Wishes
from tui.app.setting_words import turned
from tui.app.stack import SMALLEST, App, Screen
from tui.app.start_menu import (
    BASICS,
    LESSON,
    NEW_GAME,
    RECORD,
    REPLAYS,
    RESUME,
    RULES,
    SETTINGS,
    Entry,
    start_menu,
)
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, spans_width
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import pad, width, wrap
from tui.input import keys
from tui.language import one_after_another, spoken, worded
from tui.locales import LOCALES
from tui.play.coach import Coach
from tui.presentation import bindings
from tui.presentation.commands import Command, Go
from tui.presentation.lesson import Lesson
from tui.presentation.pages import Page
from tui.screens.new_game import NewGame
from tui.screens.options import Options
from tui.screens.reader import Reader
from tui.screens.record import open_record
from tui.screens.saved import Replays, Resume
from tui.screens.table import Table

_BANNER_ROWS, _TALLEST_BANNER = 8, 16
_LABEL_COLUMNS, _BASICS_COLUMNS = 14, 50


def _lesson_table(lesson: Lesson, app: App) -> Screen:
    try:
        coach = Coach(app.presentation, lesson)
    except GameError as error:
        sorry = Page(worded(LESSON.label), worded(error))
        return Reader(app, [sorry, *app.presentation.standard_pages(app.look)])
    return Table(app, coach.session(), coach=coach)


def _rules(app: App) -> Screen:
    return Reader(app, app.presentation.standard_pages(app.look))


def _draw_languages(canvas: Canvas) -> None:
    """Each in its own words, for somebody who can't read the rest of the screen."""
    key, names = bindings.START.key(Command.LANGUAGE), [one.name for one in LOCALES.values()]
    x = canvas.area.width - 2 - sum(width(name) + 2 for name in names)
    x = canvas.write(x, 0, key, KEY)
    for locale in LOCALES.values():
        style = BOLD._replace(underline=True) if locale == spoken() else MUTED
        canvas.spots[locale.tag] = Rect(x + 2, 0, width(locale.name), 1)
        x = canvas.write(x + 2, 0, locale.name, style)


class Start(Screen):
    """The first screen: a picture, the basic things to do, and the rest in a quiet line."""

    def __init__(self, app: App, wishes: Wishes = NO_WISHES) -> None:
        super().__init__(app)
        screens: dict[Entry, Callable[[App], Screen]] = {
            NEW_GAME: partial(NewGame, wishes=wishes),
            RESUME: Resume,
            REPLAYS: Replays,
            RECORD: open_record,
            RULES: _rules,
            SETTINGS: Options,
        }
        self._screens = start_menu(
            app, screens, lambda lesson: partial(_lesson_table, lesson), lambda extra: extra.open
        )
        self._entries, self._cursor = list(self._screens), 0
        self._unlisted = elsewhere.notices(app.presentation.game)
        self._basics = sum(entry in BASICS for entry in self._entries)

    def draw(self, canvas: Canvas) -> None:
        presentation, look, window = self.app.presentation, self.app.look, canvas.area
        spare = (window.height - SMALLEST[1]) // 2 if look.chinese else 0  # words don't scale
        rows = min(_BANNER_ROWS + spare, window.width // 10, _TALLEST_BANNER)
        area = window.centred(SMALLEST[0], SMALLEST[1] + rows - _BANNER_ROWS + min(spare, 1))
        banner = Rect(0, area.y + 2, window.width, rows).centred(10 * rows, rows)
        presentation.board.banner(canvas, banner, look)
        y = banner.bottom + 1
        canvas.centre(area, y, presentation.full_title(look), BOLD)
        canvas.centre(area, y + 1, one_after_another(presentation.tagline))
        self._draw_basics(canvas, area.centred(_BASICS_COLUMNS, 1)._replace(y=y + 3))
        self._draw_the_rest(canvas, area, y + 4 + self._basics)
        self._draw_foot(canvas, area.inset(1, 0), area.bottom - 2)
        if look.chinese:
            _draw_languages(canvas)
        key_line(canvas, bindings.START.key_line(() if look.chinese else [Command.LANGUAGE]))

    def _draw_basics(self, canvas: Canvas, first_row: Rect) -> None:
        for number, (label, detail) in enumerate(self._entries[: self._basics]):
            row, here = first_row._replace(y=first_row.y + number), number == self._cursor
            spans = [
                (f"{keys.numbered(number)} ", KEY),
                (f" {pad(worded(label), _LABEL_COLUMNS)}", CURSOR if here else BOLD),
                (f"  {worded(detail)}", PLAIN if here else MUTED),
            ]
            canvas.spans(row.x, row.y, spans)
            canvas.spots[str(number)] = row

    def _draw_the_rest(self, canvas: Canvas, within: Rect, y: int) -> None:
        buttons = {
            number: [
                (keys.numbered(number), KEY._replace(bold=False)),
                (f" {worded(label)} ", CURSOR if number == self._cursor else MUTED),
            ]
            for number, (label, _) in enumerate(self._entries)
            if number >= self._basics
        }
        x = within.centred(sum(spans_width(spans) + 1 for spans in buttons.values()) - 2, 1).x
        for number, spans in buttons.items():
            canvas.spots[str(number)] = Rect(x, y, spans_width(spans), 1)
            x = canvas.spans(x, y, spans) + 1

    def _draw_foot(self, canvas: Canvas, within: Rect, last_row: int) -> None:
        """What is amiss, or else what a lesser entry under the cursor does, or the credit."""
        amiss = one_after_another(*self.app.notices, self.app.settings.fault, *self._unlisted)
        notice = wrap(amiss, within.width)
        lines = [*notice[:2], " ".join(notice[2:])] if notice[2:] else notice
        for y, line in enumerate(lines, last_row + 1 - len(lines)):
            canvas.centre(within, y, line, WARNING)
        if not notice:
            credit, detail = self.app.presentation.credit, self._entries[self._cursor].detail
            text, style = (credit, MUTED) if self._cursor < self._basics else (detail, PLAIN)
            canvas.centre(within, last_row - 1, one_after_another(text), style)

    def press(self, key: str) -> None:
        match bindings.START.action(key):
            case Go(_, by):
                self._cursor = (self._cursor + by) % len(self._entries)
            case Command.CHOOSE:
                self.click(str(self._cursor))
            case Command.NUMBERED if (number := keys.DIGITS.index(key)) < len(self._entries):
                self.click(str(number))
            case Command.LANGUAGE if self.app.look.chinese:
                self.click(turned(list(LOCALES), self.app.locale.tag, 1))
            case Command.HELP:
                self.app.open(_rules(self.app))
            case Command.QUIT:
                self.app.quit()

    def click(self, spot: str) -> None:
        if spot in LOCALES:
            self.app.change("locale", spot)
            return
        self._cursor = int(spot)
        self.app.open(self._screens[self._entries[self._cursor]](self.app))
