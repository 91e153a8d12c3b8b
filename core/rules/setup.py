"""Who plays, and under which variants."""

from typing import NamedTuple

from core.rules.errors import SetupError
from core.rules.moves import Seat
from core.rules.words import narrow, printable, quoted, unknown, visible

LEVELS = ("random", "easy", "normal", "hard")
LONGEST_NAME = 200


class Player(NamedTuple):
    name: str
    level: str | None = None
    """None for a person."""


class Setup(NamedTuple):
    players: tuple[Player, ...]
    variants: tuple[str, ...] = ()

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.level(seat) is None)

    def level(self, seat: Seat) -> str | None:
        return self.players[seat - 1].level


def read_player(text: str) -> Player:
    """
    >>> read_player(" BOT: Hard")
    Player(name='bot:hard', level='hard')
    """
    name = text.strip()
    if not name:
        raise SetupError("a player's name is empty; write a name, or bot:LEVEL for a computer")
    kind, colon, level = narrow(name).lower().partition(":")
    if visible(kind).strip() == "bot" and (meant := visible(level).strip()) in LEVELS:
        return Player(f"bot:{meant}", meant)
    if colon and kind.strip() == "bot":
        raise SetupError(unknown(level.strip(), "a computer's level", LEVELS))
    return Player(name)


def new_player(text: str) -> Player:
    """A player for a new log, where the name must stay one plain line."""
    player = read_player(text)
    if printable(player.name) != player.name:
        raise SetupError(f"the name {quoted(player.name)} holds a control character")
    if len(player.name) > LONGEST_NAME:
        raise SetupError(f"the name {quoted(player.name)} is over {LONGEST_NAME} characters")
    return player
