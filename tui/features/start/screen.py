"""The start screen."""

from enum import Enum, auto

from core.rules.messages import Message
from core.storage.listing import unread_lists
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import flow, key_line, lines_of, spans_width
from tui.drawing.style import BOLD, CURSOR, KEY, MUTED, PLAIN, WARNING, Span
from tui.drawing.text import pad, width, wrap
from tui.features.start import entries, open_rules
from tui.kit.form import Values
from tui.kit.stack import SMALLEST, App, Screen
from tui.language import one_after_another, spoken, worded
from tui.language.locales import LOCALES
from tui.presentation import bindings
from tui.presentation.keymap import Binding, Command, Go, Keymap
from tui.terminal import keys

_BANNER_ROWS, _TALLEST_BANNER = 8, 16
_LABEL_COLUMNS, _BASICS_COLUMNS = 14, 50
_ENTRY_KEYS = keys.DIGITS + "abcdefghijk"


class _Request(Enum):
    LANGUAGE = auto()


_KEYS = Keymap(
    bindings.ROWS,
    Binding(bindings.ACROSS),
    bindings.CHOOSE,
    Binding(dict.fromkeys(_ENTRY_KEYS, Command.NUMBERED)),
    Binding({"l": _Request.LANGUAGE}, short=Message("language")),
    bindings.HELP._replace(short=Message("rules")),
    Binding({"q": Command.QUIT}, short=Message("quit")),
)


def _draw_languages(canvas: Canvas) -> None:
    """Draw the languages, each in its own words, for somebody who can't read the rest."""
    key, names = _KEYS.key(_Request.LANGUAGE), [one.name for one in LOCALES.values()]
    x = canvas.area.width - 2 - sum(width(name) + 2 for name in names)
    x = canvas.write(x, 0, key, KEY)
    for locale in LOCALES.values():
        style = BOLD._replace(underline=True) if locale == spoken() else MUTED
        canvas.spots[locale.tag] = Rect(x + 2, 0, width(locale.name), 1)
        x = canvas.write(x + 2, 0, locale.name, style)


def _draw_buttons(canvas: Canvas, within: Rect, y: int, buttons: dict[int, list[Span]]) -> None:
    x = within.centred(sum(spans_width(spans) + 1 for spans in buttons.values()) - 2, 1).x
    for number, spans in buttons.items():
        canvas.spots[str(number)] = Rect(x, y, spans_width(spans), 1)
        x = canvas.spans(x, y, spans) + 1


class Start(Screen):
    """The first screen: a picture, the basic things to do, and the rest in quiet lines."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._entries, self._cursor = [entry for entry in entries(app) if entry.open], 0
        self._unlisted = unread_lists(app.presentation.game)
        self._basics = sum(entry.is_basic for entry in self._entries)

    def draw(self, canvas: Canvas) -> None:
        presentation, look, window = self.app.presentation, self.app.look, canvas.area
        spare = (window.height - SMALLEST[1]) // 2 if look.chinese else 0  # words don't scale
        rows = min(_BANNER_ROWS + spare, window.width // 10, _TALLEST_BANNER)
        area = window.centred(SMALLEST[0], SMALLEST[1] + rows - _BANNER_ROWS + min(spare, 1))
        rest = self._the_rest_in_lines()
        rows -= len(rest) - 1
        banner = Rect(0, area.y + 2, window.width, rows).centred(10 * rows, rows)
        presentation.board.banner(canvas, banner, look)
        y = banner.bottom + 1
        canvas.centre(area, y, presentation.full_title(look), BOLD)
        canvas.centre(area, y + 1, one_after_another(presentation.tagline))
        self._draw_basics(canvas, area.centred(_BASICS_COLUMNS, 1)._replace(y=y + 3))
        for line, buttons in enumerate(rest, y + 4 + self._basics):
            _draw_buttons(canvas, area, line, buttons)
        self._draw_foot(canvas, area.inset(1, 0), area.bottom - 2)
        if look.chinese:
            _draw_languages(canvas)
        key_line(canvas, _KEYS.key_line(() if look.chinese else [_Request.LANGUAGE]))

    def _draw_basics(self, canvas: Canvas, first_row: Rect) -> None:
        for number, (label, detail, *_) in enumerate(self._entries[: self._basics]):
            row, here = first_row._replace(y=first_row.y + number), number == self._cursor
            spans = [
                (f"{_ENTRY_KEYS[number]} ", KEY),
                (f" {pad(worded(label), _LABEL_COLUMNS)}", CURSOR if here else BOLD),
                (f"  {worded(detail)}", PLAIN if here else MUTED),
            ]
            canvas.spans(row.x, row.y, spans)
            canvas.spots[str(number)] = row

    def _the_rest_in_lines(self) -> list[dict[int, list[Span]]]:
        """The lesser entries by their numbers, in as many lines as they need."""
        buttons = {
            number: [
                (_ENTRY_KEYS[number], KEY._replace(bold=False)),
                (f" {worded(entry.label)} ", CURSOR if number == self._cursor else MUTED),
            ]
            for number, entry in enumerate(self._entries)
            if not entry.is_basic
        }
        places = flow([*map(spans_width, buttons.values())], SMALLEST[0])
        lines: list[dict[int, list[Span]]] = [{} for _ in range(lines_of(places))]
        for number, (_, line) in zip(buttons, places, strict=True):
            lines[line][number] = buttons[number]
        return lines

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
        match _KEYS.action(key):
            case Go(_, by):
                self._cursor = (self._cursor + by) % len(self._entries)
            case Command.CHOOSE:
                self.click(str(self._cursor))
            case Command.NUMBERED if (number := _ENTRY_KEYS.index(key)) < len(self._entries):
                self.click(str(number))
            case _Request.LANGUAGE if self.app.look.chinese:
                Values(self.app.locale.tag, list(LOCALES), self.click).turn(1)
            case Command.HELP:
                self.app.open(open_rules(self.app))
            case Command.QUIT:
                self.app.quit()
            case _:
                self.app.no_use_for(key)

    def click(self, spot: str) -> None:
        if spot in LOCALES:
            self.app.change("locale", spot)
            return
        self._cursor = int(spot)
        if open_screen := self._entries[self._cursor].open:
            self.app.open(open_screen(self.app))
