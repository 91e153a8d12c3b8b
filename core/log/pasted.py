"""Undoing what chat, e-mail and PDF viewers do to a log. Only a refused log is read this way."""

import re
import unicodedata

from core.log.decoding import LogText
from core.log.headers import RULING_KEYS, no_header, read_header, uncommented
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.rules.notation import Slot
from core.rules.words import bare_letters, nearest, quoted, split_words, visible

ANY_LINE_BREAK = re.compile("\r\n|[\n\v\f\r\x85\u2028\u2029]")
_STRAY = r"\s\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
"""What can be cut from the ends of a name: no joiner, and no selector of a variant."""
_NAME = re.compile(rf"[^:：﹕︓]*.[{_STRAY}]*(.*[^{_STRAY}])?")
_QUOTE_MARKS = re.compile(rf"[{_STRAY}]*(?:>[{_STRAY}]*)+")
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?[\w-]*")
_BULLET = re.compile(r"^(?:•|\\\*)")
_LONGER_THAN_ANY_SHUFFLE = 4096
_NEAR_HEADER = re.compile(rf"[\W\d_]*(?:{'|'.join(RULING_KEYS)})\W*:")
_MAXIM = re.compile(r"[\W\d_]*rule\b[^=]*", re.IGNORECASE)
"""Such as "Rule: no peeking", which may stand in a greeting."""
_NUMBER = r"[ \t>]{0,20}\d{1,9}(?:[.):|][ \t]{0,9}|[ \t]{1,9})"
_BEYOND_MENDING = {
    r".{0,200}\bgame: \w+ [^#]{0,200}\bplayer: ": Message(
        "The line breaks have been lost; each header and each move needs a line of its own."
    ),
    rf"{_NUMBER}(?:[*•1-9][ \t]+[a-z]|(?:game|format|player|variant):)": Message(
        "The lines are numbered; remove the numbers that stand before them."
    ),
    r"[^#]{0,80}\w[^#]{0,9}\bgame: ": Message(
        "Other words stand before 'game:'; a header starts its line."
    ),
    r".*(?:=[0-9A-F]{2}){3}": Message(
        "The text is still encoded for e-mail; copy it from a mail program."
    ),
}


def tidied(game: AnyGame, source: LogText) -> LogText:
    """The log as it was before it was sent. What is taken out leaves its lines blank.

    Raises LogError if a greeting above the headers holds something that must not be skipped.
    """
    as_sent = ANY_LINE_BREAK.split(source.text)
    first = next((line for line in as_sent if _resembles_a_header(_cleaned(game, line))), "")
    is_quoted = bool(_QUOTE_MARKS.match(first))
    lines = [_cleaned(game, line, is_quoted) for line in as_sent]
    if as_sent[-1].rstrip().endswith("```"):  # a closing fence ends a line, as a newline would
        lines.append("")
    if first:
        _blank_the_greeting(game, source.file, lines)
    return source._replace(text="\n".join(_unwrapped(game, lines)))


def mishap(line: str) -> Message | None:
    """What has happened to a refused line on its way, if that shows."""
    causes = (cause for sign, cause in _BEYOND_MENDING.items() if re.match(sign, line, re.I))
    return next(causes, None)


def _cleaned(game: AnyGame, raw: str, is_quoted: bool = False) -> str:
    if is_quoted and (marks := _QUOTE_MARKS.match(raw)):
        raw = raw[marks.end() :]
    text = unicodedata.normalize("NFKC", visible(raw)).strip()
    if _FENCE.fullmatch(text):
        return ""
    text = text.removeprefix("```")  # a chat lets the fences share the first and last lines
    if text.endswith("```"):
        text, raw = text.removesuffix("```"), raw.rpartition("```")[0] or raw
    header = read_header(0, text)
    if header and header.key == "player" and (name := _NAME.match(raw)):
        return f"player: {name[1] or ''}"
    if header and header.key == "game" and _is_title(game, header.value):
        return f"game: {game.name}"
    return _BULLET.sub("* ", text)


def _is_title(game: AnyGame, text: str) -> bool:
    letters = bare_letters(text)
    return any(
        letters in (game.name, title, title + game.name, game.name + title)
        for title in game.native_titles or (game.name,)
    )


def _blank_the_greeting(game: AnyGame, file: str, lines: list[str]) -> None:
    """Blank what stands above the first header that affects play, other headers aside."""
    for index, line in enumerate(lines):
        header = None if _MAXIM.fullmatch(uncommented(line)) else read_header(0, line)
        if header and header.key in RULING_KEYS:
            return
        if _resembles_a_header(line) or _lacks_only_a_colon(game, line):
            raise LogError(file, index + 1, no_header(line))
        if not header and _looks_like_a_move(game, line):
            cause = Message(
                "{line} looks like a move, yet stands above the headers; "
                "move it, or put # before it.",
                line=quoted(line),
            )
            raise LogError(file, index + 1, cause)
        lines[index] = line if header else ""


def _resembles_a_header(line: str) -> bool:
    """Does it look like a header that affects play, even as '1. player: Ann'?"""
    text = uncommented(line).lower()
    return bool(_NEAR_HEADER.match(text)) and not _MAXIM.fullmatch(text)


def _lacks_only_a_colon(game: AnyGame, text: str) -> bool:
    """Is it a header without its colon? 'format 1' is, and 'Game night' is not."""
    match split_words(uncommented(text).replace("=", " ")):
        case ["player" | "variant" | "rule", _, *_] if ":" not in text and not _MAXIM.fullmatch(
            text
        ):
            return True
        case ["format", value]:
            return value.isdigit()
        case ["game", *title] if _is_title(game, "".join(title)):
            return True
    return False


def _looks_like_a_move(game: AnyGame, text: str) -> bool:
    """Is it a move, even a mistyped one? '3 flpi a1' is, and '3 games tonight' is not."""
    found = re.match(r"[\W\d]*[*\d][\s,.:)]*([a-z]\w*)", uncommented(text).lower())
    verbs = game.notation.verbs
    return found is not None and (not verbs or nearest(found[1], verbs, 0.75) is not None)


def _unwrapped(game: AnyGame, lines: list[str]) -> list[str]:
    """A line that starts with one of a shuffle's cards is joined to the shuffle above it."""
    shuffle = 0
    slot: Slot | None = None
    for index, line in enumerate(lines):
        if not (words := split_words(uncommented(line))):
            continue
        if slot and words[0] in slot.spellings and len(lines[shuffle]) < _LONGER_THAN_ANY_SHUFFLE:
            lines[shuffle], lines[index] = f"{uncommented(lines[shuffle])} {line}", ""
            if index == len(lines) - 1:  # then it has no newline, and may have been cut short
                return lines[: shuffle + 1]
        else:
            is_chance = words[1:] and words[0] == "*"
            shuffle, slot = index, game.notation.chance.get(words[1]) if is_chance else None
    return lines
