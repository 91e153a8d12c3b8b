"""A view with a bot's beliefs laid over it, and what things are worth there.

Worth is counted in missions: 1 is a mission whose two tablets the bot could flip right now.
"""

from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import NamedTuple

from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.bots.belief import Belief
from hanzi.bots.levels import Level
from hanzi.bots.memory import Memory
from hanzi.rules.cards import TABLETS_TO_MATCH, Mission, character_of
from hanzi.rules.view import View

SURE = 0.75
"""A chance this good is played as a certainty."""

# The worth of a mission, step by step up to 1.
_NOT_LOST = 0.08
_ON_THE_GRID = 0.17
_EACH_TABLET_FOUND = 0.2
_PAIR_FOUND = 0.35

_NEXT_IN_LINE = 0.6
"""One mission is created at a time, so each counts for this much of the one before it."""
_MATCH_POINT = 2
"""How much more everything matters to a player who is one mission from winning."""


class Verdict(NamedTuple):
    """What a move gains, and why."""

    gain: float
    reason: Message
    """A person reads it as a hint, so it never tells what lies in a cell."""


class Position:
    """All that a bot goes by in one decision."""

    def __init__(
        self, view: View, seat: Seat, level: Level, memory: Memory, belief: Belief
    ) -> None:
        self.view, self.seat, self.level = view, seat, level
        self.rules, self.memory, self.belief = view.rules, memory, belief
        self.mission_points = fmean([facts.points for facts in self.rules.characters.values()]) or 1
        """What a mission scores on average, which turns points into worth."""
        self.missions, self.markers = view.missions[seat], view.markers[seat]
        self.flips = self.rules.flips_of(seat)
        self.rivals = [other for other in view.scores if other != seat]
        # The Master makes every look welcome, and ancient fronts leave little to hide.
        secrets_pay = not (self.rules.showdown or self.rules.ancient_fronts)
        self.is_discreet = secrets_pay and memory.lull < level.patience
        """Does it weigh what a move shows the others?"""
        # A position lasts for one decision, which asks the same questions many times.
        self.worth = cache(self._worth)
        self.odds = cache(self._odds)

    def _odds(self, mission: Mission, flips: int | None = None) -> float:
        """The chance of creating it now, by flipping the likeliest cells."""
        if self.memory.is_lost(mission):
            return 0
        neither, one, both = 1.0, 0.0, 0.0
        for hit in self._likeliest_first(mission)[: flips or self.flips]:
            miss = 1 - hit
            neither, one, both = neither * miss, one * miss + neither * hit, both + one * hit
        return both

    def best_odds(self, flips: int | None = None) -> float:
        """The chance of creating the likeliest of its missions, with so many flips."""
        return max((self.odds(mission, flips) for mission in self.missions), default=0)

    def is_ready(self, mission: Mission, seat: Seat | None = None) -> bool:
        """Is the pair all but sure to be found in a seat's flips, by default its own?"""
        return self.odds(mission, self.rules.flips_of(seat or self.seat)) >= SURE

    def pairs_of(self, seat: Seat) -> list[Mission]:
        """The missions that a seat holds and could create now."""
        return [mission for mission in self.view.missions[seat] if self.is_ready(mission, seat)]

    def tablets_missing(self) -> int:
        """How many of its pair the creation in hand has yet to turn up."""
        face_up = self.view.face_up.values()
        return TABLETS_TO_MATCH - sum(character_of(tablet) == self.view.goal for tablet in face_up)

    def spare_flips(self) -> int:
        """How many more misses the creation in hand can bear. Below 0, it has failed."""
        return self.view.flips_allowed - len(self.view.face_up) - self.tablets_missing()

    def _worth(self, mission: Mission) -> float:
        if self.memory.is_lost(mission):
            return 0
        first, second, *rest = [*self._likeliest_first(mission), 0, 0]
        # An Age 2 tablet may still be in the deck.
        elsewhere = second + sum(rest)
        on_the_grid = min(1, first + elsewhere / 2) * min(1, elsewhere)
        found = _EACH_TABLET_FOUND * (first + second) + _PAIR_FOUND * first * second
        return _NOT_LOST + (_ON_THE_GRID + found) * on_the_grid

    def _likeliest_first(self, mission: Mission) -> list[float]:
        return sorted(self.belief.places(mission).values(), reverse=True)

    def change(self, seat: Seat, gained: Mission | None, lost: Mission | None = None) -> float:
        """What the seat gains by one mission coming and another going."""
        before = self.view.missions[seat]
        after = [mission for mission in (*before, gained) if mission and mission != lost]
        return self._worth_of_all(after) - self._worth_of_all(before)

    def _worth_of_all(self, missions: Iterable[Mission]) -> float:
        worths = sorted(map(self.worth, missions), reverse=True)
        return sum(worth * _NEXT_IN_LINE**place for place, worth in enumerate(worths))

    def stake_in(self, seat: Seat) -> float:
        """What a gain of 1 for that seat is to this bot."""
        urgency = _MATCH_POINT if self.view.is_one_match_away(seat) else 1
        return urgency if seat == self.seat else -urgency * self.level.rivalry * self._threat(seat)

    def _threat(self, rival: Seat) -> float:
        """The rivals share a threat of 1, and the leaders bear most of it."""
        return (1 + self.progress(rival)) / sum(1 + self.progress(other) for other in self.rivals)

    def progress(self, seat: Seat) -> int:
        """A seat's points, with a lower winning score counted as points in hand."""
        highest = max(map(self.rules.winning_score_of, self.view.scores))
        return self.view.scores[seat] + highest - self.rules.winning_score_of(seat)

    def would_win(self, seat: Seat, *missions: Mission) -> bool:
        """Would creating these missions win the game for that seat?"""
        points = sum([self.rules.characters[mission].points for mission in missions])
        return self.rules.is_winning_score(seat, self.view.scores[seat] + points)
