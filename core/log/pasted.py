"""Undoing what chat, e-mail and PDF viewers do to a log. Only a refused log is read this way."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from core.log.decoding import Line, LogText
from core.log.headers import RULING_KEYS, no_header, read_header, uncommented
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.rules.notation import Slot
from core.rules.words import bare_letters, nearest, quoted, split_words, visible

_ANY_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
_STRAY = r"\s\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
"""What can be cut from the ends of a name: no joiner, and no selector of a variant."""
_NAME = re.compile(rf"[^:：﹕︓]*.[{_STRAY}]*(.*[^{_STRAY}])?")
_QUOTE_MARKS = re.compile(rf"[{_STRAY}]*(?:>[{_STRAY}]*)+")
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?[\w-]*")
_BULLET = re.compile(r"^(?:•|\\\*)")
_RADICALS = str.maketrans("⻣⻤⻚", "骨鬼页")
"""The radicals that a PDF gives for these characters, and that Unicode doesn't normalise."""
_LONGER_THAN_ANY_SHUFFLE = 4096
_NEAR_HEADER = re.compile(rf"[\W\d_]*(?:{'|'.join(RULING_KEYS)})\W*:")
_MAXIM = re.compile(r"[\W\d_]*rule\b[^=]*", re.IGNORECASE)
"""Such as "Rule: no peeking", which may stand in a greeting."""


def tidied(game: AnyGame, source: LogText) -> Iterator[Line]:
    """The log's lines as they were before it was sent, each with its own number in the file."""
    as_sent = source.lines(_ANY_LINE_BREAK)
    first = next((line for line in as_sent if _resembles_a_header(_cleaned(game, line))), None)
    is_quoted = first is not None and bool(_QUOTE_MARKS.match(first.text))
    lines = (_cleaned(game, line, is_quoted) for line in source.lines(_ANY_LINE_BREAK))
    return _unwrapped(game, _without_title(game, source.file, lines) if first else lines)


def _cleaned(game: AnyGame, line: Line, is_quoted: bool = False) -> Line:
    raw = line.text
    if is_quoted and (marks := _QUOTE_MARKS.match(raw)):
        raw = raw[marks.end() :]
    text = unicodedata.normalize("NFKC", visible(raw)).translate(_RADICALS).strip()
    if _FENCE.fullmatch(text):
        return line._replace(text="")
    # A chat lets the fences share the first and last lines.
    text, closes_fence = text.removeprefix("```"), text.endswith("```")
    if closes_fence:
        text, raw = text.removesuffix("```"), raw.rpartition("```")[0] or raw
    header = read_header(line.number, text)
    if header and header.key == "player" and (name := _NAME.match(raw)):
        text = f"player: {name[1] or ''}"
    elif header and header.key == "game" and _is_title(game, header.value):
        text = f"game: {game.name}"
    return Line(line.number, line.start, _BULLET.sub("* ", text), line.ended or closes_fence)


def _is_title(game: AnyGame, text: str) -> bool:
    letters = bare_letters(text)
    return any(
        letters in (game.name, title, title + game.name, game.name + title)
        for title in game.native_titles or (game.name,)
    )


def _is_ruling_header(line: Line) -> bool:
    header = read_header(line.number, line.text)
    return header is not None and header.key in RULING_KEYS


def _without_title(game: AnyGame, file: str, lines: Iterator[Line]) -> Iterator[Line]:
    for line in lines:
        if _MAXIM.fullmatch(uncommented(line.text)):
            continue
        if _is_ruling_header(line):
            yield line
            break
        if _resembles_a_header(line) or _lacks_only_a_colon(game, line.text):
            raise LogError(file, line.number, no_header(line.text))
        if read_header(line.number, line.text):
            yield line
        elif _looks_like_a_move(game, line.text):
            cause = Message(
                "{line} looks like a move, yet stands above the headers; "
                "move it, or put # before it.",
                line=quoted(line.text),
            )
            raise LogError(file, line.number, cause)
    yield from lines


def _resembles_a_header(line: Line) -> bool:
    """One that rules, even as '1. player: Ann' or '**format:** 1'."""
    text = uncommented(line.text).lower()
    return bool(_NEAR_HEADER.match(text)) and not _MAXIM.fullmatch(text)


def _lacks_only_a_colon(game: AnyGame, text: str) -> bool:
    """'Game night' is a title, and 'format 1' is not."""
    match split_words(uncommented(text).replace("=", " ")):
        case ["player" | "variant" | "rule", _, *_] if ":" not in text:
            return True
        case ["format", value]:
            return value.isdigit()
        case ["game", *title] if _is_title(game, "".join(title)):
            return True
    return False


def _looks_like_a_move(game: AnyGame, text: str) -> bool:
    """'3 games tonight' is a greeting, and '3 flpi a1' is not."""
    found = re.match(r"[\W\d]*[*\d][\s,.:)]*([a-z]\w*)", uncommented(text).lower())
    verbs = game.notation.verbs
    return found is not None and (not verbs or nearest(found[1], verbs, 0.75) is not None)


def _unwrapped(game: AnyGame, lines: Iterable[Line]) -> Iterator[Line]:
    """A line that starts with one of a shuffle's cards goes on with the shuffle above it."""
    shuffle: Line | None = None
    slot: Slot | None = None
    for line in lines:
        if not uncommented(line.text).strip():
            continue
        words = split_words(uncommented(line.text))
        goes_on = slot and words and words[0] in slot.spellings
        if shuffle and goes_on and len(shuffle.text) < _LONGER_THAN_ANY_SHUFFLE:
            text = f"{uncommented(shuffle.text)} {line.text}"
            shuffle = shuffle._replace(text=text, ended=line.ended)
            continue
        if shuffle:
            yield shuffle
        slot = game.notation.chance.get(words[1]) if words[1:] and words[0] == "*" else None
        shuffle = line if slot else None
        if not slot:
            yield line
    if shuffle:
        yield shuffle
