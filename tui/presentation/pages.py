"""Laying out a page of text, and the page of keys."""

from collections.abc import Sequence
from functools import lru_cache

from tui.drawing.text import pad, wrap
from tui.input import keys
from tui.presentation.presentation import Page

TABLE_KEYS = (
    ("Arrows, Tab", "move the cursor; a click works too"),
    (keys.ENTER, "act: choose what the cursor is on"),
    (keys.SPACE, "go on (Enter, when a Space has just brought the screen up)"),
    ("1 to 9, 0", "choose the card or seat with that number beside it"),
    (keys.ESC, "back out of a half-made choice"),
    (keys.TYPE, "type a move as it is written in a log"),
    (keys.UNDO, "undo, unless a new card has been seen or someone else has moved"),
    (keys.HINT, "a hint, with its reason"),
    (keys.HISTORY, "review what has happened"),
    (keys.SAVE, "write the log to another file too"),
    (keys.QUIT, "quit; every move is saved as it is made"),
)

VIEWER_KEYS = (
    ("Left, Right", "one move back or on"),
    ("Up, Down", "one turn back or on"),
    ("PgUp, PgDn", "one round back or on"),
    ("Home, End", "the start or the end"),
    (keys.JUMP, "jump to a move's number, or to 'turn 5' or 'round 2'"),
    (keys.SPACE, "play by itself, or stop"),
    ("+, -", "faster or slower"),
    (keys.VIEWPOINT, "see it as the room did, as one seat did, or all face up"),
    (keys.PLAY_ON, "keep playing from here, in a new log"),
    (keys.QUIT, "close the replay"),
)


def keys_page(rows: Sequence[tuple[str, str]]) -> Page:
    return Page("Keys", "\n".join(f"    {pad(key, 13)}{does}" for key, does in rows))


@lru_cache(maxsize=8)
def laid_out(text: str, columns: int) -> list[tuple[str, bool]]:
    """Each line, and whether it is a heading."""
    lines: list[tuple[str, bool]] = []
    for line in text.strip("\n").split("\n"):
        if line.startswith("## "):
            lines.append((line[3:], True))
        elif line.startswith("    "):
            lines.append((line[4:], False))
        elif line.startswith("- "):
            parts = wrap(line[2:], columns - 2)
            lines += [(("  " if n else "- ") + part, False) for n, part in enumerate(parts)]
        elif line or not (lines and lines[-1][1]):
            lines += [(part, False) for part in wrap(line, columns) or [""]]
    return lines
