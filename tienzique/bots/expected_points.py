"""What unfinished score cards are likely to be worth once there are five.

Ranks and colours are reckoned apart, which leaves few enough cases to ask the rules about each.
Ranks earn points card by card. Colours earn none until late, so they are followed to the end.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from tienzique.bots.outs import ease
from tienzique.rules.cards import DECK, FACES, PRICES, SETS_TO_WIN, Card, Cards
from tienzique.rules.scoring import Pattern, score, total
from tienzique.rules.sets import SetRules

CHOICES = 4
"""In effect, each score card is the best of this many."""
POINTS_PER_CARD = max(1, *PRICES["pair"].points) / 2
"""What the rank of a score card not yet in sight may be expected to earn."""

_COLOUR_PATTERNS = ("flush", "white-flush", "elements", "king-of-sparrows")


def _stand_ins(traits: Mapping[Card, str]) -> dict[Card, Card]:
    """One card stands for all that share its trait."""
    first: dict[str, Card] = {}
    return {card: first.setdefault(trait, card) for card, trait in traits.items()}


_RANK = _stand_ins({card: face.rank for card, face in FACES.items()})
_COLOUR = _stand_ins({card: face.colour for card, face in FACES.items()})
_COLOUR_COPIES = Counter(_COLOUR[card] for card in DECK)


def points_so_far(kept: Cards) -> int:
    return _rank_points(_as(_RANK, kept)) + total(_colour_patterns(_as(_COLOUR, kept)))


@lru_cache(maxsize=256)
def points_ahead(kept: Cards, rules: SetRules) -> Mapping[Card, float]:
    """The points to expect in the end, for each card that might be kept next."""
    ranks, colours = _as(_RANK, kept), _as(_COLOUR, kept)
    by_rank = {rank: _rank_points(_plus(ranks, rank)) for rank in {*_RANK.values()}}
    by_colour = {c: _colour_promise(_plus(colours, c), rules) for c in {*_COLOUR.values()}}
    later = POINTS_PER_CARD * (SETS_TO_WIN - len(kept) - 1)
    return {card: by_rank[_RANK[card]] + by_colour[_COLOUR[card]] + later for card in FACES}


def open_colour_patterns(kept: Cards) -> list[str]:
    """Those that some choice of the remaining score cards would still make.

    >>> open_colour_patterns(("r1", "r5", "rE"))
    ['flush']
    """
    endings = combinations_with_replacement(_COLOUR_COPIES, SETS_TO_WIN - len(kept))
    made = {p.id for ending in endings for p in _colour_patterns(_as(_COLOUR, kept + ending))}
    return [pattern for pattern in _COLOUR_PATTERNS if pattern in made]


def best_choice(offers: Iterable[tuple[float, float]]) -> float:
    """The points to expect from the best of a few cards, each one of these (points, weight).

    >>> best_choice([(16, 1), (0, 1)])
    15.0
    """
    ranked = sorted(offers, reverse=True)
    whole = worse = sum(weight for _, weight in ranked)
    expected, none_better = 0.0, 1.0
    for points, weight in ranked:
        worse -= weight
        all_worse = (worse / whole) ** CHOICES
        expected += points * (none_better - all_worse)
        none_better = all_worse
    return expected


def _as(stand_ins: Mapping[Card, Card], cards: Cards) -> Cards:
    return tuple(sorted([stand_ins[card] for card in cards]))


def _plus(cards: Cards, card: Card) -> Cards:
    return tuple(sorted((*cards, card)))


@cache
def _rank_points(ranks: Cards) -> int:
    return total(pattern for pattern in score(ranks) if pattern.id not in _COLOUR_PATTERNS)


@cache
def _colour_patterns(colours: Cards) -> tuple[Pattern, ...]:
    return tuple(pattern for pattern in score(colours) if pattern.id in _COLOUR_PATTERNS)


@cache
def _colour_promise(colours: Cards, rules: SetRules) -> float:
    if len(colours) == SETS_TO_WIN:
        return total(_colour_patterns(colours))
    return best_choice(
        (_colour_promise(_plus(colours, colour), rules), supply * share_left)
        for colour, supply in _colour_supply(rules).items()
        if (share_left := 1 - colours.count(colour) / _COLOUR_COPIES[colour]) > 0
    )


@cache
def _colour_supply(rules: SetRules) -> Mapping[Card, float]:
    return {
        colour: sum(ease(rules)[card] for card in DECK if _COLOUR[card] == colour)
        for colour in _COLOUR_COPIES
    }
