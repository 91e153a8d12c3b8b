"""The three marker actions."""

from functools import lru_cache

from core.rules.moves import Move, move
from hanzi.rules import effects as fx
from hanzi.rules.cards import NUMBERS, Mission
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.state import State
from hanzi.rules.turn import can_create

_BOOST = move("boost")
_SENDS = {cell: move("send", cell) for cell in CELLS}


def marker_moves(state: State) -> list[Move]:
    held, costs = state.markers[state.active], NUMBERS.costs
    moves: list[Move] = []
    if held >= costs["boost"] and can_create(state, NUMBERS.boosted_flips):
        moves.append(_BOOST)
    if held >= costs["exchange"]:
        for mine in state.missions[state.active]:
            moves += _exchanges(mine, state.supply)
    if held >= costs["send"] and state.showdown:
        moves += [_SENDS[cell] for cell in state.occupied() if cell != state.master]
    return moves


@lru_cache(maxsize=1024)
def _exchanges(mine: Mission, supply: tuple[Mission, ...]) -> list[Move]:
    return [move("exchange", mine, theirs) for theirs in supply]


def _pay(state: State, action: str) -> None:
    state.markers[state.active] -= NUMBERS.costs[action]
    state.spare_markers += NUMBERS.costs[action]
    state.marker_spent = True


def boost(state: State, effects: fx.Effects) -> None:
    _pay(state, "boost")
    state.flips_allowed = NUMBERS.boosted_flips
    effects.append(fx.Boosted(state.active))


def exchange(state: State, effects: fx.Effects, mine: Mission, theirs: Mission) -> None:
    _pay(state, "exchange")
    state.missions[state.active] = replaced(state.missions[state.active], mine, theirs)
    state.supply = replaced(state.supply, theirs, mine)
    effects.append(fx.MissionsSwapped(state.active, mine, theirs, None))


def send(state: State, effects: fx.Effects, cell: Cell) -> None:
    _pay(state, "send")
    state.master = cell
    effects.append(fx.MasterMoved(cell, state.active))


def replaced(missions: tuple[Mission, ...], old: Mission, new: Mission) -> tuple[Mission, ...]:
    return tuple([new if mission == old else mission for mission in missions])
