"""A screen of rows, each of which can be changed or chosen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from core.rules.errors import GameError
from core.rules.messages import Message
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import KeyHelp, key_line, paragraph
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import clip, wrap
from tui.input import keys
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.commands import Action, Axis, Command, Go

_COLUMNS, _LABEL_COLUMNS, _ASIDE_COLUMNS = 76, 18, 72
_TALLEST, _NOTE_ROWS = 34, 4
_ARROWS = {"‹": -1, "›": 1}


class Row(NamedTuple):
    """One line of a form: a value that can be changed, one of a few to choose, or a button."""

    label: str
    value: str = ""
    note: str = ""
    turn: Callable[[int], None] | None = None
    """Changes the value, by -1 or 1."""
    enter: Callable[[], None] | None = None
    """By default Enter turns the value on."""
    type: Callable[[str], None] | None = None
    """Adds text to the value."""
    erase: Callable[[], None] | None = None
    gap_above: bool = False
    aside: str = ""
    """Unlike the note, it shows wherever the cursor is."""
    options: Sequence[Span] = ()
    """Lines under the note, on the values that the row can have."""
    is_chosen: bool | None = None
    """For one of a few, of which one is chosen."""
    detail: str = ""
    """A few words at the end of the line."""

    @property
    def height(self) -> int:
        """With its gap and its aside."""
        return self.gap_above + 1 + len(wrap(self.aside, _ASIDE_COLUMNS))


class Form(Screen):
    """A screen of rows, with a cursor on one of them. All but the last scroll, if they must."""

    title: Message
    clicks_repeat = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cursor = self._top = 0
        self.complaint: Message | GameError | None = None

    def rows(self) -> list[Row]:
        """The rows as they stand now."""
        raise NotImplementedError

    def draw_below(self, canvas: Canvas, area: Rect) -> None:
        """Draw whatever else the screen shows, under the rows."""

    @property
    def takes_text(self) -> bool:
        return self.rows()[self.cursor].type is not None

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, worded(self.title))
        area = canvas.area.centred(_COLUMNS, _TALLEST).inset(0, 1).below(1)
        rows = self.rows()
        spare = area.height - _NOTE_ROWS - sum(row.height for row in rows)
        if spare >= 0:
            self._top = 0
            y = self._draw_rows(canvas, area, rows, range(len(rows))) + (spare > 0)
        else:
            y = area.bottom - _NOTE_ROWS
            self._draw_scrolling(canvas, area._replace(height=y - 1 - area.y), rows)
        current = rows[self.cursor]
        note_area = Rect(area.x + 2, y, area.width - 2, _NOTE_ROWS)
        note = self.complaint or self.app.settings.fault
        text, style = (worded(note), WARNING) if note else (current.note, PLAIN)
        under = note_area.y + paragraph(canvas, note_area, text, style)
        for line, (option, style) in enumerate(() if note else current.options, under):
            canvas.write(note_area.x + 2, line, option, style)
        self.draw_below(canvas, area.below(y + _NOTE_ROWS - 1 - area.y))
        key_line(canvas, _keys_on(current))

    def _draw_rows(self, canvas: Canvas, area: Rect, rows: Sequence[Row], shown: range) -> int:
        y = area.y
        for number in shown:
            row = rows[number]
            y += row.gap_above
            self._draw_row(canvas, Rect(area.x, y, area.width, 1), row, number)
            aside = Rect(area.x + 4, y + 1, _ASIDE_COLUMNS, row.height)
            y += 1 + paragraph(canvas, aside, row.aside, MUTED)
        return y

    def _draw_scrolling(self, canvas: Canvas, window: Rect, rows: Sequence[Row]) -> None:
        """The rows around the cursor, and the last one on a line under them."""
        last = len(rows) - 1

        def fit(first: int, stop: int) -> bool:
            return sum(row.height for row in rows[first:stop]) <= window.height

        self._top = min(self._top, self.cursor)
        while self._top and fit(self._top - 1, last):
            self._top -= 1
        while self.cursor < last and not fit(self._top, self.cursor + 1):
            self._top += 1
        stop = max(stop for stop in range(last + 1) if fit(self._top, stop))
        self._draw_rows(canvas, window, rows, range(self._top, stop))
        foot = window._replace(y=window.bottom, height=1)
        end = self._draw_row(canvas, foot, rows[last], last)
        canvas.write(end + 1, foot.y, "─" * (foot.right - end - 1), MUTED)
        canvas.spots[str(last)] = foot._replace(width=end - foot.x)
        for sign, hidden, y in (("↑", self._top - 1, window.y - 1), ("↓", stop, foot.y)):
            if 0 <= hidden < last:
                label = f" {sign} " + gettext("more")
                canvas.right(window.right, y, label, KEY)
                canvas.spots[f"{hidden} {sign}"] = Rect(window.right - 8, y, 8, 1)

    def _draw_row(self, canvas: Canvas, rect: Rect, row: Row, number: int) -> int:
        """Gives the column after it."""
        here = number == self.cursor
        canvas.spots[str(number)] = rect
        x = canvas.write(rect.x, rect.y, "▶ " if here else "  ", KEY)
        values_at = x + _LABEL_COLUMNS
        if row.is_chosen is not None:
            x = canvas.write(
                x, rect.y, "● " if row.is_chosen else "○ ", GOLD if row.is_chosen else MUTED
            )
            end = canvas.write(
                x, rect.y, row.label, CURSOR if here else BOLD if row.is_chosen else PLAIN
            )
        elif not row.value:
            end = canvas.write(x, rect.y, f"[ {row.label} ]", CURSOR if here else BOLD)
        else:
            canvas.write(x, rect.y, clip(row.label, _LABEL_COLUMNS - 1), BOLD if here else PLAIN)
            value = clip(row.value, rect.right - values_at - 4)
            back, on = _ARROWS if row.turn else "  "
            style = CURSOR._replace(has_caret=bool(row.type)) if here else PLAIN
            spans = [(back, MUTED), (f" {value} ", style), (on, MUTED)]
            end = canvas.spans(values_at, rect.y, spans)
            for arrow, column in zip(_ARROWS, (values_at, end - 1), strict=True):
                canvas.spots[f"{number} {arrow}"] = Rect(column - 1, rect.y, 3, 1)
        x = max(end + 2, values_at)
        detail, style = clip(row.detail, rect.right - x), PLAIN if row.is_chosen else MUTED
        return canvas.write(x, rect.y, detail, style) if detail else end

    def press(self, key: str) -> None:
        row, self.complaint = self.rows()[self.cursor], None
        if row.type and keys.is_character(key):
            row.type(key)
            return
        match bindings.FORM.action(key):
            case Command.BACK:
                self.app.close()
            case Command.CHOOSE if row.enter:
                row.enter()
            case Command.CHOOSE | Command.CHANGE:
                self._choose(row)
            case Go(Axis.DOWN, by):
                self.move_to(self.cursor + by)
            case Go(Axis.WHOLE, by):
                self.move_to(min(0, -by))
            case Go(Axis.ACROSS, by) if row.turn:
                row.turn(by)
            case Command.ERASE if row.erase:
                row.erase()

    def paste(self, text: str) -> None:
        row, self.complaint = self.rows()[self.cursor], None
        if row.type:
            row.type(text)

    def move_to(self, row: int) -> None:
        """Put the cursor on a row, coming round at the ends."""
        self.cursor = row % len(self.rows())

    def click(self, spot: str) -> None:
        number, _, arrow = spot.partition(" ")
        was_there, self.complaint = self.cursor == int(number), None
        self.move_to(int(number))
        row = self.rows()[self.cursor]
        if arrow in _ARROWS and row.turn:
            row.turn(_ARROWS[arrow])
        elif not arrow and (was_there or not row.type):
            self._choose(row)

    @staticmethod
    def _choose(row: Row) -> None:
        if row.turn:
            row.turn(1)
        elif row.enter:
            row.enter()


def _keys_on(row: Row) -> Iterator[KeyHelp]:
    keymap, idle = bindings.FORM, list[Action]()
    if row.turn and row.enter:
        keymap = keymap.reworded(Command.CHOOSE, short=Message("next"))
    if not row.turn:
        idle.append(Go(Axis.ACROSS, 1))
    if not row.type:
        idle.append(Command.ERASE)
    return keymap.key_line(idle)
