"""Any form as a screen of rows, with a cursor on one of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from core.rules.errors import GameError
from core.rules.messages import Message
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import KeyHelp, key_line, paragraph
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING
from tui.drawing.text import clip, wrap
from tui.kit.form import Finished, Form, Row
from tui.kit.prompt import extended, tail
from tui.kit.stack import Screen
from tui.language import gettext, worded
from tui.presentation import bindings
from tui.presentation.keymap import Action, Axis, Binding, Command, Go, Keymap
from tui.terminal import keys

_COLUMNS, _LABEL_COLUMNS, _ASIDE_COLUMNS, _TEXT_COLUMNS = 76, 18, 72, 44
_TALLEST, _NOTE_ROWS, _MOST_DIGITS = 34, 4, 6
_ARROWS = {"‹": -1, "›": 1}


_KEYS = Keymap(
    bindings.ROWS,
    Binding(bindings.ACROSS, short=Message("change"), sign="←→"),
    Binding({keys.BACKSPACE: Command.ERASE}, short=Message("type a name"), sign="a-z"),
    Binding(
        dict.fromkeys(keys.DIGITS, Command.NUMBERED), short=Message("type a number"), sign="0-9"
    ),
    Binding({keys.SPACE: Command.CHANGE}),
    Binding(bindings.ENDS),
    bindings.CHOOSE,
    bindings.LEAVE,
)


class FormScreen(Screen):
    """Any form, as a screen. `then` makes the next screen from the form's result."""

    clicks_repeat = True

    def __init__(self, form: Form, then: Callable[[Any], Screen] | None = None) -> None:
        super().__init__(form.app)
        self.form, self._then, self._top = form, then, 0
        self._complaint: Message | None = form.notice
        self._digits = ""
        """Of a number that is being typed. Any other key, or a click, takes it."""
        self.cursor = 0
        self._move_to(form.first_row)

    @property
    def _row(self) -> Row:
        return self.form.rows()[self.cursor]

    @property
    def takes_text(self) -> bool:
        return self._row.text is not None

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, self.form.heading())
        area = canvas.area.centred(_COLUMNS, _TALLEST).inset(0, 1).below(1)
        rows = self.form.rows()
        spare = area.height - _NOTE_ROWS - sum(map(_height, rows))
        if spare >= 0:
            self._top = 0
            y = self._draw_rows(canvas, area, rows, range(len(rows))) + (spare > 0)
        else:
            y = area.bottom - _NOTE_ROWS
            self._draw_scrolling(canvas, area._replace(height=y - 1 - area.y), rows)
        current = rows[self.cursor]
        note_area = Rect(area.x + 2, y, area.width - 2, _NOTE_ROWS)
        note = self._complaint or self.app.settings.fault
        text, style = (worded(note), WARNING) if note else (current.note, PLAIN)
        if self.form.done and not note:
            text, style = self.form.done, GOLD
        under = note_area.y + paragraph(canvas, note_area, text, style)
        for line, (option, style) in enumerate(() if note else current.options, under):
            canvas.write(note_area.x + 2, line, option, style)
        self.form.draw_below(canvas, area.below(y + _NOTE_ROWS - 1 - area.y))
        key_line(canvas, _keys_on(current))

    def _draw_rows(self, canvas: Canvas, area: Rect, rows: Sequence[Row], shown: range) -> int:
        y = area.y
        for number in shown:
            row = rows[number]
            y += row.gap_above
            self._draw_row(canvas, Rect(area.x, y, area.width, 1), row, number)
            aside = Rect(area.x + 4, y + 1, _ASIDE_COLUMNS, _height(row))
            y += 1 + paragraph(canvas, aside, row.aside, MUTED)
        return y

    def _draw_scrolling(self, canvas: Canvas, window: Rect, rows: Sequence[Row]) -> None:
        """The rows around the cursor, and the last one on a line under them."""
        last = len(rows) - 1

        def fit(first: int, stop: int) -> bool:
            return sum(map(_height, rows[first:stop])) <= window.height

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
                way = "↑" if self.cursor == last else sign  # from there, down goes round to the top
                label = f" {way} " + gettext("more")
                canvas.right(window.right, y, label, KEY)
                canvas.spots[f"{hidden} {sign}"] = Rect(window.right - 8, y, 8, 1)

    def _draw_row(self, canvas: Canvas, rect: Rect, row: Row, number: int) -> int:
        """Draw a row, and return the column after it."""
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
        elif not (row.values or row.text):
            end = canvas.write(x, rect.y, f"[ {row.label} ]", CURSOR if here else BOLD)
        else:
            canvas.write(x, rect.y, clip(row.label, _LABEL_COLUMNS - 1), BOLD if here else PLAIN)
            typed = (self._digits or _typed_in(row)) if here else None
            value = row.shown if typed is None else tail(typed, _TEXT_COLUMNS)
            value = clip(value or "_", rect.right - values_at - 4)
            back, on = _ARROWS if row.values else "  "
            style = CURSOR._replace(has_caret=typed is not None) if here else PLAIN
            spans = [(back, MUTED), (f" {value} ", style), (on, MUTED)]
            end = canvas.spans(values_at, rect.y, spans)
            for arrow, column in zip(_ARROWS, (values_at, end - 1), strict=True):
                canvas.spots[f"{number} {arrow}"] = Rect(column - 1, rect.y, 3, 1)
        x = max(end + 2, values_at)
        detail, style = clip(row.detail, rect.right - x), PLAIN if here or row.is_chosen else MUTED
        return canvas.write(x, rect.y, detail, style) if detail else end

    def press(self, key: str) -> None:
        if not (keys.is_character(key) and self.takes_text):
            self._attempt(partial(self._act_on, key))
        elif key == " " and self._just_arrived:  # no name begins with one
            self._attempt(partial(self._act_on, keys.SPACE))
        else:
            self.paste(key)

    def _attempt(self, action: Callable[[], None]) -> None:
        self._complaint, self.form.done = None, ""
        try:
            action()
        except GameError as error:
            self._complaint = error.message
        self._keep_the_cursor_on_a_row()

    def _keep_the_cursor_on_a_row(self) -> None:
        self.cursor = min(self.cursor, len(self.form.rows()) - 1)

    def come_back(self) -> None:
        self.form.come_back()
        self._keep_the_cursor_on_a_row()

    def _act_on(self, key: str) -> None:
        row, action, digits, self._digits = self._row, _KEYS.action(key), self._digits, ""
        if digits and action in (Command.BACK, Command.ERASE):
            self._digits = digits[:-1] if action is Command.ERASE else ""
            return
        if row.values and row.values.numbers and action is Command.NUMBERED:
            self._digits = (digits + key)[:_MOST_DIGITS]
            return
        if digits and row.values:
            row.values.set_number(digits)
            row = self._row
        match action:
            case Command.BACK:
                self.app.close()
            case Command.CHOOSE if row.values and row.then is not None:
                self._move_to(row.then)
            case Command.CHOOSE | Command.CHANGE:
                self._choose(row)
            case Go(Axis.DOWN, by):
                self._move_to(self.cursor + by)
            case Go(Axis.WHOLE, by):
                self._move_to(0 if by < 0 else -1)
            case Go(Axis.ACROSS, by) if row.values:
                row.values.turn(by)
                self._just_arrived = True
            case Command.ERASE if row.text and row.text.now is not None:
                row.text.set(row.text.now[:-1])
                self._just_arrived = False
            case _ if key:
                self.app.no_use_for(key)

    def paste(self, text: str) -> None:
        if field := self._row.text:
            # The first letter replaces the name that was offered.
            field.set(extended("" if self._just_arrived else field.now or "", text))
            self._complaint, self._just_arrived, self.form.done = None, False, ""

    def _move_to(self, row: int) -> None:
        rows = self.form.rows()
        self.cursor = row % len(rows)
        self._just_arrived, self._digits = bool(rows[self.cursor].values), ""

    def click(self, spot: str) -> None:
        if self._digits:  # taking it may move the rows, so the click does no more
            self._attempt(partial(self._act_on, ""))
            return
        number, _, arrow = spot.partition(" ")
        was_there, self._complaint = self.cursor == int(number), None
        self._move_to(int(number))
        row = self._row
        if arrow in _ARROWS and row.values:
            self._attempt(partial(row.values.turn, _ARROWS[arrow]))
        elif not arrow and (was_there or _typed_in(row) is None):
            self._attempt(partial(self._choose, row))

    def _choose(self, row: Row) -> None:
        if row.values:
            row.values.turn(1)
            self._just_arrived = True
            return
        match row.press() if row.press else None:
            case Form() as further:
                self.app.open(FormScreen(further))
            case Finished(result) if self._then and result is not None:
                self.app.replace(self._then(result))
            case Finished():
                self.app.close()
            case None if row.then is not None:
                self._move_to(row.then)


def _typed_in(row: Row) -> str | None:
    return row.text.now if row.text else None


def _height(row: Row) -> int:
    return row.gap_above + 1 + len(wrap(row.aside, _ASIDE_COLUMNS))


def _keys_on(row: Row) -> Iterator[KeyHelp]:
    goes_on = row.values and row.then is not None
    keymap = _KEYS.reworded(Command.CHOOSE, short=Message("next")) if goes_on else _KEYS
    in_use: dict[Action, object] = {
        Go(Axis.ACROSS, 1): row.values,
        Command.ERASE: row.text,
        Command.NUMBERED: row.values and row.values.numbers,
    }
    return keymap.key_line([action for action in in_use if not in_use[action]])
