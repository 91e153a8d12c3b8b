"""Why a move was not among the legal ones. These only word the refusal, and from a view."""

from collections import Counter

from core.rules.moves import Move
from tienzique.rules.cards import SPARROW, Cards
from tienzique.rules.notation import set_parts
from tienzique.rules.phase import Phase
from tienzique.rules.sets import SetRules, is_set
from tienzique.rules.view import View

_NO_SPARROWS = "a discarded sparrow can't be taken"


def why_not(view: View, move: Move) -> str | None:
    if view.phase is Phase.TURN and move.verb in ("discard", "pung"):
        return f"a {move.verb} comes after you draw"
    if view.phase is Phase.DRAWN and move.verb == "chow" and view.pile[-1:] == (SPARROW,):
        return f"you have already drawn, and {_NO_SPARROWS}"
    if view.phase is Phase.DRAWN and move.verb in ("draw", "chow"):
        return "you have already drawn, so discard or pung"
    if move.verb == "discard":
        return _missing(view, move.args)
    cards, kept, taken = set_parts(move)
    if taken and taken not in view.fresh:
        return f"{taken} was not discarded on the turn just played, and a chow names that first"
    if taken == SPARROW:
        return _NO_SPARROWS
    return (
        _missing(view, cards[1:] if taken else cards)
        or _no_set(cards, view.set_rules)
        or f"{kept} is not in the set, so it can't be kept"
    )


def why_no_chow(view: View) -> str:
    if not view.fresh:
        return "nothing has been discarded yet"
    if set(view.fresh) == {SPARROW}:
        return _NO_SPARROWS
    return "no two of your cards make a set with what was just discarded"


def _missing(view: View, cards: Cards) -> str | None:
    hand = view.hands[view.active]
    for card in Counter(cards) - Counter(hand):
        return f"you hold too few of {card}" if card in hand else f"{card} is not in your hand"
    return None


def _no_set(cards: Cards, rules: SetRules) -> str | None:
    if is_set(cards, rules):
        return None
    if is_set(cards, rules._replace(one_sparrow=False)):
        return "in this game a set holds at most one sparrow"
    if is_set(cards, SetRules()):
        return "in this game a sequence must be of one colour"
    return f"{' '.join(cards)} is neither three alike nor three numbers in a row"
