"""Outs: the cards that would turn two of a hand into a set."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement

from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.sets import is_set


def outs(hand: Cards, rules: Rules) -> set[Card]:
    """The cards that make a set with two of the hand. Those already held are not left out."""
    table = completions(rules)
    return set().union(*[table[two] for two in combinations(hand, 2) if two in table])


@cache
def completions(rules: Rules) -> Mapping[Cards, Cards]:
    """The outs of every two cards that have any, whichever of the two comes first."""
    partners = _partners(rules)
    table: dict[Cards, Cards] = {}
    for first, second in combinations_with_replacement(rules.faces, 2):
        if second in partners[first]:
            thirds = rules.in_order(partners[first] & partners[second])
            table[first, second] = table[second, first] = tuple(
                third for third in thirds if is_set(rules.in_order((first, second, third)), rules)
            )
    return table


@cache
def ease(rules: Rules) -> Mapping[Card, float]:
    """How readily each card finds its way into a set, from 0 to 1: a 5 does, a word does not."""
    partners = _partners(rules)
    most = max(len(partners[card]) for card in rules.faces if card != SPARROW)
    return {card: min(1.0, len(partners[card]) / most) for card in rules.faces}


@cache
def _partners(rules: Rules) -> Mapping[Card, set[Card]]:
    """Two cards can share a set if a sparrow completes it, which spares trying every third."""
    return {
        card: {
            other
            for other in rules.faces
            if SPARROW in (card, other) or is_set(rules.in_order((card, other, SPARROW)), rules)
        }
        for card in rules.faces
    }
