"""Outs: the cards that would turn two of a hand into a set."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement

from tienzique.rules.cards import Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.sets import is_set, partners_of


def outs(hand: Cards, rules: Rules) -> set[Card]:
    """The cards that make a set with two of the hand. Those already held are not left out."""
    table = completions(rules)
    return set().union(*[table[two] for two in combinations(hand, 2) if two in table])


def keeps_by_out(hand: Cards, rules: Rules) -> dict[Card, set[Card]]:
    """Each of the outs, with the cards that its sets would let the player keep."""
    table, keeps = completions(rules), dict[Card, set[Card]]()
    for two in combinations(hand, 2):
        for card in table.get(two, ()):
            keeps.setdefault(card, {card}).update(two)
    return keeps


@cache
def completions(rules: Rules) -> Mapping[Cards, Cards]:
    """The outs of every two cards that have any, whichever of the two comes first."""
    partners = partners_of(rules)
    table: dict[Cards, Cards] = {}
    for first, second in combinations_with_replacement(rules.faces, 2):
        if second in partners[first]:
            thirds = rules.in_order(partners[first] & partners[second])
            table[first, second] = table[second, first] = tuple(
                third for third in thirds if is_set(rules.in_order((first, second, third)), rules)
            )
    return table
