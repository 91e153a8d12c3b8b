"""Text in columns: its width, its line breaks, and the characters that a terminal has."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from core.rules.words import printable

_CLOSING = "、。，．：；！？）］｝」』】〕〉》”’"
_OPENING = "（［｛「『【〔〈《“‘"
_NEVER_FIRST = f"{_CLOSING}…・ー々〜～％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;!?)]}}%"
_NEVER_LAST = _OPENING + "([{第"
_SHORT_WORD = re.compile(rf"(?<!\S)[^\s{_CLOSING}{_OPENING}]{{1,7}}(?!\S)")
"""Between spaces, so few characters are a name or a label, and not a run of prose."""
_SIGN_AND_WORDS = re.compile(rf"(?<=[{_OPENING}、：])\w [^\s{_OPENING}{_CLOSING}]{{1,6}}|◆ [^ -~]")
"""In such prose, a character with its label, and a card's sign with the start of its text."""
FULL, BLOCKS, BORDERS, ASCII = CHARSETS = ("full", "blocks", "borders", "ascii")
"""Everything; no Braille; nothing of doubtful width; nothing but ASCII."""

_STAND_INS = dict(
    zip(
        "─│╭╮╰╯━┃┏┓┗┛┄┆┬░▒●○◆★▶←↑↓→‹›«»·…×²▲“”‘’—ˊˇˋ",
        "-|++++=#####..+:%*o+*><^v><><>-~x'^\"\"''-234",
        strict=True,
    )
)


@lru_cache(maxsize=1024)
def unbroken_pieces(text: str, whole: re.Pattern[str] | None = None) -> tuple[str, ...]:
    """The text, parted wherever a line may break. A space goes with the piece after it.

    >>> unbroken_pieces("王小明 wins!"), unbroken_pieces("太郎は「舌」で10点。")
    (('王小明', ' wins!'), ('太', '郎', 'は', '「舌」', 'で', '10点。'))
    """
    text = " ".join(filter(None, text.split(" ")))
    patterns = filter(None, (_SHORT_WORD, _SIGN_AND_WORDS, whole))
    kept = (found for pattern in patterns for found in pattern.finditer(text))
    inside = {place for found in kept for place in range(found.start() + 1, found.end())}
    breaks = [n for n in range(1, len(text)) if n not in inside and _may_break(text, n)]
    return tuple(text[start:stop] for start, stop in pairwise([0, *breaks, len(text)]) if text)


def _may_break(text: str, place: int) -> bool:
    before, after = text[place - 1], text[place]
    if after == " ":
        return text[place + 1] not in _CLOSING and before not in _OPENING
    if before == " " or not (_stands_alone(before) or _stands_alone(after)):
        return False
    has_a_counter = before.isdigit() and after.isalpha()
    is_a_mark = unicodedata.category(after)[0] in "MC"
    return not (has_a_counter or is_a_mark) and _is_tidy(text, place)


def _stands_alone(char: str) -> bool:
    """Is it of a script that has no spaces? Zhuyin and Korean spell whole words."""
    spells = "\u3100" <= char <= "\u318f" or "\uac00" <= char <= "\ud7a3"
    return not spells and unicodedata.east_asian_width(char) in "WF"


def _is_tidy(text: str, place: int) -> bool:
    return text[place] not in _NEVER_FIRST and text[place - 1] not in _NEVER_LAST


def last_break(piece: str, most: int) -> int:
    """How much of a piece that must be broken stays on the line, if no more than this can."""
    if (space := piece.rfind(" ", 1, most + 1)) > 0:
        return space
    tidy = (n for n in range(most, max(0, most - 3), -1) if n < len(piece) and _is_tidy(piece, n))
    return next(tidy, most)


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
