"""Colours and emphasis. Every colour reads on a dark background and on a light one."""

from typing import NamedTuple


class Style(NamedTuple):
    ink: str = ""
    paper: str = ""
    """Empty for the terminal's own."""
    bold: bool = False
    reverse: bool = False
    underline: bool = False


Span = tuple[str, Style]

PALETTE: dict[str, tuple[int, int]] = {
    # name: (of 256 colours, of 8, where -1 is the terminal's own)
    "muted": (244, -1),
    "accent": (32, 6),
    "gold": (172, 3),
    "brown": (130, 3),
    "sand": (144, 3),
    "green": (28, 2),
    "sage": (72, 2),
    "red": (160, 1),
    "blue": (26, 4),
    "purple": (133, 5),
    "white": (231, 7),
    "black": (16, 0),
    "ivory": (230, 7),
}

PLAIN = Style()
BOLD = Style(bold=True)
MUTED = Style("muted")
KEY = Style("accent", bold=True)
CURSOR = Style("accent", bold=True, reverse=True)
GOLD = Style("gold", bold=True)
WARNING = Style("red", bold=True)
