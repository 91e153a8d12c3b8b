"""A line of text being typed."""

from collections.abc import Callable

from tui.drawing.text import cells, width
from tui.input import keys

_LONGEST = 500


def extended(text: str, more: str) -> str:
    return (text + more)[:_LONGEST]


def tail(text: str, columns: int) -> str:
    """As much of the end as fits, and the caret.

    >>> tail("王小明", 6)
    '小明_'
    """
    laid_out = cells(text)
    return "".join(laid_out[max(0, len(laid_out) - columns + 1) :]) + "_"


class Field:
    def __init__(self, prompt: str, submit: Callable[[str], None]) -> None:
        self.prompt, self.submit = prompt, submit
        self.text = ""

    def line(self, columns: int) -> str:
        return f"{self.prompt} {tail(self.text, columns - width(self.prompt) - 1)}"

    def paste(self, text: str) -> None:
        self.text = extended(self.text, text)

    def press(self, key: str) -> bool:
        """False once the field is done with."""
        if key == keys.ENTER and self.text.strip():
            self.submit(self.text.strip())
        if key == keys.BACKSPACE:
            self.text = self.text[:-1]
        elif keys.is_character(key):
            self.paste(key)
        return key not in (keys.ENTER, keys.ESC)


FIELD_KEYS = [(keys.ENTER, "done"), (keys.ESC, "back")]
