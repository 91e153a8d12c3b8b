"""What a game hands to the library, and helpers for making its plain data and its text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.game import GameDefinition
from core.rules.moves import Move, Seat
from core.rules.setup import Setup
from core.rules.words import printable

Data = dict[str, Any]
"""A view or an event as programs get it: nothing but dicts, lists, text, numbers and None."""

Rules = TypeVar("Rules")
View = TypeVar("View")
Seen = TypeVar("Seen", contravariant=True)


class Past(NamedTuple):
    """The moves of one game that could have shown a seat what it has seen."""

    by_chance: Sequence[Move]
    by_players: Sequence[Move]


class Encoder(Protocol[Seen]):
    """One seat's game in numbers, for an environment. Like a bot, it sees only what the seat does.

    What it gives has the same length all through a game.
    """

    def observe(self, effect: Effect) -> None:
        """Take note of something that its seat has seen happen."""

    def flags(self, view: Seen) -> list[bool]:
        """The first part of an observation."""

    def counts(self, view: Seen) -> list[int]:
        """The rest of it."""

    def actions(self) -> Sequence[Move]:
        """Every action that there could be, in the order of their numbers."""

    def action_of(self, legal: Move, view: Seen) -> Move:
        """The action that stands for a legal move."""


@dataclass(frozen=True)
class Facts(Generic[Rules, View]):
    """A game as the library shows it."""

    game: GameDefinition[Rules, Any, View]
    view: Callable[[View], Data]
    """The promised keys of a view, apart from those that every game has."""
    event: Callable[[Effect], Data | None]
    """None for an effect that is not promised."""
    picture: Callable[[Data], list[str]]
    """The room's view, as lines of text."""
    past: Callable[[Sequence[Data], Data, Rules, Dice], Past]
    """Makes one up, from a seat's events and view. It may raise `Contradiction`."""
    encoder: Callable[[Rules, Seat, range], Encoder[View]]
    """Takes the rules, its own seat, and all the seats."""

    def whole_view(self, view: View, setup: Setup[Rules], to_move: Seat | None) -> Data:
        """A view as programs get it."""
        return {
            **self.view(view),
            "to_move": to_move,
            "players": [player.name for player in setup.players],
            "variants": list(setup.variants),
            "rules": setup.house_rule_values,
        }


AnyFacts = Facts[Any, Any]
"""For code that serves every game alike."""


def fields_of(source: object, names: Sequence[str]) -> Data:
    """Some attributes of a view or an effect, as plain data."""
    return {name: plain(getattr(source, name)) for name in names}


def plain(value: Any) -> Any:
    """A copy that shares nothing, with lists for tuples.

    >>> plain({1: ("r1", "Q")})
    {1: ['r1', 'Q']}
    """
    if isinstance(value, (tuple, list)):
        return [member if type(member) is str else plain(member) for member in value]
    if isinstance(value, dict):
        return {key: plain(member) for key, member in value.items()}
    return value


def as_a_line(values: Mapping[str, object]) -> str:
    """Values in a line, each after its label. Whatever is empty or None is left out.

    >>> as_a_line({"round": 1, "pile": ["r1", "Q"], "fresh": []})
    'round 1   pile r1 Q'
    """
    return "   ".join(
        f"{label} {' '.join(map(str, value)) if isinstance(value, list) else value}"
        for label, value in values.items()
        if value not in (None, [])
    )


def seat_lines(names: Sequence[str], held: Sequence[Mapping[str, object]]) -> list[str]:
    """A line for each seat, with its number, its player and what it has."""
    widest = max(map(len, names))
    return [
        f"{seat}  {printable(name) + ':':{widest + 3}}{as_a_line(own)}"
        for seat, (name, own) in enumerate(zip(names, held, strict=True), 1)
    ]
