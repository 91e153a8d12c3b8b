"""Text as a terminal lays it out: by columns, and in the characters that it can show."""

import re
import unicodedata
from functools import lru_cache

from core.rules.words import printable
from tui.drawing.breaks import last_break, unbroken_pieces

FULL, BLOCKS, BORDERS, ASCII = CHARSETS = ("full", "blocks", "borders", "ascii")
"""Everything; no Braille; nothing of doubtful width; nothing but ASCII."""

_STAND_INS = dict(
    zip(
        "─│╭╮╰╯━┃┏┓┗┛┄┆┬░▒●○◆★▶←↑↓→‹›«»·…×²▲“”‘’—ˊˇˋ",
        "-|++++=#####..+:%*o+*><^v><><>-~x'^\"\"''-234",
        strict=True,
    )
)


@lru_cache(maxsize=4096)
def cells(text: str, charset: str = FULL) -> tuple[str, ...]:
    """One string a column; the second column of a wide character is empty.

    >>> cells("a母"), cells("à→母", ASCII)
    (('a', '母', ''), ('a', '>', '?', '?'))
    """
    columns: list[str] = []
    for char in unicodedata.normalize("NFC", printable(text)):
        kind, category = unicodedata.east_asian_width(char), unicodedata.category(char)
        if category in ("Mn", "Me", "Cf"):
            if columns and category != "Cf" and charset in (FULL, BLOCKS):
                columns[-1 if columns[-1] else -2] += char
        elif category in ("Cn", "Co"):
            columns.append("?")
        elif kind in "WF":
            columns += ["?", "?"] if charset == ASCII else [char, ""]
        elif charset == ASCII or (charset == BORDERS and (kind == "A" or char in _STAND_INS)):
            columns.append(_stand_in(char))
        else:
            columns.append(char)
    return tuple(columns)


def _stand_in(char: str) -> str:
    base = _STAND_INS.get(char) or unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() else "?"


def in_charset(text: str, charset: str) -> str:
    """The text with stand-ins for whatever this set of characters lacks."""
    return printable(text) if charset == FULL else "".join(cells(text, charset))


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    """How many columns the text takes."""
    return len(cells(text))


def clip(text: str, columns: int) -> str:
    """The text, cut short with an ellipsis if it is too wide.

    >>> clip("王小明先生", 6)
    '王小…'
    """
    if width(text) <= columns:
        return text
    return _head(text, columns - 1).rstrip() + "…" if columns > 0 else ""


def _head(text: str, columns: int) -> str:
    laid_out = cells(text)
    splits_a_character = columns < len(laid_out) and not laid_out[columns]
    return "".join(laid_out[: columns - splits_a_character])


def pad(text: str, columns: int) -> str:
    """The text in exactly so many columns, filled out or cut short."""
    text = clip(text, columns)
    return text + " " * (columns - width(text))


def pad_left(text: str, columns: int) -> str:
    """The text at the right of so many columns. One that is longer is left whole."""
    return " " * (columns - width(text)) + text


def wrap(text: str, columns: int, whole: re.Pattern[str] | None = None) -> list[str]:
    """The text as lines. A word, or a match of `whole`, is broken only if it is too long.

    >>> wrap("翻開兩張卡，找「舌」。", 10)
    ['翻開兩張', '卡，找', '「舌」。']
    """
    lines: list[str] = []
    for piece in unbroken_pieces(text, whole):
        if lines and width(lines[-1]) + width(piece) <= columns:
            lines[-1] += piece
            continue
        piece = "".join(cells(piece.lstrip(" ")))
        while width(piece) > columns > 1:
            head = _head(piece, columns)
            lines.append(head[: last_break(piece, len(head))])
            piece = piece[len(lines[-1]) :].lstrip(" ")
        lines += [piece] if piece else []
    return lines
