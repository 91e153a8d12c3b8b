"""Every key of every game, in one table, so that no two collide.

`a` to `f` are columns, and a digit is the key printed beside a card, a seat or a row.
"""

from typing import NamedTuple

UP, DOWN, LEFT, RIGHT = ARROWS = ("Up", "Down", "Left", "Right")
ENTER, SPACE, ESC, TAB, BACKSPACE = "Enter", "Space", "Esc", "Tab", "Backspace"
PAGE_UP, PAGE_DOWN, HOME, END = "PgUp", "PgDn", "Home", "End"
F1, REPAINT = "F1", "Ctrl-L"
NOTHING = "Nothing"
"""A resize or the like: the screen is only drawn again."""

COLUMNS = tuple("abcdef")
HAND = "h"
HINT = "i"
JUMP = "j"
PLAY_ON = "k"
LOOK = "l"
QUIT = "q"
HISTORY = "r"
SHEET = "s"
UNDO = "u"
VIEWPOINT = "v"
SAVE = "w"
HELP = "?"
TYPE = ":"

# A game's own moves take their keys from these.
GO = "g"
MAKE = "m"
NEW = "n"
ONE_MORE = "o"
PASS = "p"
TAKE = "t"
EXCHANGE = "x"
ZOOM = "z"

ARROW_SIGNS = "←↑↓→"


class Click(NamedTuple):
    """The left button was pressed, and then released here."""

    x: int
    y: int
    dragged_from: tuple[int, int] | None = None


class Wheel(NamedTuple):
    down: bool


class Paste(NamedTuple):
    text: str


Event = str | Click | Wheel | Paste
"""A key is one of the names above, or the one character typed."""


def is_character(event: Event) -> bool:
    return isinstance(event, str) and len(event) == 1


def numbered(index: int) -> str:
    """The key beside a card, counting from 0. Past the tenth, arrows and clicks reach it."""
    return "1234567890"[index : index + 1]
