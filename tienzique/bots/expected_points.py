"""What unfinished score cards are likely to be worth once there are five.

Ranks and colours are reckoned apart, which leaves few enough cases to ask the rules about each.
Ranks earn points card by card. Colours earn none until late, so they are followed to the end.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from math import sqrt

from core.rules.dice import Dice
from tienzique.bots.counting import ease
from tienzique.rules.cards import SETS_TO_WIN, Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.scoring import Pattern, score, total

CHOICES = 4
"""In effect, each score card is the best of this many."""

_TRIAL_ROUNDS = 100
_COLOUR_PATTERNS = ("flush", "white-flush", "elements", "king-of-sparrows")


def _stand_ins(traits: Mapping[Card, str]) -> dict[Card, Card]:
    """One card stands for all that share its trait."""
    first: dict[str, Card] = {}
    return {card: first.setdefault(trait, card) for card, trait in traits.items()}


class ExpectedPoints:
    """The reckoning for one set of rules. It is kept, since every decision asks much the same."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.per_card = max(1, *rules.prices["pair"].points) / 2
        """What the rank of a score card not yet in sight may be expected to earn."""
        self._rank = _stand_ins({card: face.rank for card, face in rules.faces.items()})
        self._colour = _stand_ins({card: face.colour for card, face in rules.faces.items()})
        self._colour_copies = Counter(self._colour[card] for card in rules.deck)
        self._colour_supply = {
            colour: sum(ease(rules)[card] for card in rules.deck if self._colour[card] == colour)
            for colour in self._colour_copies
        }
        self.ahead = lru_cache(maxsize=256)(self._find_ahead)
        self._rank_points = cache(self._find_rank_points)
        self._colour_patterns = cache(self._find_colour_patterns)
        self._colour_promise = cache(self._find_colour_promise)

    @cached_property
    def swing(self) -> float:
        """About how many points change hands in a round, from trials at this game's prices."""
        dice, easy, squares = Dice(0, "swing"), ease(self._rules), 0
        for _ in range(_TRIAL_ROUNDS):
            # The cards that make sets easily come up first.
            deck = sorted(self._rules.deck, key=lambda card: dice.fraction() / easy[card])
            kept: Cards = ()
            for turn in range(SETS_TO_WIN):
                choices = deck[turn::SETS_TO_WIN][:CHOICES]
                kept += (max(choices, key=self.ahead(kept).__getitem__),)
            squares += total(score(kept, self._rules, winning_draw=True)) ** 2
        return max(1.0, sqrt(squares / _TRIAL_ROUNDS))

    def so_far(self, kept: Cards) -> int:
        """The points that these score cards have earned already."""
        by_colour = total(self._colour_patterns(_as(self._colour, kept)))
        return self._rank_points(_as(self._rank, kept)) + by_colour

    def _find_ahead(self, kept: Cards) -> Mapping[Card, float]:
        """The points to expect in the end, for each card that might be kept next."""
        rank, colour = self._rank, self._colour
        ranks, colours = _as(rank, kept), _as(colour, kept)
        by_rank = {r: self._rank_points(_plus(ranks, r)) for r in {*rank.values()}}
        by_colour = {c: self._colour_promise(_plus(colours, c)) for c in {*colour.values()}}
        later = self.per_card * (SETS_TO_WIN - len(kept) - 1)
        return {card: by_rank[rank[card]] + by_colour[colour[card]] + later for card in rank}

    def _find_rank_points(self, ranks: Cards) -> int:
        return total(p for p in score(ranks, self._rules) if p.id not in _COLOUR_PATTERNS)

    def _find_colour_patterns(self, colours: Cards) -> tuple[Pattern, ...]:
        return tuple(p for p in score(colours, self._rules) if p.id in _COLOUR_PATTERNS)

    def _find_colour_promise(self, colours: Cards) -> float:
        if len(colours) == SETS_TO_WIN:
            return total(self._colour_patterns(colours))
        return best_choice(
            (self._colour_promise(_plus(colours, colour)), supply * share_left)
            for colour, supply in self._colour_supply.items()
            if (share_left := 1 - colours.count(colour) / self._colour_copies[colour]) > 0
        )


@cache
def expected_points(rules: Rules) -> ExpectedPoints:
    """The one reckoning for these rules."""
    return ExpectedPoints(rules)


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
