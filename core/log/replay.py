"""Replaying a move log. docs/scripting/log-format.md is the contract."""

import re
import zlib
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from core.log.decoding import Line, LogText, read_file
from core.log.headers import (
    MOST_HEADERS,
    RULING_KEYS,
    Header,
    Headers,
    no_header,
    read_header,
    uncommented,
)
from core.log.torn import tear_in
from core.play.match import AnyMatch, Match
from core.rules.errors import LogError, MalformedMove, MoveError, warning
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE, Move, Seat
from core.rules.words import quoted, split_words

_CUT_SHORT = Message("It may have been cut short; finish the line, or let resume play it again.")
_PAST_THE_END = Message("The game is over before this line, so the rest is left out.")
_MOST_WARNINGS = 100
_HIDDEN_LINE = re.compile(r"([\v\f\x85\u2028\u2029]) ?(?:[*1-9] [a-z]|player:|variant:|rule:)")


class Log(NamedTuple):
    """A log that has been replayed: its match, and the headers that the rules ignore."""

    match: AnyMatch
    notes: dict[str, str]
    torn: Line | None = None
    """A last line that a crash cut short, which is not in the match."""

    def note(self, key: str) -> str:
        """The value of a header that the rules ignore, or "" if it has none."""
        return self.notes.get(key, "")

    @property
    def seed(self) -> int | None:
        """The seed in its headers. One that is no number stands for the same number each time."""
        seed = self.note("seed")
        if re.fullmatch(r"-?[0-9]{1,4000}", seed):
            return int(seed)
        return zlib.crc32(seed.encode()) if seed else None


def read_log(
    game: AnyGame,
    source: LogText,
    warn: Callable[[Message], None] = lambda notice: None,
    *,
    mend: bool = False,
) -> Log:
    """Replay a log, or raise LogError at its first bad line.

    With `mend`, a last line that a crash cut short is left out.
    """
    return _readings(game, source.unpadded() if mend else source, mend, None)[0].given(warn)


def read_saved(
    game: AnyGame, path: Path | str, warn: Callable[[Message], None] = lambda notice: None
) -> Log:
    """Replay a saved game as resuming would find it. Raises LogError."""
    return read_log(game, read_file(str(path)), warn, mend=True)


def read_first(game: AnyGame, source: LogText, moves: int, warn: Callable[[Message], None]) -> Log:
    """Replay a log as if it stopped after so many moves. What follows them may be at fault."""
    # Only the next move shows that the last has ended, since a shuffle may be wrapped.
    readings = _readings(game, source, False, moves + 1)
    enough = (r for r in readings if r.log and (not r.fault or len(r.log.match.steps) >= moves))
    if reading := next(enough, None):
        reading.fault = None
    match, notes, _ = (reading or readings[0]).given(warn)
    return Log(match.first(min(moves, len(match.steps))), notes)


def _readings(
    game: AnyGame, source: LogText, mend: bool, most_moves: int | None
) -> list["_Reading"]:
    """The log as it stands and, if that is refused, tidied as a pasted one. The better is first."""
    as_it_stands = _Reading(game, mend, most_moves).of(lambda: source)
    if not as_it_stands.fault:
        as_it_stands.warnings += _hidden_lines(source)
        return [as_it_stands]
    from core.log import pasted  # a sound log doesn't need it

    def as_sent(number: int | None) -> Line | None:
        lines = source.lines(pasted.ANY_LINE_BREAK)
        return next((line for line in lines if line.number == number), None)

    tidied = _Reading(game, mend, most_moves).of(lambda: pasted.tidied(game, source))
    if tidied.log and tidied.log.torn:
        tidied.log = tidied.log._replace(torn=as_sent(tidied.log.torn.number))
    readings = [tidied, as_it_stands]
    if tidied.fault and as_it_stands.moves_made > tidied.moves_made:
        readings.reverse()  # it got further, so it knows better what is wrong
    if fault := readings[0].fault:
        mishap = pasted.mishap(line.text) if (line := as_sent(fault.line)) else None
        readings[0].fault = source.refusal(fault.line, mishap or fault.reason)
    return readings


