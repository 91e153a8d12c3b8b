"""What can happen in Tien Zi Que. Narration, animation and the bots' memory all read these."""

from typing import NamedTuple

from core.rules.moves import Effect, Seat, Viewpoint
from tienzique.rules.cards import Card, Cards
from tienzique.rules.scoring import Pattern

Effects = list[Effect]


class RoundBegan(NamedTuple):
    round: int
    starter: Seat


class TurnBegan(NamedTuple):
    seat: Seat


class CardsDrawn(NamedTuple):
    seat: Seat
    number: int
    cards: Cards

    def seen_by(self, viewpoint: Viewpoint) -> "CardsDrawn":
        return self if self.seat in viewpoint else self._replace(cards=())


class Discarded(NamedTuple):
    seat: Seat
    card: Card


class SetMade(NamedTuple):
    seat: Seat
    cards: Cards
    kept: Card
    taken: Card | None
    """The discard that a chow took; None for a pung."""


class Reshuffled(NamedTuple):
    cards: Cards
    """The pile that became the deck, in standard order."""


class RoundWon(NamedTuple):
    round: int
    seat: Seat
    cards: Cards
    patterns: tuple[Pattern, ...]


def reveals(effect: Effect) -> bool:
    return isinstance(effect, CardsDrawn | RoundWon)


def patterns_in(effect: Effect) -> list[str]:
    return [pattern.id for pattern in effect.patterns] if isinstance(effect, RoundWon) else []
