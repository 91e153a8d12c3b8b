"""The 6×5 cells that tablets lie on."""

from collections.abc import Container

Cell = str

COLUMNS = "abcdef"
ROWS = "12345"

CELLS: tuple[Cell, ...] = tuple(column + row for row in ROWS for column in COLUMNS)
"""In reading order."""


def position(cell: Cell) -> tuple[int, int]:
    """A cell's column and row, from 0.

    >>> position("c1")
    (2, 0)
    """
    return COLUMNS.index(cell[0]), ROWS.index(cell[1])


def distance(one: Cell, other: Cell) -> int:
    """How many steps apart two cells are, with none of them diagonal."""
    (x, y), (other_x, other_y) = position(one), position(other)
    return abs(x - other_x) + abs(y - other_y)


BESIDE = {cell: tuple(other for other in CELLS if distance(cell, other) == 1) for cell in CELLS}


def tablets_beside(cell: Cell, occupied: Container[Cell]) -> list[Cell]:
    """Where the Master could step from this cell."""
    return [other for other in BESIDE[cell] if other in occupied]
