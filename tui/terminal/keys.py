"""The names of keys, and the other things that a person can do at a terminal.

What each key does is in `tui.presentation.bindings`.
"""

from typing import NamedTuple

UP, DOWN, LEFT, RIGHT = ARROWS = ("Up", "Down", "Left", "Right")
ENTER, SPACE, ESC, TAB, BACKSPACE = "Enter", "Space", "Esc", "Tab", "Backspace"
PAGE_UP, PAGE_DOWN, HOME, END = "PgUp", "PgDn", "Home", "End"
F1, REPAINT = "F1", "Ctrl-L"
NOTHING = "Nothing"
"""A resize or the like: the screen is only drawn again."""
STRAY_TEXT = "Stray"
"""It stands for keys that were taken for a paste, and dropped."""

DIGITS = "1234567890"


class Click(NamedTuple):
    """The left button was pressed, and then released here."""

    x: int
    y: int
    dragged_from: tuple[int, int] | None = None


class Wheel(NamedTuple):
    """One notch of the mouse wheel."""

    down: bool


class Paste(NamedTuple):
    """Text that came all at once. It never acts as keys."""

    text: str


class InBurst(NamedTuple):
    """A key that came in one read with others. It never shows a hand."""

    key: str
    read_at: float
    """The same for every key of the burst."""


Event = str | InBurst | Click | Wheel | Paste
"""A key is one of the names above, or the one character typed."""


def is_character(event: Event) -> bool:
    """Is it a typed character, rather than a named key or the mouse?"""
    return isinstance(event, str) and len(event) == 1


def numbered(index: int) -> str:
    """The key beside a card, counting from 0. Past the tenth, arrows and clicks reach it."""
    return DIGITS[index : index + 1]
