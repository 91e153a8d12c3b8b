"""The rows under a board: the question, its buttons, a note, or a line being typed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import (
    Colouring,
    Strip,
    flow,
    height_of,
    lines_of,
    spans_width,
    stack,
)
from tui.drawing.style import (
    BOLD,
    CARET,
    CURSOR,
    GOLD,
    KEY,
    MUTED,
    PLAIN,
    POINTED,
    TYPED,
    Span,
    Style,
)
from tui.drawing.text import cells, width
from tui.kit.stack import Screen
from tui.language import labelled
from tui.presentation import bindings
from tui.presentation.keymap import Command
from tui.presentation.menu import Choice, Refusal
from tui.terminal import keys

_MOST_NOTE_LINES = 3
_CARD_ROWS = 3
"""Of a button that stands for a card, where there is room."""
_LONGEST = 500
_COLUMNS = 78


class Prompt(NamedTuple):
    """All that is asked of the players, for one frame."""

    question: str
    choices: Sequence[Choice] = ()
    cursor: str | None = None
    note: Span = ("", PLAIN)
    notice: Span = ("", PLAIN)
    coach: str = ""
    heading: str = ""
    bar: Strip | None = None
    """A picture that comes first, with the buttons under it, where no text can shift them."""
    moves: Strip | None = None
    """Some moves side by side, over the note. The board makes room for them."""

    def draw(self, canvas: Canvas, area: Rect, colouring: Colouring) -> int:
        """Draw it, and return the row after it. If it is too long, it covers the board's foot."""

        def lines(text: str, style: Style) -> list[Strip]:
            return colouring.strips(text, area.width, style)

        asked = [*lines(self.coach, GOLD), *lines(self.heading, BOLD), *lines(self.question, BOLD)]
        notice, note = lines(*self.notice), lines(*self.note)
        note = [self.moves, *note] if self.moves else note[:_MOST_NOTE_LINES]
        unplaced = [c for c in self.choices if not c.quiet and c.id not in canvas.spots]
        # The note changes with the cursor, so nothing above it may depend on its length.
        spare = area.height - height_of([*asked, *notice, *(note if self.moves else ())]) - 1
        buttons = self._buttons(unplaced, area, spare)
        if self.bar:
            strips = [self.bar, buttons, *asked, *note]
        else:
            strips = [Strip(spare > buttons.rows + 2), *asked, buttons, *notice, *note]
        rows = height_of(strips)
        place = area._replace(y=min(area.y, area.bottom - rows), height=rows)
        canvas.fill(place.inset(-1, 0))
        return stack(canvas, place, strips).y

    def _buttons(self, choices: Sequence[Choice], area: Rect, spare: int) -> Strip:
        """The choices as buttons: after the question if they fit, and as cards given room."""
        widths = [spans_width(button(choice, under_cursor=False)) for choice in choices]
        after_question = width(self.question) + 2
        has_cards = any(choice.paint for choice in choices)
        if not (has_cards or self.bar) and after_question + sum(widths) + len(widths) <= area.width:
            places = [(after_question + x, -1) for x, _ in flow(widths, area.width)]
            return Strip(0, partial(self._draw_buttons, choices, places, False))
        places, cards = flow(widths, area.width), sum(bool(choice.paint) for choice in choices)
        apart = flow(widths[:cards], area.width)
        apart += [(x, line + lines_of(apart)) for x, line in flow(widths[cards:], area.width)]
        if has_cards and lines_of(apart) == lines_of(places):  # the cards come first
            places = apart
        spare -= _MOST_NOTE_LINES - 1 + _CARD_ROWS - 1
        tall = has_cards and places[cards - 1][1] == 0 and spare >= lines_of(places)
        if tall:
            places = [(x, 1 + line + bool(line)) for x, line in places]
        rows = max(lines_of(places), _CARD_ROWS if tall else 0)
        return Strip(rows, partial(self._draw_buttons, choices, places, tall))

    def _draw_buttons(
        self,
        choices: Sequence[Choice],
        places: Sequence[tuple[int, int]],
        tall: bool,
        canvas: Canvas,
        area: Rect,
    ) -> None:
        for choice, (x, line) in zip(choices, places, strict=True):
            spans = button(choice, choice.id == self.cursor)
            rect = Rect(area.x + x, area.y + line, spans_width(spans), 1)
            if tall and choice.paint and canvas.has_blocks and canvas.has_colour:
                rect = rect.inset(0, -1)
                canvas.tile(rect, spans[0][1])
            canvas.spans(rect.x, area.y + line, spans)
            canvas.spots[choice.id] = rect


def button(choice: Choice, under_cursor: bool) -> list[Span]:
    """A choice as a button: a card, in brackets, or in parentheses if it would be refused."""
    key, label = f"{choice.key} " if choice.key else "", choice.label
    if choice.paint:
        # Without colour every card is painted alike, so the cursor is a sign too. In many fonts
        # a ▶ would run into the key.
        ends, style = ("» ", POINTED) if under_cursor else ("  ", choice.paint)
        return [(ends[0] + key, style._replace(bold=True)), (label + ends[1], style)]
    refused = isinstance(choice.then, Refusal)
    opening, closing = "()" if refused else "[]"
    spans = [(opening, MUTED), (key, KEY), (label, PLAIN), (closing, MUTED)]
    if under_cursor or refused:
        return [(text, CURSOR if under_cursor else MUTED) for text, _ in spans]
    return spans


def addressed(name: str, prompt: str) -> str:
    """A question after the name of whoever is to answer it."""
    return "▶ " + labelled(name, prompt)


def extended(text: str, more: str) -> str:
    """The text with more typed after it, up to the most that a field holds."""
    return (text + more)[:_LONGEST]


def tail(text: str, columns: int) -> str:
    """As much of the end as fits, and the caret.

    >>> tail("王小明", 6)
    '小明_'
    """
    laid_out = cells(text)
    return "".join(laid_out[max(0, len(laid_out) - columns + 1) :]) + CARET


@dataclass
class Field:
    """A prompt, what has been typed after it, and what to do with that on Enter."""

    prompt: str
    submit: Callable[[str], None]
    text: str = ""
    takes_nothing: bool = False
    """Is an empty line an answer too?"""
    longest: int = _LONGEST

    def line(self) -> Span:
        """The prompt and as much of the text as fits under any board."""
        return f"{self.prompt} {tail(self.text, _COLUMNS - width(self.prompt) - 1)}", TYPED


class ScreenWithField(Screen):
    """A screen that now and then asks for a line of text."""

    field: Field | None = None

    @property
    def takes_text(self) -> bool:
        return self.field is not None

    def paste(self, text: str) -> None:
        if self.field:
            self.field.text = extended(self.field.text, text)[: self.field.longest]

    def type_in_field(self, key: str) -> None:
        """Act on a key while the field is open. Enter and Esc close it."""
        field, action = self.field, bindings.FIELD.action(key)
        assert field
        if action in (Command.CHOOSE, Command.BACK):
            self.field = None
            if action is Command.CHOOSE and (field.text.strip() or field.takes_nothing):
                field.submit(field.text.strip())
        elif action is Command.ERASE:
            field.text = field.text[:-1]
        elif keys.is_character(key):
            self.paste(key)
