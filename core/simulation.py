"""Computers against computers, for many games."""

import math
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from core.bots import Bot
from core.computer import Computer
from core.dice import Dice
from core.errors import GameError, os_cause
from core.game import AnyGame
from core.log import log_text, new_notes
from core.match import Match
from core.moves import CHANCE, Seat
from core.setup import Player, Setup

MOST_MOVES = 200_000
"""No rule ends a game that nobody is trying to win, so a simulation gives it up here."""
_GAMES_IN_A_BATCH = 4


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
    if plan.logs:
        _save(match, seed, log_path(plan, plan.logs, number))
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
    )


def log_path(plan: Plan, folder: Path, number: int) -> Path:
    return folder / f"{plan.game.name}-{number + 1:0{len(str(plan.games))}}.log"


def _save(match: Match, seed: int, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(log_text(match, new_notes(match.game, seed)).encode())
    except OSError as error:
        raise GameError(f"{path}: the log can't be written: {os_cause(error)}") from None


def _play_batch(plan: Plan, first: int) -> list[Played]:
    return [play_one(plan, n) for n in range(first, min(first + _GAMES_IN_A_BATCH, plan.games))]


def play_all(plan: Plan, jobs: int) -> Iterator[Played]:
    """Every game in order, with only a few waiting at a time."""
    jobs = min(jobs, math.ceil(plan.games / _GAMES_IN_A_BATCH))
    if jobs <= 1:
        yield from (play_one(plan, number) for number in range(plan.games))
        return
    import multiprocessing

    # Ctrl-C reaches every process of the terminal, and only this one should act on it.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        waiting: deque[multiprocessing.pool.AsyncResult[list[Played]]] = deque()
        for first in range(0, plan.games, _GAMES_IN_A_BATCH):
            waiting.append(pool.apply_async(_play_batch, (plan, first)))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().get()
        while waiting:
            yield from waiting.popleft().get()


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
