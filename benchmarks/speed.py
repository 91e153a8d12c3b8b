"""Random legal play through the library, in decisions per CPU second, beside two other engines.

    pip install -r benchmarks/requirements.txt && python benchmarks/speed.py

A decision is: list the legal moves, pick one, play it. Dealing and other chance moves take their
time too, but are not counted. The engines take turns, so that a busy machine slows all alike.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType

import numpy
import pyspiel
from rlcard.games.mahjong.game import MahjongGame

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import hanzi
import tienzique

ROUNDS, SECONDS = 15, 0.5
BASELINE = "OpenSpiel gin_rummy (C++)"
POSITIONS = 200
OURS = {"Hànzì": hanzi, "Tien Zi Que": tienzique}


def ours(package: ModuleType, rng: random.Random) -> int:
    game, decisions = package.new_game(["A", "B"], seed=rng.getrandbits(32)), 0
    while not game.over:
        decisions += 1
        game.play(rng.choice(game.legal))
    return decisions


def gin_rummy(game: pyspiel.Game, rng: random.Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        # Its chance is uniform, so the cheaper list of actions will do for that too.
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def mahjong(game: MahjongGame, rng: random.Random) -> int:
    game.np_random = numpy.random.RandomState(rng.getrandbits(32))
    state, _ = game.init_game()
    decisions = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(game.get_legal_actions(state)))
        decisions += 1
    return decisions


def our_positions(package: ModuleType, level: str, rng: random.Random) -> list[hanzi.Game]:
    """From all through twenty games."""
    positions = []
    for seed in range(20):
        game = package.new_game(["A", "B"], seed=seed)
        while not game.over:
            game.play(rng.choice(game.legal) if level == "random" else game.hint(level))
        positions += map(game.at, rng.sample(range(len(game.moves)), POSITIONS // 20))
    return positions


def gin_positions(game: pyspiel.Game, rng: random.Random) -> list[pyspiel.State]:
    positions = []
    for _ in range(20):
        state = game.new_initial_state()
        while not state.is_terminal():
            positions += [] if state.is_chance_node() else [state.clone()]
            state.apply_action(rng.choice(state.legal_actions()))
    return rng.sample(positions, POSITIONS)


def calls(tasks: Sequence[Callable[[], object]]) -> int:
    for task in tasks:
        task()
    return len(tasks)


def rate(work: Callable[[], int]) -> float:
    done, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        done += work()
    return done / (time.process_time() - began)


def compare(what: str, engines: Mapping[str, Callable[[], int]]) -> None:
    rounds = [{name: rate(work) for name, work in engines.items()} for _ in range(ROUNDS)]
    print(f"\n{'median of ' + str(ROUNDS):28}{what + '/s':>12}{'× gin_rummy':>13}")
    for name in engines:
        median = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates[BASELINE] for rates in rounds)
        print(f"{name:28}{median:12,.0f}{ratio:13.2f}")


def main() -> None:
    rng, gin = random.Random(0), pyspiel.load_game("gin_rummy")
    playing = {name: partial(ours, package, rng) for name, package in OURS.items()}
    playing[BASELINE] = partial(gin_rummy, gin, rng)
    playing["RLCard mahjong"] = partial(mahjong, MahjongGame(), rng)
    compare("decisions", playing)

    copying = {BASELINE: [state.clone for state in gin_positions(gin, rng)]}
    for name, package in OURS.items():
        copying[f"{name}, copy"] = [game.copy for game in our_positions(package, "random", rng)]
        turns = [game.turn(1) for game in our_positions(package, "normal", rng)]
        copying[f"{name}, sample"] = [partial(package.sample, turn, 0) for turn in turns]
    compare("copies", {name: partial(calls, tasks) for name, tasks in copying.items()})


if __name__ == "__main__":
    main()
