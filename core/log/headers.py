"""The lines at the top of a log."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core import data
from core.log.notes import Notes
from core.rules.errors import LogError, SetupError, message_of, warning
from core.rules.game import AnyGame
from core.rules.house_rules import HouseRules
from core.rules.messages import Message, Template, sentences
from core.rules.setup import Player, Setup, read_player
from core.rules.words import bare_letters, did_you_mean, narrow, quoted, unknown, visible
from core.system import as_argument

PLAIN_FORMAT, HOUSE_FORMAT = "1", "2"
"""Only a game with house rules gets the second, so that older versions open all the others."""
RULING_KEYS = ("game", "format", "player", "variant", "rule")
_HEADER = re.compile(r"\s*([^\s\d*#:][^#:]*):")
_ENOUGH_FOR_ANY_PERSON = 100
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
    """A log's headers as they are read, which come to a set-up or to a refusal.

    It takes them one at a time, and keeps no more than that verdict needs.
    """

    def __init__(self, game: AnyGame, file: str) -> None:
        self._game, self._file = game, file
        self.notes = Notes()
        self._first: list[Header] = []
        self.last_line = 0
        self._once_only: dict[str, list[Header]] = {"game": [], "format": []}
        self._seated: list[tuple[Header, Player]] = []
        self._player_count = 0
        self._variants: dict[str, None] = {}
        self._house_rules: list[Header] = []
        self._fault: LogError | None = None

    def add(self, header: Header) -> None:
        """Take the next header. A fault in it is held back until `setup`."""
        self.last_line = header.line
        if len(self._first) < _ENOUGH_FOR_ANY_PERSON:
            self._first.append(header)
        if header.key in self._once_only:
            if len(found := self._once_only[header.key]) < 2:  # the second is the one to blame
                found.append(header)
        elif header.key == "rule":
            # It is a note in format 1, and the format may be yet to come.
            self.notes.add(header.key, header.value)
            if len(self._house_rules) < _ENOUGH_FOR_ANY_PERSON:
                self._house_rules.append(header)
        elif header.key not in RULING_KEYS:
            self.notes.add(header.key, header.value)
            cards = visible(header.value).lower() if header.key == CARDS else ""
            if cards and cards != self._game.fingerprint:
                self._fault = self._fault or LogError(self._file, header.line, _OTHER_CARDS)
        elif not self._fault:
            try:
                self._add_to_setup(header)
            except SetupError as error:
                self._fault = LogError(self._file, header.line, message_of(error))

    def _add_to_setup(self, header: Header) -> None:
        if header.key == "variant":
            self._variants[self._game.read_variant(header.value)] = None
            return
        player = read_player(header.value)
        self._player_count += 1
        if self._player_count <= _ENOUGH_FOR_ANY_PERSON:
            self._seated.append((header, player))

    def setup(self, first_move_line: int | None) -> Setup[object]:
        """The set-up that the headers describe. Raises LogError for the most telling fault."""
        self._check_format()  # first, since a newer format may explain every other fault
        self._check_game(first_move_line)
        if self._fault:
            raise self._fault
        self._check_count()
        players, variants = [player for _, player in self._seated], list(self._variants)
        return self._game.setup_of(players, variants, self._read_house_rules(variants))

    @property
    def _format(self) -> str:
        """The format's number, as the log gives it."""
        return next((header.value for header in self._once_only["format"]), PLAIN_FORMAT)

    def _read_house_rules(self, variants: list[str]) -> HouseRules:
        if self._format != HOUSE_FORMAT:
            return ()
        self.notes.forget("rule")
        reader = self._game.house_rule_reader(variants, self._player_count)
        for header in self._house_rules:
            try:
                reader.add(header.value)
            except SetupError as error:
                raise LogError(self._file, header.line, message_of(error)) from None
        return reader.rules

    def warnings(self) -> Iterator[Message]:
        """What is suspicious in the headers, though it doesn't stop the log from opening."""
        file = self._file
        for line, key, _ in self._first:
            if key not in RULING_KEYS and (guess := did_you_mean(key, RULING_KEYS, 0.75)):
                ignored = Message("The header {key} is ignored.", key=quoted(key))
                yield warning(file, line, sentences(ignored, guess))
        for header in self._house_rules if self._format == PLAIN_FORMAT else ():
            unused = Message("This house rule is ignored. To play by it, write 'format: 2'.")
            yield warning(file, header.line, unused)
        for (line, _, value), player in self._seated:
            if player.level and visible(value) != value:
                reading = Message(
                    "{given} holds an invisible character, and is read as {name}.",
                    given=quoted(value),
                    name=player.name,
                )
                yield warning(file, line, reading)

    def _only(self, key: str) -> Header | None:
        found = self._once_only[key]
        if len(found) > 1:
            raise LogError(
                self._file,
                found[1].line,
                Message("This is a second '{key}' header; keep only one.", key=key),
            )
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
                number=HOUSE_FORMAT if self._house_rules else PLAIN_FORMAT,
            )
        raise LogError(self._file, header.line, cause)

    def _check_game(self, first_move_line: int | None) -> None:
        header, name = self._only("game"), self._game.name
        if header is None:
            line = self._first[0].line if self._first else first_move_line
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

    def _check_count(self) -> None:
        variants = list(self._variants)
        try:
            self._game.check_count(self._player_count, variants)
        except SetupError as error:
            counts = self._game.counts_under(variants)
            if self._player_count < counts[0] and (crowded := self._line_of_several_players()):
                cause = Message(
                    "Each player needs a line: 'player: Ann', and under it 'player: Bo'."
                )
                raise LogError(self._file, crowded, cause) from None
            seated = self._seated[: counts[-1] + 1]
            line = seated[-1][0].line if seated else self.last_line
            raise LogError(self._file, line, message_of(error)) from None

    def _line_of_several_players(self) -> int | None:
        for line, key, value in self._first:
            if key == "players" or (key == "player" and re.search("[,;&]| and ", narrow(value))):
                return line
        return None
