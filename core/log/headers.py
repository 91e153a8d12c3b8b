"""The lines at the top of a log."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from core import data
from core.rules.errors import LogError, SetupError
from core.rules.game import AnyGame
from core.rules.setup import Player, Setup, read_player
from core.rules.words import as_argument, bare_letters, narrow, nearest, quoted, unknown, visible

FORMAT = 1
RULING_KEYS = ("game", "format", "player", "variant")
_HEADER = re.compile(r"\s*([^\s\d*#:][^#:]*):")
_ENOUGH_FOR_ANY_PERSON = 100


class Header(NamedTuple):
    line: int
    key: str
    value: str


def read_header(number: int, line: str) -> Header | None:
    """
    >>> read_header(3, "Player: Ann #1")
    Header(line=3, key='player', value='Ann #1')
    """
    found = _HEADER.match(narrow(line))
    if not found:
        return None
    key, rest = found[1].strip().lower(), line[found.end() :]
    return Header(number, key, (rest if key == "player" else uncommented(rest)).strip())


def uncommented(line: str) -> str:
    return narrow(line).partition("#")[0]


def no_header(line: str) -> str:
    return f"{quoted(line.strip())} is no header; write one as 'player: Ann'"


def header_lines(game: AnyGame, setup: Setup, notes: Mapping[str, str]) -> list[str]:
    # Players come last, so that a log cut short in its headers can't lose a variant unnoticed.
    return [
        f"game: {game.name}",
        f"format: {FORMAT}",
        *(f"{key}: {value}" for key, value in notes.items()),
        *(f"variant: {variant}" for variant in setup.variants),
        *(f"player: {player.name}" for player in setup.players),
    ]


class Notes(Mapping[str, str]):
    """The headers that the rules ignore. A log may have millions, so they are kept as text."""

    def __init__(self) -> None:
        self._lines = bytearray(b"\n")

    def add(self, header: Header) -> None:
        self._lines += f"{header.key}:{header.value}\n".encode()

    def value(self, key: str) -> str:
        """The last one given, or nothing. Unlike the mapping, it builds no dictionary."""
        start = self._lines.rfind(f"\n{key}:".encode()) + 1
        line = self._lines[start : self._lines.index(b"\n", start)]
        return line.decode().partition(":")[2]

    @cached_property
    def _all(self) -> dict[str, str]:
        pairs = (line.partition(":") for line in self._lines.decode().split("\n") if line)
        return {key: value for key, _, value in pairs}

    def __getitem__(self, key: str) -> str:
        return self._all[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)


class Headers:
    """Takes them one at a time, and keeps no more than its verdict needs."""

    def __init__(self, game: AnyGame, file: str) -> None:
        self._game, self._file = game, file
        self.notes = Notes()
        self._first: list[Header] = []
        self.last_line = 0
        self._once_only: dict[str, list[Header]] = {"game": [], "format": []}
        self._seated: list[tuple[Header, Player]] = []
        self._player_count = 0
        self._variants: dict[str, None] = {}
        self._fault: LogError | None = None

    def add(self, header: Header) -> None:
        self.last_line = header.line
        if len(self._first) < _ENOUGH_FOR_ANY_PERSON:
            self._first.append(header)
        if header.key in self._once_only:
            if len(found := self._once_only[header.key]) < 2:  # the second is the one to blame
                found.append(header)
        elif header.key not in RULING_KEYS:
            self.notes.add(header)
        elif not self._fault:
            try:
                self._add_to_setup(header)
            except SetupError as error:
                self._fault = LogError(self._file, header.line, str(error))

    def _add_to_setup(self, header: Header) -> None:
        if header.key == "variant":
            self._variants[self._game.read_variant(header.value)] = None
            return
        player = read_player(header.value)
        self._player_count += 1
        if self._player_count <= _ENOUGH_FOR_ANY_PERSON:
            self._seated.append((header, player))

    def setup(self, first_move_line: int | None) -> Setup:
        self._check_format()  # first, since a newer format may explain every other fault
        self._check_game(first_move_line)
        if self._fault:
            raise self._fault
        self._check_count()
        return Setup(tuple(player for _, player in self._seated), tuple(self._variants))

    def warnings(self) -> Iterator[str]:
        game = self._game
        ours = any(header.value.lower() == game.name for header in self._once_only["game"])
        for header in self._first:
            place, value = f"{self._file}:{header.line}: warning:", header.value
            meant = header.key not in RULING_KEYS and nearest(header.key, RULING_KEYS, 0.75)
            if meant:
                yield f"{place} the header {quoted(header.key)} is ignored; did you mean {meant}?"
            if ours and header.key == "cards" and visible(value).lower() != game.fingerprint:
                yield f"{place} this game was played with other card data, so results may differ"
        for header, player in self._seated:
            if player.level and visible(header.value) != header.value:
                yield (
                    f"{self._file}:{header.line}: warning: {quoted(header.value)} holds an "
                    f"invisible character, and is read as {player.name}"
                )

    def _only(self, key: str) -> Header | None:
        found = self._once_only[key]
        if len(found) > 1:
            raise LogError(self._file, found[1].line, f"a second '{key}' header; keep only one")
        return found[0] if found else None

    def _check_format(self) -> None:
        header = self._only("format")
        if header is None or header.value == str(FORMAT):
            return
        if re.fullmatch(r"[1-9][0-9]*", header.value):
            cause = (
                f"format {quoted(header.value)} was written by a newer version; upgrade to read it"
            )
        else:
            cause = f"{quoted(header.value)} is not a format; write 'format: {FORMAT}'"
        raise LogError(self._file, header.line, cause)

    def _check_game(self, first_move_line: int | None) -> None:
        header, name = self._only("game"), self._game.name
        if header is None:
            line = self._first[0].line if self._first else first_move_line
            raise LogError(self._file, line, f"no game is named; a log begins 'game: {name}'")
        named = header.value.lower()
        if named == name:
            return
        if (other := bare_letters(named)) != name and data.is_game(other):
            command = f"python -m {other} replay {as_argument(self._file)}"
            cause = f"this is a log of {other}; open it with: {command}"
        else:
            cause = unknown(named, "a game that this program plays", [name])
        raise LogError(self._file, header.line, cause)

    def _check_count(self) -> None:
        variants = list(self._variants)
        try:
            self._game.check_count(self._player_count, variants)
        except SetupError as error:
            counts = self._game.player_counts(variants)
            if self._player_count < counts[0] and (crowded := self._line_of_several_players()):
                cause = "each player needs a line: 'player: Ann', and under it 'player: Bo'"
                raise LogError(self._file, crowded, cause) from None
            seated = self._seated[: counts[-1] + 1]
            line = seated[-1][0].line if seated else self.last_line
            raise LogError(self._file, line, str(error)) from None

    def _line_of_several_players(self) -> int | None:
        for line, key, value in self._first:
            if key == "players" or (key == "player" and re.search("[,;&]| and ", narrow(value))):
                return line
        return None
