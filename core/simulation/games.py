"""Computers against computers, for many games."""

import math
import os
import re
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.log.replay import log_text, new_notes
from core.play.computer import Computer
from core.play.match import Match
from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.errors import GameError
from core.rules.game import AnyGame
from core.rules.moves import CHANCE, Seat
from core.rules.setup import Player, Setup
from core.storage import disk, interrupts
from core.storage.journal import check_free

MOST_MOVES = 200_000
"""No rule ends a game that nobody is trying to win, so a simulation gives it up here."""
_GAMES_WORTH_A_PROCESS = 4


class Entrant(NamedTuple):
    player: Player
    make_bot: Callable[[Seat], Bot] | None = None
    """For someone's own bot. Otherwise the player's level names one of ours."""


class Plan(NamedTuple):
    game: AnyGame
    entrants: Sequence[Entrant]
    variants: tuple[str, ...]
    games: int
    seed: int
    logs: Path | None = None


class Played(NamedTuple):
    """One game. Scores and winners are by entrant, not by seat."""

    finished: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    first_seat_won: bool
    house: str | None
    moves: int
    patterns: Counter[str]
    log: str
    """Empty unless the plan keeps logs."""


def play_one(plan: Plan, number: int) -> Played:
    """A game depends on the plan and its number alone, so any process may play it."""
    seed = Dice(plan.seed, f"game {number}").below(2**48)
    count = len(plan.entrants)
    seated = [(number + place) % count for place in range(count)]
    entrants = [plan.entrants[index] for index in seated]
    match = Match(plan.game, Setup(tuple(e.player for e in entrants), plan.variants))
    computers = {
        seat: Computer(match, seat, seed, e.make_bot(seat) if e.make_bot else e.player.level or "")
        for seat, e in enumerate(entrants, 1)
    }
    while (seat := match.to_move) is not None and len(match.steps) < MOST_MOVES:
        if seat == CHANCE:
            match.roll(seed)
        else:
            match.play(seat, computers[seat].advise().move)
    outcome, tally = match.outcome(), plan.game.tally
    effects = (effect for step in match.steps for effect in step.effects)
    return Played(
        finished=match.over,
        scores=tuple(outcome.scores[seated.index(index)] for index in range(count)),
        winners=tuple(seated[seat - 1] for seat in outcome.winners),
        first_seat_won=1 in outcome.winners,
        house=outcome.house.name if outcome.house else None,
        moves=len(match.steps),
        patterns=Counter(name for effect in effects for name in tally(effect))
        if tally
        else Counter(),
        log=log_text(match, new_notes(plan.game, seed)) if plan.logs else "",
    )


def _log_path(plan: Plan, folder: Path, number: int) -> Path:
    return folder / f"{plan.game.name}-{number + 1:0{len(str(plan.games))}}.log"


def check_logs_are_free(plan: Plan) -> None:
    """By the files that are there, since the plan may be for millions of games."""
    if not plan.logs or not os.path.isdir(plan.logs):
        return
    for name in sorted(os.listdir(plan.logs)):
        found = re.fullmatch(rf"{plan.game.name}-([0-9]+)\.log", name, re.IGNORECASE)
        if found and 1 <= int(found[1]) <= plan.games:
            check_free(_log_path(plan, plan.logs, int(found[1]) - 1))


@interrupts.held()
def _save(path: Path, log: str) -> None:
    """Whole or not at all."""
    try:
        with suppress(FileExistsError):  # if it is a file, opening says so
            path.parent.mkdir(parents=True)
        with open(path, "xb") as file:
            try:
                file.write(log.encode())
                file.flush()
            except OSError:
                with suppress(OSError):
                    file.close()
                path.unlink()
                raise
    except OSError as error:
        raise GameError(f"{path}: the log can't be written: {disk.write_fault(error)}") from None


def play_all(plan: Plan, jobs: int) -> Generator[Played, None, None]:
    """Every game in order. Logs are written here, where no worker's death can cut one short."""
    jobs = min(jobs, math.ceil(plan.games / _GAMES_WORTH_A_PROCESS))
    if jobs > 1:
        from core.simulation.workers import results_in_order

        games = results_in_order(partial(play_one, plan), plan.games, jobs)
    else:
        games = (play_one(plan, number) for number in range(plan.games))
    with closing(games):
        for number, played in enumerate(games):
            if plan.logs:
                _save(_log_path(plan, plan.logs, number), played.log)
            yield played


class Totals:
    """The running sums of a simulation."""

    def __init__(self, entrants: int) -> None:
        self.games = self.unfinished = self.house_wins = self.moves = 0
        self.house: str | None = None
        self.wins = [Fraction(0)] * entrants
        self.first_seat_wins = Fraction(0)
        self.scores = [0] * entrants
        self.patterns: Counter[str] = Counter()

    def add(self, played: Played) -> None:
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
        games = self.games or 1
        summary: dict[str, object] = {
            "games": self.games,
            "wins": [_plain_number(wins) for wins in self.wins],
            "mean_scores": [score / games for score in self.scores],
            "unfinished": self.unfinished,
        }
        if self.house:
            summary[f"{self.house}_wins"] = self.house_wins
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
