"""Fit Tien Zi Que's estimate afresh, and write its weights. It takes over half an hour.

python benchmarks/fit_estimate.py [GAMES]

The planner plays itself first, and then each estimate so far does. One move in five is another
than the best, so that poor moves are learnt too. A move's target is the chance at its seat's next
decision, carried further back as in TD(λ), less what the other seat's poor moves gave away.
"""

import json
import sys
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from playing import each

from core.play.match import AnyMatch, Match
from core.rules.dice import Dice
from core.rules.moves import ROOM, eyes_of
from tienzique.bots import estimate, traits
from tienzique.bots.appraisal import Appraisal, result_of
from tienzique.bots.opponent import Opponent
from tienzique.game import GAME
from tienzique.rules.cards import PATTERN_IDS
from tienzique.rules.phase import opponent

FIRST_SEED, STAGES = 1_000_000, 3
SIZES = (traits.COUNT, 32, 16, 1)
ANY_MOVE, NEAR_MOVE = 0.09, 0.11
"""How often it tries any move, and how often one of the three next best."""
EPOCHS, BATCH, RATE, DECAY, CARRIED_BACK = 24, 512, 0.003, 0.3, 0.6
AVERAGING = 0.002
"""Targets come from a running average of the weights, or they would pass its jitter on."""

Network = list[np.ndarray]


class Decision(NamedTuple):
    seat: int
    traits: np.ndarray
    """A row for the best move, and one for the move played."""
    results: np.ndarray
    """For each, its result if it ends the game; otherwise NaN."""


class Game(NamedTuple):
    decisions: list[Decision]
    shares: dict[int, float]


def new_match(seed: int) -> AnyMatch:
    """Three in ten may have variants and house rules."""
    dice, variants, rules = Dice(seed // 10, "rules"), [], []
    if dice.fraction() < 0.3:
        variants = [variant for variant in GAME.variants if dice.fraction() < 0.3]
        if dice.fraction() < 0.5:
            rules.append(f"rounds={dice.pick([1, 1, 2, 2, 3, 3, 6, 9])}")
        if dice.fraction() < 0.4:
            rules.append(f"head_start.{1 + dice.below(2)}={dice.below(21)}")
        if dice.fraction() < 0.5:
            priced = (p for p in PATTERN_IDS if p != "words" and dice.fraction() < 0.25)
            rules += [f"{pattern}={dice.below(dice.pick([5, 15, 40]))}" for pattern in priced]
    return Match(GAME, GAME.new_setup(["Ann", "Bo"], variants, rules))


def play(first_seed: int, number: int) -> Game:
    seed = first_seed + number
    match, dice, decisions = new_match(seed), Dice(seed, "explore"), []
    others = {seat: Opponent(opponent(seat), match.setup.rules.hand_size) for seat in (1, 2)}
    while (seat := match.to_move) is not None:
        if not seat:
            match.roll(seed)
        elif len(legal := match.legal()) == 1:
            match.play(seat, legal[0])
        else:
            view = match.view(eyes_of(seat))
            appraisal = Appraisal(view, legal, others[seat])
            moves, roll = [*appraisal.chances], dice.fraction()
            tried = moves[1:4] if roll < ANY_MOVE + NEAR_MOVE else moves[:1]
            played = dice.pick(moves if roll < ANY_MOVE else tried)
            rows = np.array([appraisal.traits[move] for move in (moves[0], played)], np.float32)
            results = np.array([result_of(move, view) for move in (moves[0], played)], np.float32)
            decisions.append(Decision(seat, rows, results))
            match.play(seat, played)
        for effect in match.seen(ROOM, len(match.steps) - 1):
            for other in others.values():
                other.observe(effect)
    return Game(decisions, {seat: match.outcome().share_of(seat) for seat in others})


def forward(network: Network, rows: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """What `estimate` gives for each row, and the signals that enter each layer."""
    signals = [rows]
    for layer in network[:-1]:
        signals.append(np.tanh(signals[-1] @ layer[:-1] + layer[-1]))
    correction = signals[-1] @ network[-1][:-1] + network[-1][-1]
    return (1 + np.tanh(rows[:, 0] + correction[:, 0])) / 2, signals


def targets(network: Network, game: Game, carried_back: float) -> np.ndarray:
    """For each move played that did not end the game."""
    seats, rows, results = map(np.array, zip(*game.decisions, strict=True))
    estimates = forward(network, rows.reshape(-1, traits.COUNT))[0].reshape(-1, 2)
    chances = np.where(np.isnan(results), estimates, results)
    ahead, found = dict(game.shares), []
    for seat, (best, played) in zip(seats[::-1].tolist(), chances[::-1].tolist(), strict=True):
        found.append(ahead[seat])
        ahead[seat] = best + carried_back * (ahead[seat] - played)
        ahead[opponent(seat)] -= best - played
    return np.array(found[::-1])[np.isnan(results[:, 1])]


def fit(games: list[Game]) -> Network:
    """By Adam with weight decay, on the cross-entropy."""
    rng = np.random.default_rng(0)
    network = [
        rng.normal(size=(inputs + 1, outputs)) / inputs**0.5 * (0.1 if outputs == 1 else 0.7)
        for inputs, outputs in pairwise(SIZES)
    ]
    means, squares = ([np.zeros_like(layer) for layer in network] for _ in range(2))
    decisions = (decision for game in games for decision in game.decisions)
    rows = np.array([d.traits[1] for d in decisions if np.isnan(d.results[1])])
    average, steps = [layer.copy() for layer in network], 0
    for epoch in range(EPOCHS):
        carried_back = CARRIED_BACK if epoch >= 4 else 0.95  # at first it knows nothing
        wanted = np.concatenate([targets(average, game, carried_back) for game in games])
        rate = RATE * (1 - epoch / EPOCHS) ** 2
        for batch in np.array_split(rng.permutation(len(rows)), 1 + len(rows) // BATCH):
            said, signals = forward(network, rows[batch])
            error, steps = ((said - wanted[batch]) / len(batch))[:, None], steps + 1
            for n, layer in reversed([*enumerate(network)]):
                slope = np.vstack([signals[n].T @ error, error.sum(0)])
                error = (error @ layer[:-1].T) * (1 - signals[n] ** 2)
                means[n] += 0.1 * (slope - means[n])
                squares[n] += 0.002 * (slope**2 - squares[n])
                scale = np.sqrt(squares[n] / (1 - 0.998**steps)) + 1e-9
                layer -= rate * (means[n] / scale + DECAY * layer)
                average[n] += AVERAGING * (layer - average[n])
    return average


def save(network: Network) -> None:
    layers = [np.round(layer.T * estimate.UNIT).astype(int).tolist() for layer in network]
    blocks = [",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) for rows in layers]
    text = '{"layers": [[\n' + "\n], [\n".join(blocks) + "\n]]}\n"
    estimate.FILE.write_bytes(text.encode())
    estimate.read_layers.cache_clear()


def main() -> None:
    count = (int(sys.argv[1]) if sys.argv[1:] else 9250) // STAGES
    games: list[Game] = []
    save([np.zeros((traits.COUNT + 1, 1))])  # it corrects nothing, so the planner plays
    for stage in range(STAGES):
        games += each(partial(play, FIRST_SEED + stage * count), count)
        save(fit(games))
        print(f"Fitted to {len(games):,} games.", flush=True)


if __name__ == "__main__":
    main()