class _Reading:
    """One try at a log: what came of it, and how far it got."""

    def __init__(self, game: AnyGame, mend: bool, most_moves: int | None) -> None:
        self._game, self._mend, self._most_moves = game, mend, most_moves
        self.warnings: list[Message] = []
        self.moves_made = 0
        """Not counting shuffles, the first part of which reads as a whole one."""
        self.log: Log | None = None
        """The moves before any fault, once the headers have been read."""
        self.fault: LogError | None = None

    def of(self, text: Callable[[], LogText]) -> "_Reading":
        """Read a text, and keep any fault in making it or in playing it."""
        try:
            self._read(text())
        except LogError as error:
            self.fault = LogError(error.file, error.line, error.reason)  # with no frames
        return self

    def given(self, warn: Callable[[Message], None]) -> Log:
        """Pass on its warnings, and then give its log or raise its error."""
        for notice in self.warnings:
            warn(notice)
        if self.fault:
            raise self.fault
        assert self.log
        return self.log

    def _read(self, source: LogText) -> None:
        game, file, lines = self._game, source.file, source.lines()
        found, first_moves = _read_headers(file, lines)
        headers = Headers(game, file, found)
        self.warnings = list(islice(headers.warnings(), _MOST_WARNINGS))
        match = Match(game, headers.setup(first_moves[0].number if first_moves else None))
        self.log, is_past_the_end = Log(match, headers.notes), False
        for line in chain(first_moves, lines):
            if self._most_moves is not None and self._most_moves == len(match.steps):
                return
            try:
                if not line.ended and (tear := tear_in(match, line.text)):
                    if not self._mend:
                        raise MalformedMove(sentences(tear, _CUT_SHORT))
                    self.log = self.log._replace(torn=line)
                elif uncommented(line.text).strip():
                    seat, move = _read_move(game, line.text)
                    if not _was_played_on(match):
                        match.play(seat, move)
                        self.moves_made += seat != CHANCE
                    elif not is_past_the_end:
                        is_past_the_end = True
                        self.warnings.append(warning(file, line.number, _PAST_THE_END))
            except MoveError as error:
                raise LogError(file, line.number, error.message) from None
        if source.ends_mid_character and not self._mend:
            last = sum(1 for _ in source.lines())
            raise LogError(file, last, Message("The last character is cut short or not UTF-8."))


def _was_played_on(match: AnyMatch) -> bool:
    """Could a version without house rules have written more moves after this ending?"""
    went_on = match.game.once_went_on
    return bool(match.over and went_on and not match.setup.house_rules and went_on(match.state))


def _hidden_lines(source: LogText) -> list[Message]:
    """Warn of an unusual line break, after which a comment or a name swallows the next line."""
    found = _HIDDEN_LINE.search(source.text)
    if not found:
        return []
    number = sum(line.start <= found.start() for line in source.lines())
    cause = Message(
        "The line break {character} is not taken for one; put an ordinary one there.",
        character=quoted(found[1]),
    )
    return [warning(source.file, number, cause)]


def _read_headers(file: str, lines: Iterator[Line]) -> tuple[list[Header], list[Line]]:
    """The headers, and the lines that were taken from beyond them."""
    headers: list[Header] = []
    for line in lines:
        if header := read_header(line.number, line.text):
            headers.append(header)
            if len(headers) > MOST_HEADERS:
                too_many = Message("There are over 10,000 headers, far more than any game's log.")
                raise LogError(file, line.number, too_many)
        elif text := uncommented(line.text).strip():
            if not headers or text[0] in "*0123456789":
                return headers, [line]
            # A line that is no move may stand among the headers, rather than after them.
            after = next((later for later in lines if uncommented(later.text).strip()), None)
            is_a_key = any(word in RULING_KEYS for word in split_words(line.text)[:1])
            if is_a_key or (after and read_header(after.number, after.text)):
                raise LogError(file, line.number, no_header(line.text))
            return headers, [line, after] if after else [line]
    if not headers:
        raise LogError(file, None, Message("The file is empty: it has no headers and no moves."))
    return headers, []


def _read_move(game: AnyGame, line: str) -> tuple[Seat, Move]:
    seat, *rest = split_words(uncommented(line)) or [line.strip()]
    if seat == "*":
        return CHANCE, game.notation.parse(" ".join(rest), by_chance=True)
    if len(seat) == 1 and seat in "123456789":
        return int(seat), game.notation.parse(" ".join(rest))
    if read_header(0, line):
        raise MalformedMove(
            Message("This is a header after a move; headers go at the top of the log.")
        )
    if seat[0].isalpha() and {seat, *rest[:1]}.isdisjoint(game.notation.verbs):
        raise MalformedMove(
            Message("{line} is no move; delete it, or put # before it.", line=quoted(line.strip()))
        )
    raise MalformedMove(
        Message(
            "{word} is not a seat; a move is a seat's number or *, a space and a verb.",
            word=quoted(seat),
        )
    )
