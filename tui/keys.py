"""Every key of every game, in one table, so that no two collide.

`a` to `f` are columns, and a digit is the key printed beside a card, a seat or a row.
"""

from typing import NamedTuple

UP, DOWN, LEFT, RIGHT = ARROWS = ("Up", "Down", "Left", "Right")
ENTER, SPACE, ESC, TAB, BACKSPACE = "Enter", "Space", "Esc", "Tab", "Backspace"
PAGE_UP, PAGE_DOWN, HOME, END = "PgUp", "PgDn", "Home", "End"
NOTHING = "Nothing"
"""A resize, or a key with no meaning: the screen is only drawn again."""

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
    x: int
    y: int


Event = str | Click
"""A key is one of the names above, or the one character typed."""


def numbered(index: int) -> str:
    """The key beside a card, counting from 0. Past the tenth, arrows and clicks reach it."""
    return "1234567890"[index : index + 1]
