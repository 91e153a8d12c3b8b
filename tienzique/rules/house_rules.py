"""What a house rule may change in Tien Zi Que."""

from dataclasses import replace

from core.rules.house_rules import Adjustable, HouseRules, by_seat, for_the_table
from core.rules.messages import Message
from tienzique.rules.params import Rules, first_made

ROUNDS, HEAD_START = "rounds", "head_start"
FIXED = {"words": Message("Words has a price for each count, so it can't be set.")}
_POINTS = range(51)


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
