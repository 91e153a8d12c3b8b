"""A line of text being typed."""

from collections.abc import Callable

from tui import keys
from tui.drawing.text import width

_LONGEST = 500


def edited(text: str, key: str) -> str:
    if key == keys.BACKSPACE:
        return text[:-1]
    return text + key if len(key) == 1 and len(text) < _LONGEST else text


def tail(text: str, columns: int) -> str:
    """As much of the end as fits, and the caret."""
    while width(text) >= columns:
        text = text[1:]
    return text + "_"


class Field:
    def __init__(self, prompt: str, submit: Callable[[str], None]) -> None:
        self.prompt, self.submit = prompt, submit
        self.text = ""

    def line(self, columns: int) -> str:
        return f"{self.prompt} {tail(self.text, columns - width(self.prompt) - 1)}"

    def press(self, key: str) -> bool:
        """False once the field is done with."""
        if key == keys.ENTER and self.text.strip():
            self.submit(self.text.strip())
        self.text = edited(self.text, key)
        return key not in (keys.ENTER, keys.ESC)


FIELD_KEYS = [(keys.ENTER, "done"), (keys.ESC, "back")]
