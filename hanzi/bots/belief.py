"""The chance of each tablet in each cell, as one bot sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from hanzi.bots.memory import FrontReader, Memory
from hanzi.rules.cards import (
    TABLETS_TO_MATCH,
    Mission,
    Tablet,
    ability_tablet,
    character_of,
    is_point_tablet,
    point_tablet,
)
from hanzi.rules.grid import Cell
from hanzi.rules.view import View

Chances = Mapping[Tablet, float]

_DECK_AGE = 2
_BALANCING_ROUNDS = 4


class Belief:
    """Where a bot thinks the tablets lie, from its memory and the ancient fronts."""

    def __init__(self, view: View, memory: Memory, reader: FrontReader) -> None:
        self.known = _known(view, memory)
        """The cells that it has seen and still remembers, rightly or not."""
        self.chances: dict[Cell, Chances] = {c: {tablet: 1} for c, tablet in self.known.items()}
        self._places: dict[Mission, dict[Cell, float]] = {}
        placed = memory.gone.union(self.known.values())
        unplaced = {
            age: [t for t in view.rules.tablets_of_age(age) if t not in placed] for age in (1, 2)
        }
        self.refill_risk = _risk(_evenly(unplaced[_DECK_AGE]))
        """The chance that the top of the deck is a point tablet."""
        for age, tablets in unplaced.items():
            cells = [c for c in view.ages if view.ages[c] == age and c not in self.known]
            if view.fronts:
                readings = [reader.read(view.fronts[cell]) for cell in cells]
                guesses = _from_readings(readings, tablets, reader)
                self.chances.update(zip(cells, guesses, strict=True))
            else:
                self.chances.update(dict.fromkeys(cells, _evenly(tablets)))

    def places(self, mission: Mission) -> dict[Cell, float]:
        """For each cell, the chance that it holds one of the mission's tablets."""
        if mission not in self._places:
            point, ability = point_tablet(mission), ability_tablet(mission)
            self._places[mission] = {
                cell: odds.get(point, 0) + odds.get(ability, 0)
                for cell, odds in self.chances.items()
            }
        return self._places[mission]

    def likeliest_pair(self, mission: Mission) -> tuple[Cell, ...]:
        """The two cells that most likely hold a mission's tablets."""
        places = self.places(mission)
        return tuple(sorted(places, key=places.__getitem__)[-TABLETS_TO_MATCH:])

    @cached_property
    def risks(self) -> dict[Cell, float]:
        """For each cell, the chance that it holds a point tablet."""
        return {cell: _risk(chances) for cell, chances in self.chances.items()}


def _risk(chances: Chances) -> float:
    return sum([chance for tablet, chance in chances.items() if is_point_tablet(tablet)])


def _known(view: View, memory: Memory) -> dict[Cell, Tablet]:
    """What it recalls, less what the table shows to be wrong."""
    recalled = {
        cell: tablet
        for cell, tablet in memory.recall(view).items()
        if view.ages.get(cell) == view.rules.age_of(tablet) and tablet not in view.face_up.values()
    }
    return {**recalled, **view.face_up}


def _evenly(tablets: Sequence[Tablet]) -> Chances:
    return dict.fromkeys(tablets, 1 / len(tablets)) if tablets else {}


def _from_readings(
    readings: Sequence[Mission | None], tablets: Sequence[Tablet], reader: FrontReader
) -> list[Chances]:
    """Weigh each tablet for each drawing, then balance: a tablet lies in just one place."""
    in_the_deck = [None] * (len(tablets) - len(readings))
    rows = [
        [reader.likelihood(reading, character_of(tablet)) for tablet in tablets]
        for reading in (*readings, *in_the_deck)
    ]
    for _ in range(_BALANCING_ROUNDS):
        columns = _each_summing_to_one(list(zip(*rows, strict=True)))
        rows = _each_summing_to_one(list(zip(*columns, strict=True)))
    return [dict(zip(tablets, row, strict=True)) for row in rows[: len(readings)]]


def _each_summing_to_one(lines: Sequence[Sequence[float]]) -> list[list[float]]:
    totals = map(sum, lines)
    return [[part / total for part in line] for line, total in zip(lines, totals, strict=True)]
