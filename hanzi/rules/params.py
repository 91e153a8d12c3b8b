"""`Rules`: all that can differ between two games of Hànzì before the first shuffle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hanzi.rules.cards import (
    ANCIENT_FRONTS,
    SHOWDOWN,
    Card,
    Character,
    Mission,
    Tablet,
    ability_tablet,
    character_of,
    is_point_tablet,
    point_tablet,
)


@dataclass(frozen=True)
class Rules:
    """The characters, numbers and variants of one game. Its set-up, states and views carry it."""

    characters: Mapping[Mission, Character]
    """In standard order."""
    winning_score: int
    markers: int
    showdown_markers: int
    """For each player, at the start."""
    missions_dealt: int
    supply: int
    flips: int
    boosted_flips: int
    costs: Mapping[str, int]
    """In markers, by verb."""
    markers_stolen: int
    missions_drawn: int

    showdown: bool = False
    ancient_fronts: bool = False

    def under(self, variants: Sequence[str]) -> "Rules":
        """These cards and numbers, with just these variants."""
        return replace(
            self, showdown=SHOWDOWN in variants, ancient_fronts=ANCIENT_FRONTS in variants
        )

    def is_winning_score(self, score: int) -> bool:
        """Does reaching it end the game? No score ends a Showdown."""
        return score >= self.winning_score and not self.showdown

    def points_of(self, tablet: Tablet) -> int:
        """What a tablet scores: nothing for an ability tablet."""
        return self.characters[character_of(tablet)].points if is_point_tablet(tablet) else 0

    def age_of(self, card: Mission | Tablet) -> int:
        """1 or 2."""
        return self.characters[character_of(card)].age

    def ability_of(self, card: Card) -> str:
        """One of `ABILITIES`."""
        return self.characters[card].ability

    def missions_of_age(self, age: int) -> tuple[Mission, ...]:
        """The missions of an age, in standard order."""
        return tuple([name for name, facts in self.characters.items() if facts.age == age])

    def tablets_of_age(self, age: int) -> tuple[Tablet, ...]:
        """The tablets of an age, in standard order."""
        names = self.missions_of_age(age)
        return tuple([side(name) for name in names for side in (point_tablet, ability_tablet)])
