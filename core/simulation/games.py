"""Playing the games of a simulation, and saving their logs."""

import math
import os
import re
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from core.log.decoding import NO_SUCH_NAME
from core.log.replay import log_text, new_notes
from core.play.computer import Computer
from core.play.match import Match
from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.errors import GameError, LogError, MoveError, located, message_of
from core.rules.game import AnyGame, House
from core.rules.house_rules import HouseRules, moved_up
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE, Seat
from core.rules.setup import Player, Setup
from core.storage import disk, interrupts
from core.storage.journal import check_free

MOST_MOVES = 200_000
"""No rule ends a game that nobody is trying to win, so a simulation gives it up here."""
_GAMES_WORTH_A_PROCESS = 4


class Entrant(NamedTuple):
    """One of the players in a simulation. The entrants take turns in the first seat."""

    player: Player
    make_bot: Callable[[Seat, Setup[Any]], Bot[Any]] | None = None
    """For someone's own bot. Otherwise the player's level names one of ours."""


class Plan(NamedTuple):
    """A simulation to run: who plays what, how often, and where the logs go."""

    game: AnyGame
    entrants: Sequence[Entrant]
    variants: tuple[str, ...]
    games: int
    seed: int
    logs: Path | None = None
    house_rules: HouseRules = ()
    """A seat in one of these is a place among the entrants."""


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
                raise type(error)(sentences(place, message_of(error))) from error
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


def _log_path(plan: Plan, folder: Path, number: int) -> Path:
    return folder / f"{plan.game.name}-{number + 1:0{len(str(plan.games))}}.log"


def check_logs_are_free(plan: Plan) -> None:
    """Raise LogError if a log that the plan would write is there already.

    It goes by the files in the folder, since the plan may be for millions of games.
    """
    if plan.logs and "\0" in str(plan.logs):
        raise LogError(str(plan.logs), None, NO_SUCH_NAME)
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
        cause = sentences(Message("The log can't be written."), disk.write_fault(error))
        raise GameError(located(path, None, cause)) from None


def play_all(plan: Plan, jobs: int) -> Generator[Played, None, None]:
    """Play every game, and give the results in order.

    Logs are written in this process, where no worker's death can cut one short.
    """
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
