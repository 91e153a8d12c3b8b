"""How Tien Zi Que's moves are typed."""

from functools import partial

from core.rules.messages import Message, Template
from core.rules.moves import Move
from core.rules.notation import Notation, Slot, literal, spelled
from tienzique.rules import moves
from tienzique.rules.params import Rules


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
    made = moves.read(move)
    if not isinstance(made, moves.MakeSet):
        return move
    own = rules.in_order(made.from_hand)
    return moves.set_move(move.verb, (made.taken, *own) if made.taken else own, made.kept)
