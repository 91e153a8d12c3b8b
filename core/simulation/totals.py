"""Adding up the games of a simulation."""

import math
from collections import Counter
from fractions import Fraction

from core.rules.game import House
from core.simulation.games import Played


class Totals:
    """The running sums of a simulation."""

    def __init__(self, entrants: int) -> None:
        self.games = self.unfinished = self.house_wins = self.moves = 0
        self.house: House | None = None
        self.wins = [Fraction(0)] * entrants
        self.first_seat_wins = Fraction(0)
        self.scores = [0] * entrants
        self.patterns: Counter[str] = Counter()

    def add(self, played: Played) -> None:
        """Count one more game. A shared win is split."""
        for entrant in played.winners:
            self.wins[entrant] += Fraction(1, len(played.winners))
        if played.first_seat_won:
            self.first_seat_wins += Fraction(1, len(played.winners))
        self.scores = [sum(pair) for pair in zip(self.scores, played.scores, strict=True)]
        self.house = played.house
        self.house_wins += played.finished and not played.winners
        self.unfinished += not played.finished
        self.moves += played.moves
        self.patterns += played.patterns
        self.games += 1

    def summary(self) -> dict[str, object]:
        """What `simulate --json` prints."""
        games = self.games or 1
        summary: dict[str, object] = {
            "games": self.games,
            "wins": [_plain_number(wins) for wins in self.wins],
            "mean_scores": [score / games for score in self.scores],
            "unfinished": self.unfinished,
        }
        if self.house:
            summary[f"{self.house.name}_wins"] = self.house_wins
        summary["win_intervals"] = [list(interval(float(w), self.games)) for w in self.wins]
        summary["mean_moves"] = self.moves / games
        summary["first_seat_wins"] = _plain_number(self.first_seat_wins)
        if self.patterns:
            summary["patterns"] = dict(sorted(self.patterns.items()))
        return summary


def _plain_number(number: Fraction) -> float:
    return number.numerator if number.denominator == 1 else float(number)


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate of winning.

    >>> interval(50, 100)
    (0.4038, 0.5962)
    """
    if not games:
        return 0.0, 1.0
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return round(max(0.0, centre - spread), 4), round(min(1.0, centre + spread), 4)
