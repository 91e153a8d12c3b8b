"""Which three cards make a set."""

from collections.abc import Callable
from functools import cache, partial
from itertools import combinations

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
def _set_test(rules: Rules) -> Callable[[Cards], bool]:
    """`is_set` in a form that `filter` can call without running any Python."""
    return cache(partial(is_set, rules=rules))


@cache
def _completes(card: Card, rules: Rules) -> Callable[[Cards], bool]:
    return cache(lambda two: is_set((card, *two), rules))


def sets_in(hand: Cards, rules: Rules) -> list[Cards]:
    """Each different set in a hand that is in standard order."""
    return [*dict.fromkeys(filter(_set_test(rules), combinations(hand, 3)))]


def sets_with(taken: Card, hand: Cards, rules: Rules) -> list[Cards]:
    """Each different set of a discard, which stays first, and two cards of the hand."""
    if taken == SPARROW:
        return []
    pairs = filter(_completes(taken, rules), combinations(hand, 2))
    return [(taken, *two) for two in dict.fromkeys(pairs)]
