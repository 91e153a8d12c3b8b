"""The record: a list of the players, and beside it all about one of them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import partial

from core.learning.albums import albums_of
from core.learning.notebook import Notebook
from core.learning.past_games import past_games
from core.record import Career, Logged, Record
from core.rules.errors import LogError
from core.rules.messages import Message
from core.rules.setup import is_computer, name_key
from core.storage.listing import summaries, unread_lists
from core.storage.people import People
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import (
    Strip,
    heading_strip,
    height_of,
    key_line,
    line_strip,
    paragraph,
    stack,
    tabs,
)
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING, Style
from tui.drawing.text import clip, pad, pad_left, width, wrap
from tui.features.record.chart import draw_chart
from tui.features.record.words import (
    TITLE,
    RecordWords,
    Rival,
    no_record,
    periods,
    unreadable,
    wins_in_figures,
)
from tui.kit.form_screen import FormScreen
from tui.kit.people import PeopleForm, household_of
from tui.kit.reader import Reader
from tui.kit.stack import App, Screen
from tui.kit.waiting import Search, after_search
from tui.language import gettext, one_after_another, worded
from tui.presentation import bindings
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap

_WIDEST, _TALLEST, _LIST_COLUMNS, _NAME_COLUMNS = 130, 44, 27, 12
_PERIOD_SPOT, _PANE_SPOT = "period ", "pane "
_ROWS_FOR_BOTH, _GROWTH_ROWS, _TALLEST_CHART = 35, 14, 12
_SECONDS_A_LOOK = 0.25
_WON, _LOST = Style("leaf"), Style("red")


class _Request(Enum):
    PROGRESS = auto()
    NAMES = auto()


_KEYS = Keymap(
    bindings.ROWS._replace(short=Message("player")),
    Binding(bindings.ACROSS, short=Message("period"), sign="←→"),
    Binding({"p": _Request.PROGRESS}, short=Message("progress")),
    Binding({"a": Command.ALBUM}, short=Message("album")),
    Binding({"n": _Request.NAMES}, short=Message("names")),
    bindings.CHOOSE._replace(short=Message("details")),
    bindings.LEAVE,
)


def open_record(app: App) -> Screen:
    """The record, once the saved games have been looked through."""
    found = summaries(app.presentation.game)
    return after_search(app, TITLE, found, partial(RecordScreen, app))


class RecordScreen(Screen):
    """The players of all time, or of this month."""

    def __init__(self, app: App, found: Sequence[Logged | LogError]) -> None:
        super().__init__(app)
        self._logs = [one for one in found if isinstance(one, Logged)]
        self._unreadable = len(found) - len(self._logs)
        self._unlisted = one_after_another(*unread_lists(app.presentation.game))
        self._people = People()
        self._periods = periods()
        self._words, self._period, self._cursor = self._words_for(0), 0, 0
        self._shows_growth, game = False, app.presentation.game
        self._has_growth, self._notebook = bool(game.opening_chance), Notebook(game)
        games = self._words.record.games if self._has_growth else []
        self._reviews = Search(app, past_games(game, games) if games else ())
        self._is_reviewing, self._learnt = True, 0
        self.tick()

    def _words_for(self, period: int) -> RecordWords:
        record = Record(self._logs, month=self._periods[period][1], hidden=self._people.hidden)
        return RecordWords(record, self.app.presentation, self.app.look)

    def next_tick(self) -> float | None:
        return self.app.clock() + _SECONDS_A_LOOK if self._is_reviewing else None

    def tick(self) -> None:
        self._is_reviewing = not self._reviews.future.done()
        found = self._reviews.found if self._is_reviewing else self._reviews.stop()
        if len(found) != self._learnt:
            self._learnt = len(found)
            self._words.learn(found, self._notebook)

    def draw(self, canvas: Canvas) -> None:
        words = self._words
        self.draw_title(canvas, " · ".join([worded(TITLE), words.games()]))
        canvas.right(canvas.area.width - 1, 0, unreadable(self._unreadable), WARNING)
        area = canvas.area.inset(1, 1).below(1).centred(_WIDEST, _TALLEST)
        area = area._replace(height=area.height - len(wrap(self._unlisted, area.width)))
        paragraph(canvas, area._replace(y=area.bottom), self._unlisted, WARNING)
        columns = max(_LIST_COLUMNS, area.width // 4)
        labels = {f"{_PERIOD_SPOT}{n}": label for n, (label, _) in enumerate(self._periods)}
        tabs(canvas, area.x, area.y, labels, f"{_PERIOD_SPOT}{self._period}", MUTED)
        idle: list[Action] = [] if words.careers else [Go(Axis.DOWN, 1), Command.CHOOSE]
        if not (words.careers and self._has_growth) or area.height >= _ROWS_FOR_BOTH:
            idle.append(_Request.PROGRESS)
        if not self.app.presentation.album:
            idle.append(Command.ALBUM)
        if words.careers:
            self._draw_list(canvas, area.below(2)._replace(width=columns))
            self._draw_panes(canvas, area.after(columns + 2), words.careers[self._cursor])
        else:
            paragraph(canvas, area.below(2).after(1), no_record(words.record))
        other = Message("results") if self._shows_growth else None
        key_line(canvas, _KEYS.reworded(_Request.PROGRESS, short=other).key_line(idle))

    def _draw_panes(self, canvas: Canvas, area: Rect, career: Career) -> None:
        """The results over the progress, or in a low window one at a time."""
        if not self._has_growth:
            self._draw_career(canvas, area, career)
        elif area.height >= _ROWS_FOR_BOTH:
            upper = area._replace(height=area.height - _GROWTH_ROWS - 1)
            ends = self._draw_career(canvas, upper, career)
            self._draw_growth(canvas, area.below(ends + 1 - area.y), career)
        else:
            if self._shows_growth:
                canvas.write(area.x, area.y, clip(self._words.name(career), area.width), GOLD)
                self._draw_growth(canvas, area.below(2), career)
            else:
                self._draw_career(canvas, area, career)
            panes = {f"{_PANE_SPOT}0": gettext("Results"), f"{_PANE_SPOT}1": gettext("Progress")}
            x = area.right + 1 - sum(width(label) + 3 for label in panes.values())
            canvas.write(x - 1, area.y, " " * (area.right - x + 1))
            tabs(canvas, x, area.y, panes, f"{_PANE_SPOT}{self._shows_growth:d}", MUTED)

    def _draw_growth(self, canvas: Canvas, area: Rect, career: Career) -> None:
        growth, progress = self._words.growth(career), self._reviews.progress
        waiting = worded(progress.message()) if progress and self._is_reviewing else ""
        if is_computer(career.name):
            paragraph(canvas, area, gettext("Progress is kept for people only."), MUTED)
        elif not growth:
            paragraph(canvas, area, waiting, MUTED)
        else:
            texts = (growth.trend(), growth.costliest(), growth.practice())
            lines = [line_strip((line, PLAIN)) for text in texts for line in wrap(text, area.width)]
            rows = min(_TALLEST_CHART, area.height - len(lines) - 2)
            chart = Strip(rows, partial(draw_chart, growth.growth.games, growth.levels()))
            between = line_strip((waiting, MUTED))
            stack(canvas, area, [heading_strip(growth.title()), chart, between, *lines])

    def _draw_list(self, canvas: Canvas, area: Rect) -> None:
        careers, rows = self._words.careers, area.height - 2
        first = max(0, min(self._cursor - rows // 2, len(careers) - rows))
        shown, titles = careers[first : first + rows], (gettext("won"), gettext("of"))
        figures = [(wins_in_figures(one.wins), f"{one.games:,}") for one in shown]
        widths = [max(map(width, column)) for column in zip(titles, *figures, strict=True)]

        def line(name: str, pair: tuple[str, str]) -> str:
            ends = f" {pad_left(pair[0], widths[0])}  {pad_left(pair[1], widths[1])} "
            return f" {pad(name, area.width - width(ends) - 1)}{ends}"

        canvas.write(area.x, area.y, line("", titles), MUTED)
        for number, (career, pair) in enumerate(zip(shown, figures, strict=True), first):
            row = Rect(area.x, area.y + 1 + number - first, area.width, 1)
            style = CURSOR if number == self._cursor else PLAIN
            canvas.write(row.x, row.y, line(self._words.name(career), pair), style)
            canvas.spots[str(number)] = row
        if more := len(careers) - first - len(shown):
            text = "↓ " + gettext("{number} more", number=more)
            canvas.right(area.right, area.bottom - 1, text, KEY)

    def _draw_career(self, canvas: Canvas, area: Rect, career: Career) -> int:
        """Draw the results, with the best hand as large as may be. Gives the row after them."""
        hands = [Strip(0)]
        if career.best_hand:
            hands = list(self.app.presentation.board.scored_hand(career.best_hand, area.width))
        everybody = max(map(len, self._words.rivals(career).values()), default=0)
        ways = [
            *((hand, everybody, gap) for hand in hands for gap in (1, 0)),
            *((hands[-1], most, 0) for most in range(min(everybody, area.height), 0, -1)),
        ]
        for hand, most, gap in ways:
            parts = self._parts(career, area.width, hand, most)
            strips = [strip for part in parts for strip in (Strip(gap), *part)][1:]
            if height_of(strips) <= area.height:
                break
        return stack(canvas, area, strips).y

    def _parts(self, career: Career, columns: int, hand: Strip, most: int) -> Iterator[list[Strip]]:
        words = self._words
        texts = (words.results(career), words.streaks(career), words.best_against_the_house(career))
        yield [
            line_strip((clip(words.name(career), columns), GOLD)),
            *(line_strip((line, PLAIN)) for text in texts for line in wrap(text, columns)),
        ]
        for title, rivals in words.rivals(career).items():
            if more := len(rivals[most:]):
                title = " · ".join([title, gettext("{number} more", number=more)])
            yield [
                heading_strip(title),
                *(Strip(1, partial(_draw_rival, r)) for r in rivals[:most]),
            ]
        if career.best_hand:
            yield [heading_strip(words.best_hand(career)), hand]
            yield [heading_strip(words.patterns(career)), self._patterns(career, columns)]

    def _patterns(self, career: Career, columns: int) -> Strip:
        """The patterns made and not made, each with how often if there is room."""
        titles = {one: worded(title) for one, title in self.app.presentation.patterns.items()}
        by_length = sorted(titles, key=lambda one: width(titles[one]))
        for every, across in ((list(titles), 3), (by_length, 3), (list(titles), 2)):
            rows = -(-len(titles) // across)
            lists = [every[first : first + rows] for first in range(0, len(every), rows)]
            needs = [4 + max(width(titles[one]) for one in listed) for listed in lists]
            if sum(needs) <= columns:
                break
        is_roomy = columns // across > max(needs) + 5

        def draw(canvas: Canvas, area: Rect) -> None:
            x = area.x
            for listed, needed in zip(lists, needs, strict=True):
                for y, one in enumerate(listed, area.y):
                    times = career.album[one].times if one in career.album else 0
                    how_often = f" ×{times:,}" if is_roomy else ""
                    spans = [("★ ", GOLD), (titles[one], BOLD), (how_often, MUTED)]
                    canvas.spans(x, y, spans if times else [(f"· {titles[one]}", MUTED)])
                x += columns // across if is_roomy else needed

        return Strip(rows, draw)

    def press(self, key: str) -> None:
        careers = self._words.careers
        match _KEYS.action(key):
            case Go(Axis.ACROSS, by):
                self._show_period((self._period + by) % len(self._periods))
            case Go(_, by) if careers:
                self._cursor = (self._cursor + by) % len(careers)
            case Command.CHOOSE if careers:
                self.app.open(Reader(self.app, [self._words.page([careers[self._cursor]])]))
            case _Request.PROGRESS:
                self._shows_growth = not self._shows_growth
            case Command.ALBUM if offer := self.app.presentation.album:
                pointed = [one.name for one in careers[self._cursor :]][:1]
                albums = albums_of(self.app.presentation.game, self._logs, *pointed)
                self.app.open(offer.screen(self.app, albums))
            case _Request.NAMES:
                self.app.open(FormScreen(PeopleForm(self.app, household_of(self.app))))
            case Command.BACK:
                self._reviews.stop()
                self.app.close()
            case _:
                self.app.no_use_for(key)

    def come_back(self) -> None:
        people = People()
        if (people.renamed, people.hidden) != (self._people.renamed, self._people.hidden):
            self._reviews.stop()
            self.app.replace(open_record(self.app))

    def _show_period(self, period: int) -> None:
        """Switch to another period, keeping the cursor on its player if they are in it."""
        pointed = [name_key(one.name) for one in self._words.careers[self._cursor :]][:1]
        self._words, self._period = self._words_for(period), period
        self._words.learn(self._reviews.found, self._notebook)
        careers = enumerate(self._words.careers)
        self._cursor = next((n for n, one in careers if name_key(one.name) in pointed), 0)

    def click(self, spot: str) -> None:
        if spot.startswith(_PERIOD_SPOT):
            self._show_period(int(spot.removeprefix(_PERIOD_SPOT)))
        elif spot.startswith(_PANE_SPOT):
            self._shows_growth = spot.endswith("1")
        else:
            self._cursor = int(spot)


def _draw_rival(rival: Rival, canvas: Canvas, rect: Rect) -> None:
    """A bar of all their games: wins from the left, and the other's from the right."""
    name_columns, score_columns = max(_NAME_COLUMNS, rect.width // 5), 14
    x = canvas.write(rect.x, rect.y, pad(rival.name, name_columns))
    x = canvas.write(x, rect.y, pad_left(rival.score, score_columns), BOLD) + 2
    columns, rivalry = rect.right - x, rival.rivalry
    won = round(columns * rivalry.wins / rivalry.games)
    lost = round(columns * (rivalry.wins + rivalry.losses) / rivalry.games) - won
    bar = [("━" * won, _WON), ("·" * (columns - won - lost), MUTED), ("─" * lost, _LOST)]
    canvas.spans(x, rect.y, bar)
