"""From the traits of a position to a chance of winning, by a small fitted neural network.

`benchmarks/fit_estimate.py` writes its weights, from games that `hard` plays against itself.
"""

from collections.abc import Sequence
from functools import cache
from math import tanh
from operator import mul
from pathlib import Path

from core import data
from core.rules.messages import Template
from tienzique.bots import traits

FILE = data.FOLDER / "tienzique-estimate.json"
UNIT = 10_000
"""The file has whole numbers, each this many times a weight."""

_Layer = list[list[float]]
"""A row for each of its outputs: a weight for each input, and last a bias."""


def estimate(position: Sequence[float]) -> float:
    """The chance of winning, if `hard` plays both seats from here."""
    *hidden, (last,) = read_layers(FILE)
    signals = [*position, 1.0]
    for layer in hidden:
        signals = [*[tanh(sum(map(mul, row, signals))) for row in layer], 1.0]
    # The first trait is the planner's own guess, which the network corrects.
    return (1 + tanh(position[0] + sum(map(mul, last, signals)))) / 2


@cache
def read_layers(file: Path) -> list[_Layer]:
    """The network in a file. Raises DataError."""
    entry, inputs = data.load(file)["layers"], traits.COUNT
    misfit = Template("{entry} has the wrong number of weights; restore the file as shipped.")
    layers = []
    for layer in entry.items():
        rows = [
            [weight.number(-99 * UNIT, 99 * UNIT) / UNIT for weight in row.items()]
            for row in layer.items()
        ]
        if any(len(row) != inputs + 1 for row in rows):
            layer.refuse(misfit)
        layers.append(rows)
        inputs = len(rows)
    if inputs != 1:
        entry.refuse(misfit)
    return layers
