"""The lines at the top of a log."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from core import data
from core.rules.errors import LogError, SetupError, warning
from core.rules.game import AnyGame
from core.rules.messages import Message, Template, sentences
from core.rules.setup import Setup, read_player
from core.rules.words import bare_letters, did_you_mean, narrow, quoted, unknown, visible
from core.system import as_argument

PLAIN_FORMAT, HOUSE_FORMAT = "1", "2"
"""Only a game with house rules gets the second, so that older versions open all the others."""
RULING_KEYS = ("game", "format", "player", "variant", "rule")
_HEADER = re.compile(r"\s*([^\s\d*#:][^#:]*):")
MOST_HEADERS = 10_000
CARDS = "cards"
_OTHER_CARDS = Message(
    "This game was played with other card data. Restore that data, or delete the 'cards:' line "
    "to read it under today's."
)


class Header(NamedTuple):
    """A `key: value` line at the top of a log."""

    line: int
    key: str
    value: str


def read_header(number: int, line: str) -> Header | None:
    """The header on this line, or None if the line is something else.

    >>> read_header(3, "Player: Ann #1")
    Header(line=3, key='player', value='Ann #1')
    """
    found = _HEADER.match(narrow(line))
    if not found:
        return None
    key, rest = found[1].strip().lower(), line[found.end() :]
    return Header(number, key, (rest if key == "player" else uncommented(rest)).strip())


def uncommented(line: str) -> str:
    """A line up to its `#`."""
    return narrow(line).partition("#")[0]


def no_header(line: str) -> Message:
    """The refusal of a line that should have been a header."""
    return Message("{line} is no header; write one as 'player: Ann'.", line=quoted(line.strip()))


class Headers:
    """A log's headers, which come to a set-up or to a refusal."""

    def __init__(self, game: AnyGame, file: str, headers: Sequence[Header]) -> None:
        self._game, self._file, self._all = game, file, headers
        formats = self._named("format")
        self._has_house_rules = bool(formats) and formats[0].value == HOUSE_FORMAT

    def _named(self, key: str) -> list[Header]:
        return [header for header in self._all if header.key == key]

    @property
    def notes(self) -> dict[str, str]:
        """Those that the rules ignore, each with its last value. In format 1, `rule` is one."""
        return {
            key: value
            for _, key, value in self._all
            if key not in RULING_KEYS or (key == "rule" and not self._has_house_rules)
        }

    def setup(self, first_move_line: int | None) -> Setup[object]:
        """The set-up that the headers describe. Raises LogError for the most telling fault."""
        self._check_format()  # first, since a newer format may explain every other fault
        self._check_game(first_move_line)
        game, players, variants = self._game, [], []
        for line, key, value in self._all:
            with self._blaming(line):
                if key == "player":
                    players.append(read_player(value))
                elif key == "variant" and (variant := game.read_variant(value)) not in variants:
                    variants.append(variant)
                elif key == CARDS and visible(value).lower() not in ("", game.fingerprint):
                    raise SetupError(_OTHER_CARDS)
        self._check_count(variants)
        reader = game.house_rule_reader(variants, len(players))
        for line, _, value in self._named("rule") if self._has_house_rules else ():
            with self._blaming(line):
                reader.add(value)
        return game.setup_of(players, variants, reader.rules)

    @contextmanager
    def _blaming(self, line: int) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            raise LogError(self._file, line, error.message) from None

    def warnings(self) -> Iterator[Message]:
        """What is suspicious in the headers, though it doesn't stop the log from opening."""
        for line, key, value in self._all:
            if key not in RULING_KEYS and (guess := did_you_mean(key, RULING_KEYS, 0.75)):
                ignored = Message("The header {key} is ignored.", key=quoted(key))
                yield warning(self._file, line, sentences(ignored, guess))
            elif key == "rule" and not self._has_house_rules:
                unused = Message("This house rule is ignored. To play by it, write 'format: 2'.")
                yield warning(self._file, line, unused)
            elif key == "player" and visible(value) != value and (name := _computer_in(value)):
                reading = Message(
                    "{given} holds an invisible character, and is read as {name}.",
                    given=quoted(value),
                    name=name,
                )
                yield warning(self._file, line, reading)

    def _only(self, key: str) -> Header | None:
        found = self._named(key)
        if len(found) > 1:
            twice = Message("This is a second '{key}' header; keep only one.", key=key)
            raise LogError(self._file, found[1].line, twice)
        return found[0] if found else None

    def _check_format(self) -> None:
        header = self._only("format")
        if header is None or header.value in (PLAIN_FORMAT, HOUSE_FORMAT):
            return
        if re.fullmatch(r"[1-9][0-9]*", header.value):
            cause = Message(
                "Format {number} was written by a newer version; upgrade to read it.",
                number=quoted(header.value),
            )
        else:
            cause = Message(
                "{word} is not a format; write 'format: {number}'.",
                word=quoted(header.value),
                number=HOUSE_FORMAT if self._named("rule") else PLAIN_FORMAT,
            )
        raise LogError(self._file, header.line, cause)

    def _check_game(self, first_move_line: int | None) -> None:
        header, name = self._only("game"), self._game.name
        if header is None:
            line = self._all[0].line if self._all else first_move_line
            raise LogError(
                self._file,
                line,
                Message("No game is named; a log begins 'game: {game}'.", game=name),
            )
        named = header.value.lower()
        if named == name:
            return
        if (other := bare_letters(named)) != name and data.is_game(other):
            command = f"python -m {other} replay {as_argument(self._file)}"
            cause = Message(
                "This is a log of {game}; open it with: {command}", game=other, command=command
            )
        else:
            cause = unknown(
                Template("{word} is not a game that this program plays."), named, [name]
            )
        raise LogError(self._file, header.line, cause)

    def _check_count(self, variants: Sequence[str]) -> None:
        seats, counts = self._named("player"), self._game.counts_under(variants)
        for line, key, value in self._all if len(seats) < counts[0] else ():
            if key == "players" or (key == "player" and re.search("[,;&]| and ", narrow(value))):
                cause = Message(
                    "Each player needs a line: 'player: Ann', and under it 'player: Bo'."
                )
                raise LogError(self._file, line, cause)
        first_too_many_or_last = (seats[: counts[-1] + 1] or self._all)[-1]
        with self._blaming(first_too_many_or_last.line):
            self._game.check_count(len(seats), variants)


def _computer_in(value: str) -> str | None:
    """The computer that a `player` header names. Any fault in it is for `setup` to report."""
    with suppress(SetupError):
        if (player := read_player(value)).level:
            return player.name
    return None
