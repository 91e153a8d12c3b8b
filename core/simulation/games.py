"""Playing the games of a simulation, and adding them up."""

import math
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from core.log.writing import log_text, new_notes
from core.play.computer import Computer
from core.play.match import Match
from core.rules.dice import Dice
from core.rules.errors import MoveError
from core.rules.game import House
from core.rules.house_rules import moved_up
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE
from core.simulation.plan import Plan, log_path, save_whole

MOST_MOVES = 200_000
"""No rule ends a game that nobody is trying to win, so a simulation gives it up here."""
_GAMES_WORTH_A_PROCESS = 4


class Played(NamedTuple):
    """The result of one game. Scores and winners are by entrant, not by seat."""

    finished: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    first_seat_won: bool
    house: House | None
    moves: int
    patterns: Counter[str]
    log: str
    """Empty unless the plan keeps logs."""


def play_one(plan: Plan, number: int) -> Played:
    """Play one game of a plan. It depends on its number alone, so any process may play it."""
    seed = Dice(plan.seed, f"game {number}").new_seed()
    count = len(plan.entrants)
    seated = [(number + place) % count for place in range(count)]
    entrants = [plan.entrants[index] for index in seated]
    players, house_rules = (e.player for e in entrants), moved_up(plan.house_rules, number, count)
    match = Match(plan.game, plan.game.setup_of(players, plan.variants, house_rules))
    computers = {
        seat: Computer(match, seat, seed, make(seat, match.setup) if make else player.level or "")
        for seat, (player, make) in enumerate(entrants, 1)
    }
    while (seat := match.to_move) is not None and len(match.steps) < MOST_MOVES:
        if seat == CHANCE:
            match.roll(seed)
        else:
            try:
                match.play(seat, computers[seat].advise().move)
            except MoveError as error:
                place = Message(
                    "In game {number}, {name} in seat {seat} made a bad move.",
                    number=number + 1,
                    name=match.setup.players[seat - 1].name,
                    seat=seat,
                )
                raise type(error)(sentences(place, error.message)) from error
    outcome = match.outcome()
    return Played(
        finished=match.over,
        scores=tuple(outcome.scores[seated.index(index)] for index in range(count)),
        winners=tuple(seated[seat - 1] for seat in outcome.winners),
        first_seat_won=1 in outcome.winners,
        house=outcome.house,
        moves=len(match.steps),
        patterns=Counter(name for hand in match.scored_hands() for name, _ in hand.patterns),
        log=log_text(match, new_notes(plan.game, seed)) if plan.logs else "",
    )


def play_all(plan: Plan, jobs: int) -> Generator[Played, None, None]:
    """Play every game, and give the results in order.

    Logs are written in this process, where no worker's death can cut one short.
    """
    jobs = min(jobs, math.ceil(plan.games / _GAMES_WORTH_A_PROCESS))
    if jobs > 1:
        from core.simulation.workers import results_in_order

        # A batch is small enough to be sent in one write, which a worker's death can't cut short.
        batch = 1 if plan.logs else _GAMES_WORTH_A_PROCESS
        games = results_in_order(partial(play_one, plan), plan.games, jobs, batch)
    else:
        games = (play_one(plan, number) for number in range(plan.games))
    with closing(games):
        for number, played in enumerate(games):
            if plan.logs:
                save_whole(log_path(plan, plan.logs, number), played.log)
            yield played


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
