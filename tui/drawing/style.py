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


Span = tuple[str, Style]

PALETTE: dict[str, tuple[int, str]] = {
    # name: (its number among 256 colours, its name among 8)
    "muted": (244, ""),
    "accent": (32, "cyan"),
    "gold": (172, "yellow"),
    "brown": (130, "yellow"),
    "sand": (137, "yellow"),
    "green": (28, "green"),
    "sage": (71, "green"),
    "red": (160, "red"),
    "blue": (26, "blue"),
    "purple": (133, "magenta"),
    "white": (231, "white"),
    "black": (16, "black"),
    "ivory": (230, "white"),
}

PLAIN = Style()
BOLD = Style(bold=True)
MUTED = Style("muted")
KEY = Style("accent", bold=True)
CURSOR = Style("accent", bold=True, reverse=True)
GOLD = Style("gold", bold=True)
WARNING = Style("red", bold=True)
