"""A line of text being typed."""

from collections.abc import Callable
from dataclasses import dataclass

from tui.drawing.style import CARET, TYPED, Span
from tui.drawing.text import cells, width
from tui.kit.stack import Screen
from tui.presentation import bindings
from tui.presentation.keymap import Command
from tui.terminal import keys

_LONGEST = 500
_COLUMNS = 78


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
