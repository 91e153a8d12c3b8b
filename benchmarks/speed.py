"""Random legal play, in decisions per CPU second, beside two other engines.

    pip install -r benchmarks/requirements.txt && python benchmarks/speed.py

A decision is: list the legal moves, pick one, apply it. Dealing and other chance moves take their
time too, but are not counted. The engines take turns, so that a busy machine slows all alike.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy
import pyspiel
from rlcard.games.mahjong.game import MahjongGame

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.rules.chance import roll
from core.rules.game import AnyGame
from core.rules.moves import CHANCE
from hanzi.game import GAME as HANZI
from tienzique.game import GAME as TIENZIQUE

ROUNDS, SECONDS = 7, 1.0
BASELINE = "OpenSpiel gin_rummy (C++)"


def ours(game: AnyGame, rng: random.Random) -> int:
    state, seed = game.start(game.new_setup(["A", "B"])), rng.getrandbits(32)
    decisions = 0
    while (seat := game.to_move(state)) is not None:
        if seat == CHANCE:
            move = roll(game.chance(state), seed, decisions)
        else:
            move = rng.choice(game.legal(state))
            decisions += 1
        state, _ = game.apply(state, move)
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


def rate(play_one_game: Callable[[random.Random], int], rng: random.Random) -> float:
    decisions, began = 0, time.process_time()
    while time.process_time() - began < SECONDS:
        decisions += play_one_game(rng)
    return decisions / (time.process_time() - began)


def main() -> None:
    engines = {
        "Hànzì": partial(ours, HANZI),
        "Tien Zi Que": partial(ours, TIENZIQUE),
        BASELINE: partial(gin_rummy, pyspiel.load_game("gin_rummy")),
        "RLCard mahjong": partial(mahjong, MahjongGame()),
    }
    rng = random.Random(0)
    rounds = [{name: rate(play, rng) for name, play in engines.items()} for _ in range(ROUNDS)]
    print(f"{'median of ' + str(ROUNDS):28}{'decisions/s':>12}{'× gin_rummy':>13}")
    for name in engines:
        median = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates[BASELINE] for rates in rounds)
        print(f"{name:28}{median:12,.0f}{ratio:13.2f}")


if __name__ == "__main__":
    main()
