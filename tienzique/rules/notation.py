"""How Tien Zi Que's moves are typed."""

from core.rules.moves import Move
from core.rules.notation import Notation, Slot, literal, spelled
from tienzique.rules.cards import FACES, Card, Cards, in_order

CARD = Slot(
    "CARD",
    "a card",
    "write r, g, b or w and then 1 to 9; r, g or b and then E, S, W, N or D; or Q",
    spelled(FACES),
)
_SET = [CARD, CARD, CARD, literal("keep"), CARD]


def set_move(verb: str, cards: Cards, kept: Card) -> Move:
    return Move(verb, (*cards, "keep", kept))


def makes_set(move: Move) -> bool:
    return move.verb in ("pung", "chow")


def set_parts(move: Move) -> tuple[Cards, Card, Card | None]:
    """The three cards of a pung or chow, the one kept, and the one taken if any is."""
    return move.args[:3], move.args[-1], move.args[0] if move.verb == "chow" else None


def _arranged(move: Move) -> Move:
    if not makes_set(move):
        return move
    cards, kept, taken = set_parts(move)
    return set_move(move.verb, (taken, *in_order(cards[1:])) if taken else in_order(cards), kept)


NOTATION = Notation(
    forms={"draw": [[]], "discard": [[CARD]], "pung": [_SET], "chow": [_SET]},
    chance={"deck": CARD},
    arranged=_arranged,
)
