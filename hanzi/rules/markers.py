"""The three marker actions."""

from functools import cache, lru_cache, partial

from core.rules.moves import Move, move
from hanzi.rules import effects as fx
from hanzi.rules.cards import Mission
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.state import State
from hanzi.rules.turn import can_create

_BOOST = move("boost")
_exchanging = cache(partial(move, "exchange"))
_SENDS = {cell: move("send", cell) for cell in CELLS}


def marker_moves(state: State) -> list[Move]:
    """Every marker action that the active player can pay for and make."""
    held, costs = state.markers[state.active], state.rules.costs
    moves: list[Move] = []
    if held >= costs["boost"] and can_create(state, state.rules.boosted_flips_of(state.active)):
        moves.append(_BOOST)
    if held >= costs["exchange"]:
        for mine in state.missions[state.active]:
            moves += _exchanges(mine, state.supply)
    if held >= costs["send"] and state.rules.showdown:
        moves += [_SENDS[cell] for cell in state.occupied() if cell != state.master]
    return moves


@lru_cache(maxsize=1024)
def _exchanges(mine: Mission, supply: tuple[Mission, ...]) -> list[Move]:
    return [_exchanging(mine, theirs) for theirs in supply]


def _pay(state: State, action: str) -> None:
    state.markers[state.active] -= state.rules.costs[action]
    state.spare_markers += state.rules.costs[action]
    state.marker_spent = True


def boost(state: State, effects: fx.Effects) -> None:
    """Pay for more flips in this creation."""
    _pay(state, "boost")
    state.flips_allowed = state.rules.boosted_flips_of(state.active)
    effects.append(fx.Boosted(state.active))


def exchange(state: State, effects: fx.Effects, mine: Mission, theirs: Mission) -> None:
    """Pay to swap a mission with one in the supply."""
    _pay(state, "exchange")
    state.missions[state.active] = replaced(state.missions[state.active], mine, theirs)
    state.supply = replaced(state.supply, theirs, mine)
    effects.append(fx.MissionsSwapped(state.active, mine, theirs, None))


def send(state: State, effects: fx.Effects, cell: Cell) -> None:
    """Pay to move the Master to any tablet."""
    _pay(state, "send")
    state.master = cell
    effects.append(fx.MasterMoved(cell, state.active))


def replaced(missions: tuple[Mission, ...], old: Mission, new: Mission) -> tuple[Mission, ...]:
    """The missions, with the new one in the old one's place."""
    return tuple([new if mission == old else mission for mission in missions])
