"""The names of keys and other events, and what terminals send for them."""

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
CONTROLS = {
    "\r": ENTER, "\n": ENTER, "\t": TAB, "\b": BACKSPACE,
    "\x7f": BACKSPACE, "\x0c": REPAINT,
}  # fmt: skip

WIDE_SPACE = "\u3000"
"""What the space bar gives under an input method."""

_CURSOR_KEYS = {
    "A": UP, "B": DOWN, "C": RIGHT, "D": LEFT, "H": HOME, "F": END,
}  # fmt: skip
_EDITING_KEYS = {
    1: HOME, 7: HOME, 4: END, 8: END, 3: BACKSPACE,
    5: PAGE_UP, 6: PAGE_DOWN, 11: F1,
}  # fmt: skip
_KEYPAD = {
    **dict(zip("pqrstuvwxyjklmnoX", "0123456789*+,-./=", strict=True)),
    "M": ENTER,
    "P": F1,
}

SEQUENCES = {
    **{start + end: key for start in "[O" for end, key in _CURSOR_KEYS.items()},
    **{f"[{number}~": key for number, key in _EDITING_KEYS.items()},
    **{f"O{end}": key for end, key in _KEYPAD.items()},
    "[[A": F1,  # the Linux console
}
"""By what follows the escape character."""

PASTE_BEGINS, PASTE_ENDS = "[200~", b"\x1b[201~"

LEFT_BUTTON, ANY_BUTTON_RELEASED, WHEEL_UP, WHEEL_DOWN = 0, 3, 64, 65
"""In a mouse report. Other buttons, and these with Shift, Alt or Ctrl, have other numbers."""
MOUSE_MOVED = 32
"""It is added to the button's number."""


class Click(NamedTuple):
    """The left button was pressed, and then released here."""

    x: int
    y: int
    dragged_from: tuple[int, int] | None = None


class Hover(NamedTuple):
    """The mouse has moved here."""

    x: int
    y: int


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


Event = str | InBurst | Click | Hover | Wheel | Paste
"""A key is one of the names above, or the one character typed."""


def is_character(event: Event) -> bool:
    """Is it a typed character, rather than a named key or the mouse?"""
    return isinstance(event, str) and len(event) == 1


def numbered(index: int) -> str:
    """The key beside a card, counting from 0. Past the tenth, arrows and clicks reach it."""
    return DIGITS[index : index + 1]
