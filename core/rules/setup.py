"""Who plays, and by which rules."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import filterfalse
from typing import Generic, NamedTuple, TypeVar

from core.rules.errors import SetupError
from core.rules.house_rules import HouseRules, Value
from core.rules.messages import Message, Template
from core.rules.moves import Seat
from core.rules.words import caseless, narrow, printable, quoted, unknown, visible

LEVELS = ("random", "easy", "normal", "hard")
LONGEST_NAME = 200


class Player(NamedTuple):
    """Whoever sits in a seat: a person, or a computer of some level."""

    name: str
    level: str | None = None
    """None for a person."""


Rules = TypeVar("Rules", covariant=True)


@dataclass(frozen=True)
class Setup(Generic[Rules]):
    """All that is settled before the deal. `GameDefinition.new_setup` makes one."""

    players: tuple[Player, ...]
    variants: tuple[str, ...]
    """As they were chosen, and as a log names them."""
    rules: Rules
    """What all this comes to with the card data: every card, number and option of this game."""
    house_rules: HouseRules
    """In the order in which they were given."""

    @property
    def seats(self) -> range:
        """The seats' numbers, from 1."""
        return range(1, len(self.players) + 1)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats that are not computers."""
        return tuple(seat for seat in self.seats if self.level(seat) is None)

    @property
    def house_rule_values(self) -> dict[str, Value]:
        """The house rules as programs get them, and as the library's `new_game` takes them."""
        return {rule.key: rule.value for rule in self.house_rules}

    def level(self, seat: Seat) -> str | None:
        """The level of the computer in a seat, or None for a person."""
        return self.players[seat - 1].level


def read_player(text: str) -> Player:
    """A player from a name, where `bot:LEVEL` is a computer. Raises SetupError.

    >>> read_player(" BOT: Hard")
    Player(name='bot:hard', level='hard')
    """
    name = text.strip()
    if not name:
        raise SetupError(
            Message("A player's name is empty; write a name, or bot:LEVEL for a computer.")
        )
    kind, colon, level = narrow(name).lower().partition(":")
    if visible(kind).strip() == "bot" and (meant := visible(level).strip()) in LEVELS:
        return Player(f"bot:{meant}", meant)
    if colon and kind.strip() == "bot":
        raise SetupError(
            unknown(Template("{word} is not a computer's level."), level.strip(), LEVELS)
        )
    return Player(name)


def name_key(name: str) -> str:
    """The same for two spellings of one player's name.

    >>> name_key("Ｚoë") == name_key("ZOE\u0308")
    True
    """
    return name.lower() if name.isascii() else caseless(narrow(visible(name)))


def is_computer(name: str) -> bool:
    """Is this name, as a set-up has it, a computer's?"""
    return name.startswith("bot:")


def is_name(name: object) -> bool:
    """Could a person have this name? A file that was edited may hold anything."""
    is_plain = isinstance(name, str) and name.strip() and printable(name) == name
    return bool(is_plain) and not is_computer(str(name))


def repeated_name(names: Iterable[str]) -> str | None:
    """A name that two people at one table share, whom the record could not tell apart."""
    met = set()
    for name in filterfalse(is_computer, names):
        if (key := name_key(name)) in met:
            return name
        met.add(key)
    return None


def new_player(text: str) -> Player:
    """A player for a new log, where the name must stay one plain line."""
    player = read_player(text)
    if printable(player.name) != player.name:
        raise SetupError(
            Message("The name {name} holds a control character.", name=quoted(player.name))
        )
    if len(player.name) > LONGEST_NAME:
        raise SetupError(
            Message(
                "The name {name} is over {most} characters.",
                name=quoted(player.name),
                most=LONGEST_NAME,
            )
        )
    return player


def new_person(text: str) -> str:
    """The same for somebody who can't be a computer."""
    if not text.strip():
        raise SetupError(Message("Type a name, and press Enter."))
    if (player := new_player(text)).level:
        raise SetupError(Message("That is a computer's name; type a person's."))
    return player.name
