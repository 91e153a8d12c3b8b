"""Playing the games of a simulation."""

import math
from collections import Counter
from collections.abc import Generator
from contextlib import closing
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
from core.simulation.logs import log_path, save_whole
from core.simulation.plan import Plan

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
