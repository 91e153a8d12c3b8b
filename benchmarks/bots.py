"""How strong the computer players are, and how long `hard` thinks. It takes some minutes.

python benchmarks/bots.py [GAMES]
"""

import os
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.play.computer import Computer
from core.play.match import Match
from core.rules.game import AnyGame
from core.simulation.games import Totals, interval, play_all
from core.simulation.plan import Entrant, Plan
from hanzi.game import GAME as HANZI
from tienzique.game import GAME as TIENZIQUE

SEED = 2026
LADDER = ("easy random", "normal easy", "hard normal", "hard random")
JOBS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
"""One for each core that it may use, which `taskset` can limit."""


def totals_of(plan: Plan) -> Totals:
    totals = Totals(len(plan.entrants))
    for played in play_all(plan, JOBS):
        totals.add(played)
    return totals


def rate(totals: Totals) -> str:
    """How often the first entrant won, or anybody against the house."""
    wins = float(sum(totals.wins) if totals.house else totals.wins[0])
    low, high = interval(wins, totals.games)
    return f"{wins / totals.games:7.1%} ({low:.1%} to {high:.1%}), {totals.unfinished} unfinished"


def contest(game: AnyGame, levels: str, games: int, *variants: str, rules: str = "") -> None:
    setup = game.new_setup([f"bot:{level}" for level in levels.split()], variants, rules.split())
    entrants = [Entrant(player) for player in setup.players]
    plan = Plan(game, entrants, variants, games, SEED, house_rules=setup.house_rules)
    began = time.perf_counter()
    result = f"{rate(totals_of(plan))}, {time.perf_counter() - began:.0f} s"
    print(f"{game.name:10}{levels:28}{result}  {rules}".rstrip(), flush=True)


def slowest_decision(game: AnyGame, players: int, games: int, *variants: str) -> float:
    slowest = 0.0
    for seed in range(games):
        match = Match(game, game.new_setup(["bot:hard"] * players, variants))
        computers = {seat: Computer(match, seat, seed, "hard") for seat in match.setup.seats}
        while (seat := match.to_move) is not None:
            began = time.process_time()
            match.play(seat, computers[seat].advise().move) if seat else match.roll(seed)
            slowest = max(slowest, time.process_time() - began)
    return slowest


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    few = max(1, games // 50)
    hanzi = max(
        slowest_decision(HANZI, n, few, *v) for n, *v in ((5,), (1, "showdown"), (4, "showdown"))
    )
    tienzique = slowest_decision(TIENZIQUE, 2, few)
    print(f"Slowest decision, in CPU seconds: hanzi {hanzi:.2f}, tienzique {tienzique:.2f}")
    for game in (HANZI, TIENZIQUE):
        for levels in LADDER:
            contest(game, levels, games)
    print("Any player beats the Master:")
    for players in range(1, 5):
        contest(HANZI, " ".join(["hard"] * players), games, "showdown")
    for players in range(1, 5):
        contest(HANZI, " ".join(["normal"] * players), games, "showdown")


if __name__ == "__main__":
    main()
