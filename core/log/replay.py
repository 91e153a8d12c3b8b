"""Replaying a move log. docs/log-format.md is the contract."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from core.log.decoding import Line, LogText
from core.log.headers import RULING_KEYS, Headers, no_header, read_header, uncommented
from core.log.notes import Notes
from core.log.torn import tear_in
from core.play.match import AnyMatch, Match
from core.rules.errors import LogError, MalformedMove, MoveError, cause_of, message_of, warning
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE, Move, Seat
from core.rules.words import quoted, split_words

_CUT_SHORT = Message("It may have been cut short; finish the line, or let resume play it again.")
_HIDDEN_LINE = re.compile(r"([\v\f\x85\u2028\u2029]) ?(?:[*1-9] [a-z]|player:|variant:|rule:)")


class Log(NamedTuple):
    """A log that has been replayed: its match, and the headers that the rules ignore."""

    match: AnyMatch
    notes: Notes
    left_out: Line | None = None
    """From here on the text is not in the match: a torn last line, or moves beyond the most."""

    @property
    def seed(self) -> int | None:
        """The seed in its headers, if there is a usable one."""
        seed = self.notes.value("seed")
        return int(seed) if re.fullmatch(r"-?[0-9]{1,4000}", seed) else None


def read_log(
    game: AnyGame,
    source: LogText,
    warn: Callable[[Message], None] = lambda notice: None,
    *,
    mend: bool = False,
    most_moves: int | None = None,
) -> Log:
    """Replay a log, or raise LogError at its first bad line.

    With `mend`, a last line that a crash cut short is left out.
    """
    source = source.unpadded() if mend else source
    return _readings(game, source, mend, most_moves)[0].given(warn)


def read_first(game: AnyGame, source: LogText, moves: int, warn: Callable[[Message], None]) -> Log:
    """Replay a log as if it stopped after so many moves. What follows them may be at fault."""
    # Only the next move shows that the last has ended, since a shuffle may be wrapped.
    readings = _readings(game, source, False, moves + 1)
    for reading in readings:
        if isinstance(reading.result, Log):
            break
        if (log := reading.so_far) and len(log.match.steps) >= moves:
            reading.result = log
            break
    else:
        reading = readings[0]
    match, notes, _ = reading.given(warn)
    return Log(match.first(min(moves, len(match.steps))), notes)


def _readings(
    game: AnyGame, source: LogText, mend: bool, most_moves: int | None
) -> list["_Reading"]:
    """The log as it stands and, if that is refused, tidied as a pasted one. The better is first."""
    read = partial(_Reading, game, source, mend, most_moves)
    as_it_stands = read(source.lines())
    if isinstance(as_it_stands.result, Log):
        as_it_stands.warnings += _hidden_lines(source)
        return [as_it_stands]
    from core.log import mangled, pasted  # a sound log needs neither

    readings = [tidied := read(pasted.tidied(game, source)), as_it_stands]
    if isinstance(tidied.result, LogError) and as_it_stands.moves_made > tidied.moves_made:
        readings.reverse()  # it got further, so it knows better what is wrong
    if isinstance(readings[0].result, LogError):
        readings[0].result = mangled.real_cause(source, readings[0].result)
    return readings


class _Reading:
    """One try at a log: what came of it, and how far it got."""

    def __init__(
        self,
        game: AnyGame,
        source: LogText,
        mend: bool,
        most_moves: int | None,
        lines: Iterator[Line],
    ) -> None:
        self._game, self._source, self._mend, self._most_moves = game, source, mend, most_moves
        self.warnings: list[Message] = []
        self.moves_made = 0
        """Not counting shuffles, the first part of which reads as a whole one."""
        self._is_past_the_end = False
        self.so_far: Log | None = None
        """The moves before any fault, once the headers have been read."""
        self.result: Log | LogError
        try:
            self.result = self._read(lines)
        except LogError as error:
            self.result = LogError(error.file, error.line, cause_of(error))  # with no frames

    def given(self, warn: Callable[[Message], None]) -> Log:
        """Pass on its warnings, and then give its log or raise its error."""
        for notice in self.warnings:
            warn(notice)
        if isinstance(self.result, LogError):
            raise self.result
        return self.result

    def _read(self, lines: Iterator[Line]) -> Log:
        game, file = self._game, self._source.file
        headers = Headers(game, file)
        first_moves = _read_headers(headers, file, lines)
        self.warnings = list(headers.warnings())
        match = Match(game, headers.setup(first_moves[0].number if first_moves else None))
        self.so_far, torn = Log(match, headers.notes), None
        for line in chain(first_moves, lines):
            if self._most_moves is not None and self._most_moves == len(match.steps):
                return Log(match, headers.notes, line)
            try:
                if not line.ended and (tear := tear_in(match, line.text)):
                    if not self._mend:
                        raise MalformedMove(sentences(tear, _CUT_SHORT))
                    torn = line
                elif uncommented(line.text).strip():
                    self._play(match, line)
            except MoveError as error:
                raise LogError(file, line.number, message_of(error)) from None
        if self._source.ends_mid_character and not self._mend:
            last = sum(1 for _ in self._source.lines())
            raise LogError(file, last, Message("The last character is cut short or not UTF-8."))
        return Log(match, headers.notes, torn)

    def _play(self, match: AnyMatch, line: Line) -> None:
        seat, move = _read_move(self._game, line.text)
        if not _was_played_on(match):
            match.play(seat, move)
            self.moves_made += seat != CHANCE
        elif not self._is_past_the_end:
            self._is_past_the_end = True
            notice = Message("The game is over before this line, so the rest is left out.")
            self.warnings.append(warning(self._source.file, line.number, notice))


def _was_played_on(match: AnyMatch) -> bool:
    """Could a version without house rules have written more moves after this ending?"""
    went_on = match.game.once_went_on
    return bool(match.over and went_on and not match.setup.house_rules and went_on(match.state))


def _hidden_lines(source: LogText) -> list[Message]:
    """In a log that opens as it stands, a comment or a name runs on past an unusual line break."""
    found = _HIDDEN_LINE.search(source.text)
    if not found:
        return []
    number = sum(line.start <= found.start() for line in source.lines())
    cause = Message(
        "The line break {character} is not taken for one; put an ordinary one there.",
        character=quoted(found[1]),
    )
    return [warning(source.file, number, cause)]


def _read_headers(headers: Headers, file: str, lines: Iterator[Line]) -> list[Line]:
    """Gives back the lines that it took from beyond them."""
    for line in lines:
        if header := read_header(line.number, line.text):
            headers.add(header)
        elif text := uncommented(line.text).strip():
            if not headers.last_line or text[0] in "*0123456789":
                return [line]
            # A line that is no move may stand among the headers, rather than after them.
            after = next((later for later in lines if uncommented(later.text).strip()), None)
            is_a_key = any(word in RULING_KEYS for word in split_words(line.text)[:1])
            if is_a_key or (after and read_header(after.number, after.text)):
                raise LogError(file, line.number, no_header(line.text))
            return [line, after] if after else [line]
    if not headers.last_line:
        raise LogError(file, None, Message("The file is empty: it has no headers and no moves."))
    return []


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
