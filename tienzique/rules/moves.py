"""The parts of each move, and how moves are typed."""

from functools import partial
from typing import NamedTuple

from core.rules.messages import Message, Template
from core.rules.moves import Move, Readers, without
from core.rules.notation import Notation, Slot, literal, spelled
from tienzique.rules.cards import Card, Cards
from tienzique.rules.params import Rules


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


def card_slot(rules: Rules) -> Slot:
    """Reads one card, in any letter case."""
    advice = Message(
        "Write r, g, b or w and then 1 to 9; r, g or b and then E, S, W, N or D; or Q."
    )
    return Slot("CARD", Template("{word} is not a card."), advice, spelled(rules.faces))


def notation(rules: Rules) -> Notation:
    """Every verb and its arguments. A set's own cards may be typed in any order."""
    card = card_slot(rules)
    a_set = [card, card, card, literal("keep"), card]
    return Notation(
        forms={"draw": [[]], "discard": [[card]], "pung": [a_set], "chow": [a_set]},
        chance={"deck": card},
        arranged=partial(_arranged, rules),
    )


def _arranged(rules: Rules, move: Move) -> Move:
    made = read(move)
    if not isinstance(made, MakeSet):
        return move
    own = rules.in_order(made.from_hand)
    return set_move(move.verb, (made.taken, *own) if made.taken else own, made.kept)
