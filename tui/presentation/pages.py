"""Pages of text to read, and laying them out."""

from functools import lru_cache
from typing import NamedTuple

from tui.drawing.parts import UNCOLOURED, Colouring, Strip
from tui.drawing.text import pad, wrap
from tui.language import gettext
from tui.presentation.keymap import Keymap

HEADING, POINT, KEPT = "## ", "- ", "    "


class Page(NamedTuple):
    """Text to read: `## ` starts a heading, `- ` a point, and four spaces a line kept as it is."""

    title: str
    text: str
    picture: Strip | None = None
    """It stays above the text."""
    colouring: Colouring = UNCOLOURED


def page(title: str, *lines: str) -> Page:
    """A page of these lines. An empty one parts two paragraphs."""
    return Page(title, "\n".join(lines))


def headed_page(title: str, *lines: str) -> Page:
    """The same, with its title as its heading too."""
    return page(title, heading(title), "", *lines)


def heading(text: str) -> str:
    """A line of a page that begins a section."""
    return HEADING + text


def point(text: str) -> str:
    """A line of a page that is one item of a list."""
    return POINT + text


def keys_page(keymap: Keymap) -> Page:
    """The page that says what each key does."""
    return page(gettext("Keys"), *(f"    {pad(key, 13)}{does}" for key, does in keymap.help()))


@lru_cache(maxsize=8)
def laid_out(text: str, columns: int) -> list[tuple[str, bool]]:
    """A page's text wrapped to a width: each line, and whether it is a heading."""
    lines: list[tuple[str, bool]] = []
    for line in text.strip("\n").split("\n"):
        if line.startswith(HEADING):
            lines.append((line[3:], True))
        elif line.startswith(KEPT):
            lines.append((line[4:], False))
        elif line.startswith(POINT):
            parts = wrap(line[2:], columns - 2)
            lines += [(("  " if n else "- ") + part, False) for n, part in enumerate(parts)]
        elif line or not (lines and lines[-1][1]):
            lines += [(part, False) for part in wrap(line, columns) or [""]]
    return lines
