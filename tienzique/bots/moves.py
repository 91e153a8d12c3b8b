"""What a move does with the cards in a hand."""

from collections.abc import Iterable

from core.rules.moves import Move, less, without
from tienzique.rules.cards import Cards
from tienzique.rules.moves import Discard, MakeSet, among, read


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
