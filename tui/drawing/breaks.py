"""Where a line may break: at a space, and in Chinese and Japanese between most characters."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

_CLOSING = "、。，．：；！？）］｝」』】〕〉》”’"
_OPENING = "（［｛「『【〔〈《“‘"
_NEVER_FIRST = f"{_CLOSING}…・ー々〜～％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;!?)]}}%"
_NEVER_LAST = _OPENING + "([{第"
_SHORT_WORD = re.compile(rf"(?<!\S)[^\s{_CLOSING}{_OPENING}]{{1,7}}(?!\S)")
"""Between spaces, so few characters are a name or a label, and not a run of prose."""
_SIGN_AND_WORDS = re.compile(rf"(?<=[{_OPENING}、：])\w [^\s{_OPENING}{_CLOSING}]{{1,6}}|◆ [^ -~]")
"""In such prose, a character with its label, and a card's sign with the start of its text."""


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
