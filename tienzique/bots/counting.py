"""Card counting: which cards are still to come, and where a move puts those in hand."""

from collections.abc import Iterable, Mapping
from functools import cache

from core.rules.moves import Move, less, without
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.moves import Discard, MakeSet, among, read
from tienzique.rules.params import Rules
from tienzique.rules.sets import partners_of
from tienzique.rules.view import View

CARDS_AHEAD = 6
"""About how many cards leave the deck while a hand waits for its set."""


def in_play(view: View) -> Cards:
    """Every card but the score cards."""
    return less(view.rules.deck, sum(view.score_cards.values(), ()))


def chances(view: View, held_by_opponent: Cards) -> dict[Card, float]:
    """How likely each card is to be the next to turn up. The pile returns as the deck runs out."""
    deck = less(view.unseen(), held_by_opponent)
    from_deck = min(1.0, view.deck_size / CARDS_AHEAD) if view.pile else 1.0
    chance: dict[Card, float] = {}
    for cards, share in ((deck, from_deck), (view.pile, 1 - from_deck)):
        for card in cards if share else ():
            chance[card] = chance.get(card, 0.0) + share / len(cards)
    return chance


@cache
def ease(rules: Rules) -> Mapping[Card, float]:
    """How readily each card finds its way into a set, from 0 to 1: a 5 does, a word does not."""
    partners = partners_of(rules)
    most = max(len(partners[card]) for card in rules.faces if card != SPARROW)
    return {card: min(1.0, len(partners[card]) / most) for card in rules.faces}


def sets_among(legal: Iterable[Move]) -> dict[Move, MakeSet]:
    """The pungs and chows, each with its parts."""
    return {move: made for made, move in among(legal, MakeSet).items()}


def left_after(move: Move, hand: Cards) -> Cards:
    """The hand after a move, before any card is drawn."""
    match read(move):
        case Discard(card):
            return without(hand, card)
        case MakeSet() as made:
            return less(hand, made.from_hand)
    return hand


def discards_of(move: Move) -> Cards:
    """What a move puts on the pile."""
    match read(move):
        case Discard(card):
            return (card,)
        case MakeSet() as made:
            return made.discards
    return ()
