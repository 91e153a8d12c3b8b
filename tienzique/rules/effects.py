"""What can happen in Tien Zi Que. Narration, animation and the bots' memory all read these."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.rules.effects import Effect, Public
from core.rules.game import ScoredHand
from core.rules.moves import Seat, Viewpoint
from tienzique.rules.cards import Card, Cards
from tienzique.rules.scoring import Pattern

Effects = list[Effect]


@dataclass(slots=True)
class RoundBegan(Public):
    """A round has been dealt."""

    round: int
    starter: Seat


@dataclass(slots=True)
class TurnBegan(Public):
    """A player's turn has begun."""

    seat: Seat


@dataclass(slots=True)
class CardsDrawn(Effect):
    """A player has drawn cards. Only they see which."""

    seat: Seat
    number: int
    cards: Cards

    def seen_by(self, viewpoint: Viewpoint) -> "CardsDrawn":
        return self if self.seat in viewpoint else replace(self, cards=())


@dataclass(slots=True)
class Discarded(Public):
    """A player has put a card on the pile."""

    seat: Seat
    card: Card


@dataclass(slots=True)
class SetMade(Public):
    """A player has made a pung or a chow, kept one card of it and discarded two."""

    seat: Seat
    cards: Cards
    kept: Card
    taken: Card | None
    """The discard that a chow took; None for a pung."""


@dataclass(slots=True)
class Reshuffled(Public):
    """The pile has become the new deck, in an order that nobody sees."""

    cards: Cards
    """The pile that became the deck, in standard order."""


@dataclass(slots=True)
class RoundWon(Public):
    """A player has made their fifth set and scored their cards, and both hands are laid down."""

    round: int
    seat: Seat
    cards: Cards
    patterns: tuple[Pattern, ...]
    hands: Mapping[Seat, Cards]
    waits: Cards
    """The cards that would have made the loser a set, in standard order."""


def reveals(effect: Effect) -> bool:
    """Does it stop an undo? A drawn card does, and so does a round once it is scored."""
    return isinstance(effect, CardsDrawn | RoundWon)


def hand_in(effect: Effect) -> ScoredHand | None:
    """The hand that an effect scores, if it ends a round."""
    if isinstance(effect, RoundWon):
        return ScoredHand(effect.seat, effect.cards, effect.patterns)
    return None
