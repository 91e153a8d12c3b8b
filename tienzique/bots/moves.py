"""What a move does with the cards in a hand."""

from core.rules.moves import Move, without
from tienzique.rules.cards import Card, Cards
from tienzique.rules.notation import makes_set, set_parts


def kept_by(move: Move) -> Card:
    return set_parts(move)[1]


def left_after(move: Move, hand: Cards) -> Cards:
    """The hand before any refill."""
    if not makes_set(move):
        return less(hand, move.args)
    cards, _, taken = set_parts(move)
    return less(hand, without(cards, taken) if taken else cards)


def less(cards: Cards, gone: Cards) -> Cards:
    """
    >>> less(("r1", "Q", "Q"), ("Q", "r1"))
    ('Q',)
    """
    for card in gone:
        cards = without(cards, card)
    return cards
