"""Seats, viewpoints and moves: the words that rules are written in."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Generic, NamedTuple, NoReturn, TypeVar

from core.rules.errors import MalformedMove
from core.rules.messages import Message
from core.rules.words import quoted

Seat = int
"""Players sit from 1, as in a log."""

CHANCE: Seat = 0
"""The seat that shuffles, written `*`. Only it knows the face-down cards."""

Viewpoint = frozenset[Seat]
"""The seats whose secrets may be shown."""

ROOM: Viewpoint = frozenset()


def eyes_of(*seats: Seat) -> Viewpoint:
    """The viewpoint that sees these seats' secrets."""
    return frozenset(seats)


def everything(players: int) -> Viewpoint:
    """The viewpoint that sees every hand and every face-down card."""
    return frozenset(range(CHANCE, players + 1))


class Move(NamedTuple):
    """One action, held as the words that a log has for it.

    >>> str(Move("flip", ("a1",)))
    'flip a1'
    """

    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.args))


def move(verb: str, *args: str) -> Move:
    """A move from its words."""
    return Move(verb, args)


class Shuffle(NamedTuple):
    """Chance must order these cards, given in standard order."""

    verb: str
    cards: tuple[str, ...]
    label: str = ""
    """Shuffles with one label and seed come out alike however the game got there."""


class Pick(NamedTuple):
    """Chance must choose one of these."""

    verb: str
    cards: tuple[str, ...]


Parts = TypeVar("Parts", covariant=True)
Kind = TypeVar("Kind")


class Readers(Generic[Parts]):
    """A game's one reader for each verb, which gives a move's words their names and types."""

    def __init__(self, readers: Mapping[str, Callable[..., Parts]]) -> None:
        self._readers = readers
        self.read: Callable[[Move], Parts] = lru_cache(maxsize=16384)(self._read)
        """The parts of a move. Raises MalformedMove if its verb or its length is unknown."""

    def _read(self, move: Move) -> Parts:
        with suppress(KeyError, TypeError, ValueError):
            return self._readers[move.verb](*move.args)
        raise MalformedMove(Message("{move} is no move of this game.", move=quoted(str(move))))

    def among(self, moves: Iterable[Move], kind: type[Kind]) -> dict[Kind, Move]:
        """The moves of one kind, each under its parts, in the order given."""
        return {parts: move for move in moves if isinstance(parts := self.read(move), kind)}


Item = TypeVar("Item")


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items, less the first that equals this one.

    >>> without(("Q", "r1", "Q"), "Q")
    ('r1', 'Q')
    """
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def unhandled(parts: NoReturn) -> NoReturn:
    """Ends a `match` on a move's parts, so that mypy names any kind that has no case."""
    raise AssertionError(parts)


def less(items: tuple[Item, ...], gone: Iterable[Item]) -> tuple[Item, ...]:
    """The items, with one taken away for each that has gone.

    >>> less(("r1", "Q", "Q"), ("Q", "r1"))
    ('Q',)
    """
    for item in gone:
        items = without(items, item)
    return items
