"""The start screen."""

from collections.abc import Sequence
from functools import partial

from core.rules.errors import MoveError
from core.rules.words import sentence
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import pad, wrap
from tui.input import keys
from tui.play.coach import Coach
from tui.presentation.presentation import Extra, Lesson, Page
from tui.screens.new_game import NewGame
from tui.screens.options import Options
from tui.screens.reader import Reader
from tui.screens.saved import SavedGames
from tui.screens.table import Table

_BANNER_ROWS = 8


def _lesson_table(lesson: Lesson, app: App) -> Screen:
    try:
        coach = Coach(app.presentation, lesson)
    except MoveError:
        sorry = "The lesson doesn't fit the card data, which has been changed. The rules follow."
        return Reader(app, [Page("How to play", sorry), *app.presentation.pages(app.look)])
    return Table(app, coach.session(), coach=coach)


def _rules(app: App) -> Screen:
    return Reader(app, app.presentation.pages(app.look))


class Start(Screen):
    def __init__(self, app: App, variants: Sequence[str] = ()) -> None:
        super().__init__(app)
        lesson = app.presentation.lesson
        self._entries = [
            Extra("New game", "choose players and variants", partial(NewGame, variants=variants)),
            *(
                [Extra("How to play", "a short guided game", partial(_lesson_table, lesson))]
                if lesson
                else []
            ),
            Extra("Resume", "go on with an unfinished game", partial(SavedGames, resuming=True)),
            Extra("Replays", "watch a saved game", partial(SavedGames, resuming=False)),
            *app.presentation.extras,
            Extra("Rules", "all of them, in a few pages", _rules),
            Extra("Settings", "display, hands, motion, mouse", Options),
        ]
        self._cursor = 0

    def draw(self, canvas: Canvas) -> None:
        presentation, look = self.app.presentation, self.app.look
        area = canvas.area.centred(80, 24)
        presentation.board.banner(canvas, Rect(area.x, area.y + 1, area.width, _BANNER_ROWS), look)
        y = area.y + _BANNER_ROWS + 2
        canvas.centre(area, y, presentation.full_title(look), BOLD)
        canvas.centre(area, y + 1, presentation.tagline)
        for number, entry in enumerate(self._entries):
            row, here = Rect(area.x + 16, y + 3 + number, 50, 1), number == self._cursor
            spans = [
                (f"{keys.numbered(number)} ", KEY),
                (f" {pad(entry.label, 13)}", CURSOR if here else PLAIN),
                (f"  {entry.detail}", PLAIN if here else MUTED),
            ]
            canvas.spans(row.x, row.y, spans)
            canvas.spots[str(number)] = row
        notice = wrap(" ".join(map(sentence, self.app.notices)), area.width - 2)
        lines = [*notice[:2], " ".join(notice[2:])] if notice[2:] else ["", *notice]
        for y, line in enumerate(lines if notice else ["", presentation.credit], area.bottom - 4):
            canvas.centre(area.inset(1, 0), y, line, WARNING if notice else MUTED)
        key_line(
            canvas,
            [("↑↓", "move"), (keys.ENTER, "choose"), (keys.HELP, "rules"), (keys.QUIT, "quit")],
        )

    def press(self, key: str) -> None:
        numbers = [keys.numbered(number) for number in range(len(self._entries))]
        if key in (keys.UP, keys.DOWN, keys.TAB):
            self._cursor = (self._cursor + (-1 if key == keys.UP else 1)) % len(self._entries)
        elif key == keys.ENTER or key in numbers:
            self.click(str(numbers.index(key) if key in numbers else self._cursor))
        elif key == keys.HELP:
            self.app.open(_rules(self.app))
        elif key == keys.QUIT:
            self.app.quit()

    def click(self, spot: str) -> None:
        self._cursor = int(spot)
        self.app.open(self._entries[self._cursor].open(self.app))
