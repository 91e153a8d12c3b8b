"""The rows under a board: what just happened, whose turn it is, and what can be pressed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import KeyHelp, flow, key_line, lines_of, spans_width
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, Span, Style
from tui.drawing.text import wrap
from tui.language import one_after_another
from tui.presentation.menu import Choice, Refusal


def board_area(canvas: Canvas) -> Rect:
    """What is left for the board, between the title bar and the footer."""
    width, height = canvas.area.width, canvas.area.height
    return Rect(0, 1, width, height - 8 - min(2, (height - 24) // 12))


class Footer(NamedTuple):
    """All that goes under a board, for one frame."""

    story: Sequence[Sequence[str]]
    """Paragraphs, the latest last."""
    prompt: str
    keys: Iterable[KeyHelp]
    choices: Sequence[Choice] = ()
    cursor: str | None = None
    note: Span = ("", PLAIN)
    coach: str = ""

    def draw(self, canvas: Canvas) -> None:
        """Draw it from the bottom up, so the story gives way when the rest needs more rows."""
        columns, top = canvas.area.width - 2, board_area(canvas).bottom
        key_line(canvas, self.keys)
        note, style = self.note
        y = _lines_above(canvas, canvas.area.height - 1, wrap(note, columns)[:3] or [""], style)
        y = self._draw_buttons(canvas, y, columns)
        y = _lines_above(canvas, y, wrap(self.prompt, columns), BOLD)
        y = _lines_above(canvas, y, wrap(self.coach, columns), GOLD)
        for age, turn in enumerate(reversed(self.story)):
            endings = (wrap(one_after_another(*turn[n:]), columns) for n in range(len(turn)))
            lines = next((lines for lines in endings if len(lines) <= y - top), [])
            y = _lines_above(canvas, y, lines, MUTED if age else PLAIN)
            if lines != wrap(one_after_another(*turn), columns):
                break

    def _draw_buttons(self, canvas: Canvas, bottom: int, columns: int) -> int:
        unplaced = [c for c in self.choices if not c.quiet and c.id not in canvas.spots]
        buttons = [button(choice, choice.id == self.cursor) for choice in unplaced]
        places = flow([spans_width(spans) for spans in buttons], columns)
        top = bottom - max(1, lines_of(places))
        canvas.fill(Rect(0, top, canvas.area.width, bottom - top))
        for choice, spans, (x, line) in zip(unplaced, buttons, places, strict=True):
            canvas.spans(1 + x, top + line, spans)
            canvas.spots[choice.id] = Rect(1 + x, top + line, spans_width(spans), 1)
        return top


def _lines_above(canvas: Canvas, bottom: int, lines: Sequence[str], style: Style) -> int:
    top = bottom - len(lines)
    canvas.fill(Rect(0, top, canvas.area.width, len(lines)))
    for y, line in enumerate(lines, top):
        canvas.write(1, y, line, style)
    return top


def button(choice: Choice, under_cursor: bool) -> list[Span]:
    """A choice as a button: in brackets, or in parentheses if it would be refused."""
    refused = isinstance(choice.then, Refusal)
    label = [(choice.label, PLAIN)] if isinstance(choice.label, str) else list(choice.label)
    key = f"{choice.key} " if choice.key else ""
    opening, closing = "()" if refused else "[]"
    spans = [(opening, MUTED), (key, KEY), *label, (closing, MUTED)]
    if under_cursor:
        painted = any(style.paper for _, style in label)
        return [
            (opening + key, CURSOR),
            *(label if painted else [(t, CURSOR) for t, _ in label]),
            (closing, CURSOR),
        ]
    return [(text, MUTED) for text, _ in spans] if refused else spans
