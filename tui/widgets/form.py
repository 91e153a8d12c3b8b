"""A screen of rows, each of which can be changed or chosen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.rules.errors import GameError
from core.rules.messages import Message
from tui.app.stack import App, Screen
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import key_line, paragraph, title_bar
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import clip, pad
from tui.input import keys
from tui.language import worded
from tui.presentation import bindings
from tui.presentation.commands import Action, Axis, Command, Go

_LABEL_COLUMNS = 20
_ARROWS = {"‹": -1, "›": 1}


class Row(NamedTuple):
    """One line of a form: a value that can be changed or, with no value, a button."""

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


class Form(Screen):
    """A screen of rows, with a cursor on one of them."""

    title: Message
    clicks_repeat = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cursor = 0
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
        title_bar(canvas, self.app.presentation.full_title(self.app.look), worded(self.title))
        area = canvas.area.centred(76, 24).inset(0, 2)
        rows, y = self.rows(), area.y
        for number, row in enumerate(rows):
            y += row.gap_above
            self._draw_row(canvas, Rect(area.x, y, area.width, 1), row, number)
            y += 1 + paragraph(canvas, Rect(area.x + 4, y + 1, area.width - 4, 2), row.aside, MUTED)
        current = rows[self.cursor]
        note_area = Rect(area.x + 2, y + 1, area.width - 2, 3)
        note = self.complaint or self.app.settings.fault
        text, style = (worded(note), WARNING) if note else (current.note, PLAIN)
        under = note_area.y + paragraph(canvas, note_area, text, style)
        for line, (option, style) in enumerate(() if note else current.options, under):
            canvas.write(note_area.x + 2, line, option, style)
        self.draw_below(canvas, area.below(y + 4 - area.y))
        keymap, idle = bindings.FORM, list[Action]()
        if current.turn and current.enter:
            keymap = keymap.reworded(Command.CHOOSE, short=Message("next"))
        if not current.turn:
            idle.append(Go(Axis.ACROSS, 1))
        if not current.type:
            idle.append(Command.ERASE)
        key_line(canvas, keymap.key_line(idle))

    def _draw_row(self, canvas: Canvas, rect: Rect, row: Row, number: int) -> None:
        here = number == self.cursor
        canvas.spots[str(number)] = rect
        x = canvas.write(rect.x, rect.y, "▶ " if here else "  ", KEY)
        if not row.value:
            canvas.write(x, rect.y, f"[ {row.label} ]", CURSOR if here else BOLD)
            return
        x = canvas.write(x, rect.y, pad(row.label, _LABEL_COLUMNS), BOLD if here else PLAIN)
        value = clip(row.value, rect.right - x - 6)
        spans = [("‹", MUTED), (f" {value} ", CURSOR if here else PLAIN), ("›", MUTED)]
        end = canvas.spans(x, rect.y, spans)
        for arrow, column in zip(_ARROWS, (x, end - 1), strict=True):
            canvas.spots[f"{number} {arrow}"] = Rect(column - 1, rect.y, 3, 1)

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
        if arrow and row.turn:
            row.turn(_ARROWS[arrow])
        elif was_there or not row.type:
            self._choose(row)

    @staticmethod
    def _choose(row: Row) -> None:
        if row.turn:
            row.turn(1)
        elif row.enter:
            row.enter()
