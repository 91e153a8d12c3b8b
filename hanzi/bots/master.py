"""Steering Master Cang Jie."""

from hanzi.bots.position import Position, Verdict
from hanzi.rules.cards import points_of
from hanzi.rules.grid import Cell


def _points(position: Position, cell: Cell) -> float:
    return sum(p * points_of(t) for t, p in position.belief.chances.get(cell, {}).items())


def step(position: Position, cell: Cell) -> Verdict:
    return Verdict(-_points(position, cell), "it keeps the Master off the points")


def send(position: Position, cell: Cell) -> Verdict:
    assert position.view.master
    saved = _points(position, position.view.master) - _points(position, cell)
    return Verdict(saved / 2 - 0.3, "it keeps the Master off the points")
