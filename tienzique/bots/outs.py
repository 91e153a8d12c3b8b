"""Outs: the cards that would turn two of a hand into a set."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement

from tienzique.rules.cards import FACES, SPARROW, Card, Cards, in_order
from tienzique.rules.sets import SetRules, is_set


def outs(hand: Cards, rules: SetRules) -> set[Card]:
    """The cards held are not left out.

    >>> in_order(outs(("rE", "gE", "w1"), SetRules()))
    ('rE', 'gE', 'bE', 'Q')
    """
    table = completions(rules)
    return set().union(*[table[two] for two in combinations(hand, 2) if two in table])


@cache
def completions(rules: SetRules) -> Mapping[Cards, Cards]:
    """The outs of every two cards that have any, whichever of the two comes first."""
    partners = _partners(rules)
    table: dict[Cards, Cards] = {}
    for first, second in combinations_with_replacement(FACES, 2):
        if second in partners[first]:
            thirds = in_order(partners[first] & partners[second])
            table[first, second] = table[second, first] = tuple(
                third for third in thirds if is_set(in_order((first, second, third)), rules)
            )
    return table


@cache
def ease(rules: SetRules) -> Mapping[Card, float]:
    """How readily each card finds its way into a set, from 0 to 1: a 5 does, a word does not."""
    partners = _partners(rules)
    most = max(len(partners[card]) for card in FACES if card != SPARROW)
    return {card: min(1.0, len(partners[card]) / most) for card in FACES}


@cache
def _partners(rules: SetRules) -> Mapping[Card, set[Card]]:
    """Two cards can share a set if a sparrow completes it, which spares trying every third."""
    return {
        card: {
            other
            for other in FACES
            if SPARROW in (card, other) or is_set(in_order((card, other, SPARROW)), rules)
        }
        for card in FACES
    }
