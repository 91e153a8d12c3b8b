"""What a house rule may change in Hànzì."""

from dataclasses import replace

from core.rules.house_rules import OFF, ON, Adjustable, HouseRules, by_seat, for_the_table
from hanzi.rules.cards import SHOWDOWN, TABLETS_TO_MATCH
from hanzi.rules.params import Rules

WINNING_SCORE, FLIPS, ABILITIES = "winning_score", "flips", "abilities"


def adjustable(standard: Rules) -> tuple[Adjustable, ...]:
    """Each with its values, and what this card data has for it."""
    return (
        Adjustable(
            WINNING_SCORE, range(2, 31), standard.winning_score, by_seat=True, barred_by=SHOWDOWN
        ),
        Adjustable(FLIPS, range(TABLETS_TO_MATCH, 5), standard.flips, by_seat=True),
        Adjustable(ABILITIES, (ON, OFF), ON),
    )


def amended(rules: Rules, house_rules: HouseRules) -> Rules:
    """The rules with these changes."""
    table = for_the_table(house_rules)
    return replace(
        rules,
        winning_score=int(table.get(WINNING_SCORE, rules.winning_score)),
        flips=int(table.get(FLIPS, rules.flips)),
        has_abilities=table.get(ABILITIES) != OFF,
        own_winning_scores=by_seat(house_rules, WINNING_SCORE),
        own_flips=by_seat(house_rules, FLIPS),
    )
