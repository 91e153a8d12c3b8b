"""The cards and numbers of one game, and what house rules may change in them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from core.rules.house_rules import Adjustable, HouseRules, by_seat, for_the_table
from core.rules.messages import Message
from core.rules.moves import Seat
from tienzique.rules.cards import ONE_COLOUR_RUNS, ONE_SPARROW, Card, Cards, Face, Price

ROUNDS, HEAD_START = "rounds", "head_start"
FIXED = {"words": Message("Words has a price for each count, so it can't be set.")}
_POINTS = range(51)


@dataclass(frozen=True)
class Rules:
    """The cards, numbers and options of one game. Its set-up, states and views carry it.

    It is the key of many caches, so only its small fields go into its hash.
    """

    faces: Mapping[Card, Face] = field(hash=False)
    """Each different card, in standard order."""
    deck: Cards = field(hash=False)
    """In standard order."""
    prices: Mapping[str, Price] = field(hash=False)
    rounds: int
    hand_size: int

    one_colour_runs: bool = False
    one_sparrow: bool = False

    head_start: int = field(default=0, hash=False)
    """For whoever has none of their own."""
    own_head_starts: Mapping[Seat, int] = field(default_factory=dict, hash=False)

    def under(self, variants: Sequence[str]) -> "Rules":
        """These cards and numbers, with just these variants."""
        return _under(self, ONE_COLOUR_RUNS in variants, ONE_SPARROW in variants)

    def head_start_of(self, seat: Seat) -> int:
        """The points that a seat's total starts at."""
        return self.own_head_starts.get(seat, self.head_start)

    def is_last_round(self, number: int) -> bool:
        """Does the game end with this round?"""
        return number == self.rounds

    def in_order(self, cards: Iterable[Card]) -> Cards:
        """The cards in standard order: by rank, then by colour, with sparrows last."""
        return tuple(sorted(cards, key=self._places.__getitem__))

    @cached_property
    def _places(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.faces)}


@cache
def _under(rules: Rules, one_colour_runs: bool, one_sparrow: bool) -> Rules:
    return first_made(replace(rules, one_colour_runs=one_colour_runs, one_sparrow=one_sparrow))


@cache
def first_made(rules: Rules) -> Rules:
    """Equal rules become one object, which a cache then knows without comparing every card."""
    return rules


def adjustable(standard: Rules) -> tuple[Adjustable, ...]:
    """Each with its values, and what this card data has for it."""
    return (
        Adjustable(ROUNDS, range(1, 13), standard.rounds),
        Adjustable(HEAD_START, _POINTS, standard.head_start, by_seat=True),
        *(
            Adjustable(pattern, _POINTS, price.points[0])
            for pattern, price in standard.prices.items()
            if len(price.points) == 1
        ),
    )


def amended(rules: Rules, house_rules: HouseRules) -> Rules:
    """The rules with these changes."""
    table = for_the_table(house_rules)
    prices = {
        pattern: price._replace(points=(int(table[pattern]),)) if pattern in table else price
        for pattern, price in rules.prices.items()
    }
    return first_made(
        replace(
            rules,
            prices=prices,
            rounds=int(table.get(ROUNDS, rules.rounds)),
            head_start=int(table.get(HEAD_START, rules.head_start)),
            own_head_starts=by_seat(house_rules, HEAD_START),
        )
    )
