"""The names that the menus and the board both know things by."""

from core.rules.moves import Seat
from hanzi.rules.cards import Card, Mission
from hanzi.rules.grid import Cell


def cell_id(cell: Cell) -> str:
    """The id of a cell."""
    return f"cell {cell}"


def mission_id(mission: Mission) -> str:
    """The id of a mission."""
    return f"mission {mission}"


def card_id(card: Card) -> str:
    """The id of a card in hand."""
    return f"card {card}"


def seat_id(seat: Seat) -> str:
    """The id of a player."""
    return f"seat {seat}"
