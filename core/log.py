"""Replaying a move log, and writing one. docs/log-format.md is the contract."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.errors import LogError, MalformedMove, MoveError
from core.game import AnyGame
from core.headers import Header, Headers, header_lines, read_header, uncommented
from core.logtext import LogText
from core.match import Match, Step
from core.moves import CHANCE, Move, Seat, Shuffle
from core.words import quoted, split_words

_CUT_SHORT = "so it may have been cut short; finish the line, or let resume play it again"


class Log(NamedTuple):
    match: Match
    notes: Mapping[str, str]
    """The headers that the rules ignore."""
    torn_line: int | None = None
    """A last line that a crash cut short, left out of the match."""

    @property
    def seed(self) -> int | None:
        seed = self.notes.get("seed", "")
        return int(seed) if re.fullmatch(r"-?[0-9]{1,4000}", seed) else None


def read_log(
    game: AnyGame, source: LogText, warn: Callable[[str], None], *, mend: bool = False
) -> Log:
    """Stop at the first bad line. With `mend`, leave out a last line that was torn."""
    lines = (source.unpadded() if mend else source).lines()
    headers, first_move = _split_headers(source.file, lines)
    for warning in headers.warnings(game):
        warn(warning)
    match, torn_line = Match(game, headers.setup(game)), None
    for number, line in enumerate(lines[first_move:], first_move + 1):
        try:
            if number == len(lines) and (tear := _tear(match, line)):
                if not mend:
                    raise MalformedMove(f"{tear}, {_CUT_SHORT}")
                torn_line = number
            elif uncommented(line).strip():
                match.play(*_read_move(game, line))
        except MoveError as error:
            raise LogError(source.file, number, str(error)) from None
    if source.ends_mid_character and not mend:
        raise LogError(source.file, len(lines), "the last character is cut short or not UTF-8")
    return Log(match, headers.notes(), torn_line)


def _split_headers(file: str, lines: list[str]) -> tuple[Headers, int]:
    """The headers, and the index of the first line after them."""
    found: list[Header] = []
    for index, line in enumerate(lines):
        if header := read_header(index + 1, line):
            found.append(header)
        elif words := uncommented(line).split():
            if found and words[0][0] not in "*0123456789" and _headers_follow(lines, index):
                cause = f"{quoted(line.strip())} is no header; write one as 'player: Ann'"
                raise LogError(file, index + 1, cause)
            return Headers(file, found, index + 1), index
    if not found:
        raise LogError(file, None, "the file is empty: it has no headers and no moves")
    return Headers(file, found, None), len(lines)


def _headers_follow(lines: list[str], index: int) -> bool:
    """Does a line that is no move stand among the headers, rather than after them?"""
    first_word = split_words(lines[index])[:1]
    if first_word in (["game"], ["format"], ["player"], ["variant"]):
        return True
    following = next((line for line in lines[index + 1 :] if uncommented(line).strip()), "")
    return read_header(0, following) is not None


def _read_move(game: AnyGame, line: str) -> tuple[Seat, Move]:
    seat, *rest = split_words(uncommented(line)) or [line.strip()]
    if seat == "*":
        return CHANCE, game.notation.parse(" ".join(rest), by_chance=True)
    if len(seat) == 1 and seat in "123456789":
        return int(seat), game.notation.parse(" ".join(rest))
    if read_header(0, line):
        raise MalformedMove("a header after a move; headers go at the top of the log")
    raise MalformedMove(
        f"{quoted(seat)} is not a seat; a move is a seat's number or *, a space and a verb"
    )


def _tear(match: Match, last_line: str) -> str | None:
    """How a line with no line end shows that it is only the start of one we could have written."""
    typed = " ".join(split_words(uncommented(last_line)))
    seat = match.to_move
    if not typed or seat is None:
        return None
    if seat == CHANCE:
        due = match.game.chance(match.state)
        if isinstance(due, Shuffle) and _is_part_of(due, typed, match.game):
            return "the last line lists part of a shuffle and has no newline"
        moves = [Move(due.verb, (card,)) for card in due.cards if not isinstance(due, Shuffle)]
    else:
        moves = list(match.legal())
    whole = [Step(seat, move, ()).line().lower() for move in moves]
    if typed not in whole and any(line.startswith(typed) for line in whole):
        return "the last line is only the start of a move and has no newline"
    return None


def _is_part_of(shuffle: Shuffle, typed: str, game: AnyGame) -> bool:
    start = f"* {shuffle.verb} "
    if start.startswith(typed):
        return bool(shuffle.cards) or typed != start.strip()
    if not typed.startswith(start):
        return False
    slot = game.notation.chance.get(shuffle.verb)
    words = typed.split()[2:]
    cards = [slot.spellings.get(word, word) for word in words] if slot else words
    *whole, last = cards
    rest = list(shuffle.cards)
    for card in whole:
        if card not in rest:
            return False
        rest.remove(card)
    return rest != [last] and any(card.lower().startswith(last.lower()) for card in rest)


def new_notes(game: AnyGame, seed: int, date: str | None = None) -> dict[str, str]:
    notes = {"date": date, "seed": str(seed), "cards": game.fingerprint}
    return {key: value for key, value in notes.items() if value}


def log_lines(match: Match, notes: Mapping[str, str]) -> list[str]:
    headers = header_lines(match.game, match.setup, notes)
    return [*headers, "", *(step.line() for step in match.steps)]


def log_text(match: Match, notes: Mapping[str, str]) -> str:
    return "\n".join(log_lines(match, notes)) + "\n"
