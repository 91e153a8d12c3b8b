"""Each of Tien Zi Que's moves with its parts named and typed, and the reader that gives them."""

from typing import NamedTuple

from core.rules.moves import Move, Readers, without
from tienzique.rules.cards import Card, Cards


class Draw(NamedTuple):
    """Take the top card of the deck."""


class Discard(NamedTuple):
    """End the turn by putting a card on the pile."""

    card: Card


class MakeSet(NamedTuple):
    """A pung, all from the hand, or a chow, which takes a discard."""

    cards: Cards
    kept: Card
    """The one that becomes a score card."""
    taken: Card | None
    """The discard that a chow takes, which is the first of its cards. None for a pung."""

    @property
    def from_hand(self) -> Cards:
        """The cards that must be held."""
        return self.cards[1:] if self.taken else self.cards

    @property
    def discards(self) -> Cards:
        """The two that are not kept."""
        return without(self.cards, self.kept)


class NewDeck(NamedTuple):
    """Chance orders the cards of a deal or a reshuffle, top first."""

    cards: Cards


def set_move(verb: str, cards: Cards, kept: Card) -> Move:
    """A pung or a chow, as a log writes it."""
    return Move(verb, (*cards, "keep", kept))


_READERS = Readers[Draw | Discard | MakeSet | NewDeck](
    {
        "draw": Draw,
        "discard": Discard,
        "pung": lambda a, b, c, keep, kept: MakeSet((a, b, c), kept, None),
        "chow": lambda taken, b, c, keep, kept: MakeSet((taken, b, c), kept, taken),
        "deck": lambda *cards: NewDeck(cards),
    }
)
read, among = _READERS.read, _READERS.among
