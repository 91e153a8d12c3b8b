"""Why a move was not among the legal ones. These only word the refusal, and from a view."""

from collections import Counter
from dataclasses import replace

from core.rules.messages import Message
from core.rules.moves import Move
from tienzique.rules import moves
from tienzique.rules.cards import Cards
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase
from tienzique.rules.sets import can_be_taken, is_set
from tienzique.rules.view import View

_NO_SPARROWS = Message("A discarded sparrow can't be taken.")


def why_not(view: View, move: Move) -> Message:
    """Why the player to move can't make this move."""
    if untimely := _untimely(view, move.verb):
        return untimely
    match moves.read(move):
        case moves.Discard(card) if missing := _missing(view, (card,)):
            return missing
        case moves.MakeSet() as made:
            return _why_not_set(view, made)
    return why_not_verb(view, move.verb)


def why_not_verb(view: View, verb: str) -> Message:
    """Why a verb is refused, whatever follows it."""
    return _untimely(view, verb) or Message("That can't be done now.")


def _untimely(view: View, verb: str) -> Message | None:
    if view.phase is Phase.TURN and verb == "discard":
        return Message("A discard comes after you draw.")
    if view.phase is Phase.TURN and verb == "pung":
        return Message("A pung comes after you draw.")
    if view.phase is Phase.DRAWN and verb == "chow" and not all(map(can_be_taken, view.pile[-1:])):
        return Message("You have already drawn, and a discarded sparrow can't be taken.")
    if view.phase is Phase.DRAWN and verb in ("draw", "chow"):
        return Message("You have already drawn, so discard or pung.")
    return None


def why_no_chow(view: View) -> Message:
    """Why no chow at all is on offer, at the start of a turn."""
    if not view.fresh:
        return Message("Nothing has been discarded yet.")
    if not any(map(can_be_taken, view.fresh)):
        return _NO_SPARROWS
    return Message("No two of your cards make a set with what was just discarded.")


def _why_not_set(view: View, made: moves.MakeSet) -> Message:
    if made.taken and made.taken not in view.fresh:
        return Message(
            "{card} was not discarded on the turn just played, and a chow names that first.",
            card=made.taken,
        )
    if made.taken and not can_be_taken(made.taken):
        return _NO_SPARROWS
    return (
        _missing(view, made.from_hand)
        or _no_set(made.cards, view.rules)
        or Message("{card} is not in the set, so it can't be kept.", card=made.kept)
    )


def _missing(view: View, cards: Cards) -> Message | None:
    hand = view.hands[view.active]
    for card in Counter(cards) - Counter(hand):
        if card in hand:
            return Message("That takes {card} more often than you hold it.", card=card)
        return Message("{card} is not in your hand.", card=card)
    return None


def _no_set(cards: Cards, rules: Rules) -> Message | None:
    if is_set(cards, rules):
        return None
    if is_set(cards, replace(rules, one_sparrow=False)):
        return Message("In this game a set holds at most one sparrow.")
    if is_set(cards, rules.under(())):
        return Message("In this game a sequence must be of one colour.")
    return Message(
        "{cards} is neither three alike nor three numbers in a row.", cards=" ".join(cards)
    )
