"""Which cards make a set, and the outs that would turn two of a hand into one."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from core.rules.moves import without
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.params import Rules


@cache
def is_set(cards: Cards, rules: Rules) -> bool:
    """Are they three alike, or three numbers in a row? A sparrow stands for any card."""
    faces = [rules.faces[card] for card in cards if card != SPARROW]
    if rules.one_sparrow and cards.count(SPARROW) > 1:
        return False
    if len({face.rank for face in faces}) <= 1:
        return True
    if rules.one_colour_runs and len({face.colour for face in faces}) > 1:
        return False
    numbers = {face.number for face in faces if face.number}
    return len(numbers) == len(faces) and max(numbers) - min(numbers) < len(cards)


@cache
def partners_of(rules: Rules) -> Mapping[Card, set[Card]]:
    """The cards that each can share a set with: a sparrow would complete the two."""
    return {
        card: {
            other
            for other in rules.faces
            if SPARROW in (card, other) or is_set(rules.in_order((card, other, SPARROW)), rules)
        }
        for card in rules.faces
    }


class _Sets(NamedTuple):
    """All the sets that some rules allow, for looking up. Cards are in standard order."""

    whole: frozenset[Cards]
    with_card: Mapping[Card, set[Cards]]
    """The other two cards of each set that a card is in."""


@cache
def _every_set(rules: Rules) -> _Sets:
    partners = partners_of(rules)
    threes = {
        rules.in_order((first, second, third))
        for first, second in combinations_with_replacement(rules.faces, 2)
        if second in partners[first]
        for third in partners[first] & partners[second]
    }
    whole = frozenset(three for three in threes if is_set(three, rules))
    with_card: dict[Card, set[Cards]] = {card: set() for card in rules.faces}
    for three in whole:
        for card in three:
            with_card[card].add(without(three, card))
    return _Sets(whole, with_card)


def sets_in(hand: Cards, rules: Rules) -> list[Cards]:
    """Each different set in a hand that is in standard order."""
    sets = _every_set(rules).whole
    if sets.isdisjoint(combinations(hand, 3)):  # as is usual, and quick to tell
        return []
    return [*dict.fromkeys(filter(sets.__contains__, combinations(hand, 3)))]


def can_be_taken(discard: Card) -> bool:
    """May a chow have it? Any but a sparrow."""
    return discard != SPARROW


def sets_with(taken: Card, hand: Cards, rules: Rules) -> list[Cards]:
    """Each different set of a discard, which stays first, and two cards of such a hand."""
    twos = _every_set(rules).with_card[taken]
    if not can_be_taken(taken) or twos.isdisjoint(combinations(hand, 2)):
        return []
    return [
        (taken, *two) for two in dict.fromkeys(filter(twos.__contains__, combinations(hand, 2)))
    ]


def as_printed(cards: Cards, rules: Rules) -> Cards:
    """A set in the order of its run, with a sparrow where the number that it stands for goes."""
    low, middle, high = ordered = rules.in_order(cards)
    numbers = [rules.faces[card].number for card in (low, middle)]
    if high != SPARROW or not 0 < numbers[0] < numbers[1]:
        return ordered
    if numbers[1] - numbers[0] > 1:
        return low, high, middle
    is_the_top = all(face.number <= numbers[1] for face in rules.faces.values())
    return (high, low, middle) if is_the_top else ordered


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
    table: dict[Cards, Cards] = {}
    for card, twos in _every_set(rules).with_card.items():
        for two in twos:
            table[two] = table[two[::-1]] = (*table.get(two, ()), card)
    return table
