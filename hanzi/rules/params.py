"""The cards and numbers of one game, and what house rules may change in them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.rules.house_rules import OFF, ON, Adjustable, HouseRules, by_seat, for_the_table
from core.rules.moves import Seat
from hanzi.rules.cards import (
    ANCIENT_FRONTS,
    SHOWDOWN,
    TABLETS_TO_MATCH,
    Ability,
    Card,
    Character,
    Mission,
    Tablet,
    ability_tablet,
    character_of,
    is_point_tablet,
    point_tablet,
)

WINNING_SCORE, FLIPS, ABILITIES = "winning_score", "flips", "abilities"


@dataclass(frozen=True)
class Rules:
    """The characters, numbers and options of one game. Its set-up, states and views carry it.

    It is the key of some caches, so its mappings stay out of its hash.
    """

    characters: Mapping[Mission, Character] = field(hash=False)
    """In standard order."""
    winning_score: int
    """For whoever has none of their own, as are the flips."""
    markers: int
    showdown_markers: int
    """For each player, at the start."""
    missions_dealt: int
    supply: int
    flips: int
    printed_flips: int
    printed_boost: int
    """The card data's flips, without a boost and with one. No house rule changes these."""
    costs: Mapping[str, int] = field(hash=False)
    """In markers, by verb."""
    markers_stolen: int
    missions_drawn: int

    showdown: bool = False
    ancient_fronts: bool = False

    has_abilities: bool = True
    own_winning_scores: Mapping[Seat, int] = field(default_factory=dict, hash=False)
    own_flips: Mapping[Seat, int] = field(default_factory=dict, hash=False)

    def under(self, variants: Sequence[str]) -> "Rules":
        """These cards and numbers, with just these variants."""
        return replace(
            self, showdown=SHOWDOWN in variants, ancient_fronts=ANCIENT_FRONTS in variants
        )

    def winning_score_of(self, seat: Seat) -> int:
        """The points that a seat must reach."""
        return self.own_winning_scores.get(seat, self.winning_score)

    def is_winning_score(self, seat: Seat, score: int) -> bool:
        """Does that seat win by reaching it? No score ends a Showdown."""
        return score >= self.winning_score_of(seat) and not self.showdown

    def flips_of(self, seat: Seat) -> int:
        """How many tablets a seat may flip in a creation."""
        return self.own_flips.get(seat, self.flips)

    def boosted(self, flips: int) -> int:
        """What a boost makes of so many flips: it adds what it adds in the card data."""
        return max(TABLETS_TO_MATCH, flips + self.printed_boost - self.printed_flips)

    def boosted_flips_of(self, seat: Seat) -> int:
        """How many tablets a seat may flip after a boost."""
        return self.boosted(self.flips_of(seat))

    def points_of(self, tablet: Tablet) -> int:
        """What a tablet scores: nothing for an ability tablet."""
        return self.characters[character_of(tablet)].points if is_point_tablet(tablet) else 0

    def gives_a_card(self, tablet: Tablet) -> bool:
        """Does it go to the hand of whoever wins it?"""
        return self.has_abilities and not is_point_tablet(tablet)

    def age_of(self, card: Mission | Tablet) -> int:
        """1 or 2."""
        return self.characters[character_of(card)].age

    def ability_of(self, card: Card) -> Ability:
        """What a card does."""
        return self.characters[card].ability

    def missions_of_age(self, age: int) -> tuple[Mission, ...]:
        """The missions of an age, in standard order."""
        return tuple([name for name, facts in self.characters.items() if facts.age == age])

    def tablets_of_age(self, age: int) -> tuple[Tablet, ...]:
        """The tablets of an age, in standard order."""
        names = self.missions_of_age(age)
        return tuple([side(name) for name in names for side in (point_tablet, ability_tablet)])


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
