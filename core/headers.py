"""The lines at the top of a log."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from core import data
from core.errors import LogError, SetupError
from core.game import AnyGame
from core.setup import Player, Setup, read_player
from core.words import as_argument, narrow, nearest, quoted, unknown

FORMAT = 1
_RULING_KEYS = ("game", "format", "player", "variant")
_HEADER = re.compile(r"\s*([^\s\d*#:][^#:]*):")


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


def header_lines(game: AnyGame, setup: Setup, notes: Mapping[str, str]) -> list[str]:
    # Players come last, so that a log cut short in its headers can't lose a variant unnoticed.
    return [
        f"game: {game.name}",
        f"format: {FORMAT}",
        *(f"{key}: {value}" for key, value in notes.items()),
        *(f"variant: {variant}" for variant in setup.variants),
        *(f"player: {player.name}" for player in setup.players),
    ]


class Headers:
    def __init__(self, file: str, headers: Sequence[Header], first_move_line: int | None) -> None:
        self._file, self._headers, self._first_move_line = file, headers, first_move_line

    def setup(self, game: AnyGame) -> Setup:
        self._check_format()  # first, since a newer format may explain every other fault
        self._check_game(game.name)
        players: list[Player] = []
        variants: dict[str, None] = {}
        for header in self._headers:
            with self._blaming(header.line):
                if header.key == "player":
                    players.append(read_player(header.value))
                elif header.key == "variant":
                    variants[game.read_variant(header.value)] = None
        seated = self._all("player")[: max(game.player_counts(list(variants))) + 1]
        with self._blaming((seated or self._headers)[-1].line):
            game.check_count(len(players), list(variants))
        return Setup(tuple(players), tuple(variants))

    def notes(self) -> dict[str, str]:
        return {h.key: h.value for h in self._headers if h.key not in _RULING_KEYS}

    def warnings(self, game: AnyGame) -> Iterator[str]:
        ours = any(header.value.lower() == game.name for header in self._all("game"))
        for header in self._headers[:100]:  # enough for any person; spelling is slow to compare
            place = f"{self._file}:{header.line}: warning:"
            meant = header.key not in _RULING_KEYS and nearest(header.key, _RULING_KEYS, 0.75)
            if meant:
                yield f"{place} the header {quoted(header.key)} is ignored; did you mean {meant}?"
            if ours and header.key == "cards" and header.value.lower() != game.fingerprint:
                yield f"{place} this game was played with other card data, so results may differ"

    def _all(self, key: str) -> list[Header]:
        return [header for header in self._headers if header.key == key]

    def _only(self, key: str) -> Header | None:
        found = self._all(key)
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

    def _check_game(self, name: str) -> None:
        header = self._only("game")
        if header is None:
            line = self._headers[0].line if self._headers else self._first_move_line
            raise LogError(self._file, line, f"no game is named; a log begins 'game: {name}'")
        named = header.value.lower()
        if named == name:
            return
        if data.is_game(named):
            command = f"python -m {named} replay {as_argument(self._file)}"
            cause = f"this is a log of {named}; open it with: {command}"
        else:
            cause = unknown(named, "a game that this program plays", [name])
        raise LogError(self._file, header.line, cause)

    @contextmanager
    def _blaming(self, line: int) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            raise LogError(self._file, line, str(error)) from None
