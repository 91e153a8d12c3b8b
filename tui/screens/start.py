"""The start screen."""

from functools import partial

from core.rules.errors import GameError
from tui.app.next_game import NO_WISHES, Wishes
from tui.app.setting_words import turned
from tui.app.stack import App, Extra, Screen
from tui.app.start_menu import LESSON, NEW_GAME, RECORD, REPLAYS, RESUME, RULES, SETTINGS
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import pad, width, wrap
from tui.input import keys
from tui.language import one_after_another, spoken, worded
from tui.locales import LOCALES
from tui.play.coach import Coach
from tui.presentation import bindings
from tui.presentation.commands import Axis, Command, Go
from tui.presentation.lesson import Lesson
from tui.presentation.pages import Page
from tui.screens.new_game import NewGame
from tui.screens.options import Options
from tui.screens.reader import Reader
from tui.screens.record import open_record
from tui.screens.saved import Replays, Resume
from tui.screens.table import Table

_BANNER_ROWS = 8
_ENTRY_ROWS = 7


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
    """The first screen: a picture, and a short list of things to do."""

    def __init__(self, app: App, wishes: Wishes = NO_WISHES) -> None:
        super().__init__(app)
        lesson = app.presentation.lesson
        self._entries = [
            Extra(*NEW_GAME, partial(NewGame, wishes=wishes)),
            *([Extra(*LESSON, partial(_lesson_table, lesson))] if lesson else []),
            Extra(*RESUME, Resume),
            Extra(*REPLAYS, Replays),
            *(extra for extra in app.extras if not extra.comes_last),
            Extra(*RULES, _rules),
            Extra(*SETTINGS, Options),
            *(
                Extra(label, detail, partial(_lesson_table, further))
                for label, detail, further in app.presentation.further_lessons
            ),
            Extra(*RECORD, open_record),
            *(extra for extra in app.extras if extra.comes_last),
        ]
        self._cursor, self._rows_of_entries = 0, len(self._entries)

    def draw(self, canvas: Canvas) -> None:
        presentation, look = self.app.presentation, self.app.look
        rows = min(_BANNER_ROWS + (canvas.area.height - 24) // 2, canvas.area.width // 10, 16)
        height, more = 24 + rows - _BANNER_ROWS, max(0, len(self._entries) - _ENTRY_ROWS)
        is_one_column = height + more <= canvas.area.height
        area = canvas.area.centred(80, height + more * is_one_column)
        banner = Rect(0, area.y + 1, canvas.area.width, rows).centred(10 * rows, rows)
        presentation.board.banner(canvas, banner, look)
        y = area.y + rows + 2
        canvas.centre(area, y, presentation.full_title(look), BOLD)
        canvas.centre(area, y + 1, one_after_another(presentation.tagline))
        self._draw_entries(canvas, area.below(y + 3 - area.y), is_one_column)
        notice = wrap(one_after_another(*self.app.notices, self.app.settings.fault), area.width - 2)
        lines = [*notice[:2], " ".join(notice[2:])] if notice[2:] else ["", *notice]
        for y, line in enumerate(
            lines if notice else ["", one_after_another(presentation.credit)], area.bottom - 4
        ):
            canvas.centre(area.inset(1, 0), y, line, WARNING if notice else MUTED)
        if look.chinese:
            _draw_languages(canvas)
        key_line(canvas, bindings.START.key_line(() if look.chinese else [Command.LANGUAGE]))

    def _draw_entries(self, canvas: Canvas, area: Rect, is_one_column: bool) -> None:
        """Each with its detail beside it, or else in two columns over that of the cursor's."""
        rows = self._rows_of_entries = -(-len(self._entries) // (1 if is_one_column else 2))
        left, columns = (16, 50) if is_one_column else (20, 22)
        for number, entry in enumerate(self._entries):
            (column, line), here = divmod(number, rows), number == self._cursor
            row = Rect(area.x + left + column * columns, area.y + line, columns, 1)
            spans = [
                (f"{keys.numbered(number)} ", KEY),
                (f" {pad(worded(entry.label), 14)}", CURSOR if here else PLAIN),
                (f"  {worded(entry.detail)}" * is_one_column, PLAIN if here else MUTED),
            ]
            canvas.spans(row.x, row.y, spans)
            canvas.spots[str(number)] = row
        if not is_one_column:
            canvas.centre(area, area.y + rows + 1, worded(self._entries[self._cursor].detail))

    def press(self, key: str) -> None:
        match bindings.START.action(key):
            case Go(Axis.ACROSS, by):
                self._cursor = (self._cursor + by * self._rows_of_entries) % len(self._entries)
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
        self.app.open(self._entries[self._cursor].open(self.app))
