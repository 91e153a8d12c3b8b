"""Seats, moves and effects: the words that rules are written in."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

Seat = int
"""Players sit from 1, as in a log."""

CHANCE: Seat = 0
"""The seat that shuffles, written `*`. Only it knows the face-down cards."""

Viewpoint = frozenset[Seat]
"""The seats whose secrets may be shown."""

ROOM: Viewpoint = frozenset()


def eyes_of(*seats: Seat) -> Viewpoint:
    return frozenset(seats)


def everything(players: int) -> Viewpoint:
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


Effect = object
"""A fact that a move brought about. One that holds a secret has a method `seen_by(viewer)`,
which gives the same fact without what that viewer may not know."""


def as_seen(effects: Iterable[Effect], viewpoint: Viewpoint) -> list[Effect]:
    return [
        effect.seen_by(viewpoint) if hasattr(effect, "seen_by") else effect for effect in effects
    ]


Item = TypeVar("Item")


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """
    >>> without(("Q", "r1", "Q"), "Q")
    ('r1', 'Q')
    """
    at = items.index(item)
    return items[:at] + items[at + 1 :]
