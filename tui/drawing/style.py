"""Colours and emphasis. Every colour reads on a dark background and on a light one."""

from typing import NamedTuple


class Style(NamedTuple):
    """How a cell looks. `ink` and `paper` are names in the palette."""

    ink: str = ""
    paper: str = ""
    """Empty for the terminal's own."""
    bold: bool = False
    reverse: bool = False
    underline: bool = False
    has_caret: bool = False
    """Is the text being typed? Its last `CARET` is then where the next character goes."""
    is_pictured: bool = False
    """Does a picture show here, and no text?"""


CARET = "_"


Span = tuple[str, Style]

PALETTE: dict[str, tuple[int, str]] = {
    # name: (its number among 256 colours, its name among 8)
    "muted": (244, ""),
    "accent": (32, "cyan"),
    "gold": (172, "yellow"),
    "brown": (130, "yellow"),
    "leaf": (34, "green"),
    "sky": (33, "blue"),
    "red": (160, "red"),
    "purple": (133, "magenta"),
    # These are for painted things, whose ink and paper are both ours.
    "green": (28, "green"),
    "blue": (26, "blue"),
    "white": (231, "white"),
    "black": (16, "black"),
    "ivory": (230, "white"),
    "silver": (253, "white"),
    "slate": (240, "black"),
    "amber": (220, "yellow"),
    "cream": (223, "white"),
    "sand": (180, "yellow"),
    "clay": (137, "red"),
    "stone": (152, "cyan"),
    "maroon": (88, "black"),
    "soot": (235, "black"),
    "umber": (94, "black"),
    "mint": (151, "cyan"),
    "sage": (108, "green"),
    "jade": (65, "green"),
    "pine": (22, "black"),
    "plum": (54, "magenta"),
    "lilac": (140, "white"),
}


DULL = frozenset({"clay", "jade", "plum", "sand", "sage"})
"""Without colour these papers are left bare, and all others are shown in reverse."""

PLAIN = Style()
BOLD = Style(bold=True)
TYPED = Style(has_caret=True)
PICTURED = Style(is_pictured=True)
MUTED = Style("muted")
KEY = Style("accent", bold=True)
CURSOR = Style("accent", bold=True, reverse=True)
GOLD = Style("gold", bold=True)
WARNING = Style("red", bold=True)
HANDICAP = Style("purple")

LIT = Style("black", "amber", bold=True)
"""Whatever matches, or has been won."""
POINTED = Style("white", "accent", bold=True)
"""The cursor, on something painted."""
