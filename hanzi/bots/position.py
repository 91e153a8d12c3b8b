"""A view with a bot's beliefs laid over it, and what things are worth there.

Worth is counted in missions: 1 is a mission whose two tablets the bot could flip right now.
"""

from collections.abc import Iterable
from typing import NamedTuple

from core.moves import Seat
from hanzi.bots.belief import Belief
from hanzi.bots.levels import Level
from hanzi.bots.memory import Memory
from hanzi.rules.cards import CHARACTERS, NUMBERS, Mission
from hanzi.rules.view import View

SURE = 0.75
"""A chance this good is played as a certainty."""

# The worth of a mission that can still be won, step by step up to 1.
_NOT_LOST = 0.08
_ON_THE_GRID = 0.17
_EACH_TABLET_FOUND = 0.2
_PAIR_FOUND = 0.35

_NEXT_IN_LINE = 0.6
"""One mission is created at a time, so each counts for this much of the one before it."""
_ABOUT_TO_WIN = 2


class Verdict(NamedTuple):
    """What a move gains, and why."""

    gain: float
    reason: str


class Position:
    def __init__(self, view: View, seat: Seat, level: Level, memory: Memory, belief: Belief):
        self.view, self.seat, self.level = view, seat, level
        self.memory, self.belief = memory, belief
        self.missions, self.markers = view.missions[seat], view.markers[seat]
        self.rivals = [other for other in view.scores if other != seat]
        self._best_places: dict[Mission, list[float]] = {}

    def best_places(self, mission: Mission) -> list[float]:
        """The chance of each cell holding one of the mission's tablets, likeliest first."""
        if mission not in self._best_places:
            chances = [] if self.memory.is_lost(mission) else self.belief.places(mission).values()
            self._best_places[mission] = sorted([*chances, 0, 0], reverse=True)
        return self._best_places[mission]

    def odds(self, mission: Mission, flips: int = NUMBERS.flips) -> float:
        """The chance of creating it now, by flipping the likeliest cells."""
        neither, one = 1.0, 0.0
        for hit in self.best_places(mission)[:flips]:
            neither, one = neither * (1 - hit), one * (1 - hit) + neither * hit
        return 1 - neither - one

    def best_odds(self, flips: int = NUMBERS.flips) -> float:
        return max((self.odds(mission, flips) for mission in self.missions), default=0)

    def is_ready(self, mission: Mission) -> bool:
        return self.odds(mission) >= SURE

    def worth(self, mission: Mission) -> float:
        if self.memory.is_lost(mission):
            return 0
        places = self.best_places(mission)
        first, second = places[:2]
        on_the_grid = min(1, first + sum(places[1:]) / 2) * min(1, sum(places[1:]))
        found = _EACH_TABLET_FOUND * (first + second) + _PAIR_FOUND * first * second
        return _NOT_LOST + (_ON_THE_GRID + found) * on_the_grid

    def worth_of_all(self, missions: Iterable[Mission]) -> float:
        worths = sorted(map(self.worth, missions), reverse=True)
        return sum(worth * _NEXT_IN_LINE**place for place, worth in enumerate(worths))

    def change(self, seat: Seat, gained: Mission | None, lost: Mission | None = None) -> float:
        """What the seat gains by one mission coming and another going."""
        before = self.view.missions[seat]
        after = [mission for mission in (*before, gained) if mission and mission != lost]
        return self.worth_of_all(after) - self.worth_of_all(before)

    def stake_in(self, seat: Seat) -> float:
        """What a gain of 1 for that seat is to this bot."""
        urgency = _ABOUT_TO_WIN if self.is_about_to_win(seat) else 1
        if seat == self.seat:
            return urgency
        return -self.level.rivalry * urgency * self._threat(seat)

    def _threat(self, rival: Seat) -> float:
        """The rivals share a threat of 1, and the leaders bear most of it."""
        scores = self.view.scores
        return (1 + scores[rival]) / sum(1 + scores[other] for other in self.rivals)

    def is_about_to_win(self, seat: Seat) -> bool:
        needed = NUMBERS.winning_score - self.view.scores[seat]
        missions = self.view.missions[seat]
        return not self.view.showdown and any(CHARACTERS[m].points >= needed for m in missions)
