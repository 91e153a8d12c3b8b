"""Reading what people type, and quoting it back to them safely."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from core.rules.messages import Message, Template, one_of, sentences

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_INPUT_METHOD = {**_FULL_WIDTH, ord("\u3000"): ord(" "), ord("、"): ord(",")}
_DIRECTION_MARKS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffc\U000e0000-\U000e0fff]"
)


def visible(text: str) -> str:
    """The text without the characters that take no room, such as a zero-width space."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def bare_letters(text: str) -> str:
    """The text's letters and digits, in lower case and without accents.

    >>> bare_letters("Mǎ Diào!")
    'madiao'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).lower()


def named_by(typed: str, labels: Sequence[str]) -> list[int]:
    """Which of the labels a typed text may mean. Accents can be left out, but not changed.

    >>> [named_by(typed, ["méi", "měi", "mǔ"]) for typed in ("Měi", "mei", "mu", "mù")]
    [[1], [0, 1], [2], []]
    """

    def with_accents(text: str) -> str:
        apart = unicodedata.normalize("NFKD", text).lower()
        return "".join(char for char in apart if char.isalnum() or unicodedata.combining(char))

    meant = with_accents(typed)
    exact = [number for number, label in enumerate(labels) if with_accents(label) == meant]
    return exact or [number for number, label in enumerate(labels) if bare_letters(label) == meant]


def caseless(text: str) -> str:
    """The text in a form that is blind to case, and to how its accents are encoded."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).casefold())


def narrow(text: str) -> str:
    """Turn an input method's full-width forms into ASCII, one character for one."""
    return text if text.isascii() else text.translate(_INPUT_METHOD)


def split_words(text: str) -> list[str]:
    """The lower-case words of a typed line, parted by spaces or commas.

    >>> split_words("Ｔａｋｅ  r1,R2")
    ['take', 'r1', 'r2']
    """
    return narrow(text).lower().replace(",", " ").split()


def printable(text: str) -> str:
    """Text that a terminal can only show, never obey."""
    if text.isprintable():
        return text
    return "".join("?" if _controls(char) else char for char in text.replace("\t", " "))


def one_line(text: str) -> str:
    r"""Pasted text as a field can hold it.

    >>> one_line("Ann\r\nLee\x1b\n")
    'Ann Lee'
    """
    joined = " ".join(filter(None, text.replace("\t", " ").splitlines()))
    return "".join(char for char in joined if not _controls(char))


def _controls(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_MARKS


def quoted(text: str) -> str:
    r"""Someone's text, safe and short enough to stand in a message, with nothing hidden in it.

    >>> quoted("1\u200b")
    "'1<U+200B>'"
    """
    return f"'{''.join(map(_in_sight, text[:40]))}{'...' if len(text) > 40 else ''}'"


def _in_sight(char: str) -> str:
    if char.isprintable() and not _INVISIBLE.match(char):
        return char
    return " " if char == "\t" else f"<U+{ord(char):04X}>"


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that is most like this one, if any is alike enough."""
    import difflib  # only mistakes need it

    close = difflib.get_close_matches(word[:40], list(known), 1, likeness)
    return close[0] if close else None


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> Message | None:
    """A guess at what a mistyped word should be, if any known one is close."""
    close = nearest(word, known, likeness)
    return Message("Did you mean {word}?", word=close) if close else None


def unknown(
    refusal: Template,
    word: str,
    known: Sequence[str],
    why: Message | None = None,
    likeness: float = 0.6,
) -> Message:
    """The refusal, whose one field is `word`, any reason for it, and then what would be right.

    >>> str(unknown(Template("{word} is not a level."), "esay", ["easy", "hard"]))
    "'esay' is not a level. Did you mean easy?"
    """
    if known:
        guess = did_you_mean(word, known, likeness)
        advice = guess or Message("Use {choices}.", choices=one_of(known))
    else:
        advice = Message("This game has none.")
    return sentences(refusal(word=quoted(word)), why, advice)
