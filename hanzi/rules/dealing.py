"""Setting the table, and keeping the grid and the supply full."""

from collections.abc import Iterable, Sequence

from core.rules.moves import CHANCE
from hanzi.rules import effects as fx
from hanzi.rules.cards import NUMBERS, SHOWDOWN, Mission, Tablet, character_of, missions_of_age
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.phase import Phase
from hanzi.rules.state import State


def player_counts(variants: Sequence[str]) -> range:
    fewest, most = (1, 4) if SHOWDOWN in variants else (2, 5)
    dealable = len(missions_of_age(1)) // NUMBERS.missions_dealt
    return range(fewest, min(most, dealable) + 1)


def lay_grid(state: State, effects: fx.Effects, *tablets: Tablet) -> None:
    state.grid = dict(zip(CELLS, tablets, strict=True))
    state.older_fronts = _first_of_each(tablets)
    state.wait_for(Phase.TABLETS, CHANCE)


def stack_tablets(state: State, effects: fx.Effects, *tablets: Tablet) -> None:
    state.tablet_deck = tablets
    state.older_fronts |= _first_of_each(tablets)
    state.wait_for(Phase.MISSIONS1, CHANCE)


def _first_of_each(shuffled: Sequence[Tablet]) -> frozenset[Tablet]:
    return frozenset({character_of(tablet): tablet for tablet in reversed(shuffled)}.values())


def deal_missions(state: State, effects: fx.Effects, *missions: Mission) -> None:
    each = NUMBERS.missions_dealt
    for seat in state.seats:
        state.missions[seat], missions = missions[:each], missions[each:]
    state.mission_deck = missions
    state.wait_for(Phase.MISSIONS2, CHANCE)


def stack_missions(state: State, effects: fx.Effects, *missions: Mission) -> None:
    state.mission_deck += missions
    refill_supply(state, effects)
    if state.showdown:
        state.wait_for(Phase.MASTER, CHANCE)
    else:
        begin_turn(state, effects)


def place_master(state: State, effects: fx.Effects, cell: Cell) -> None:
    state.master = cell
    effects.append(fx.MasterMoved(cell))
    state.markers = dict.fromkeys(state.seats, NUMBERS.showdown_markers)
    state.spare_markers -= sum(state.markers.values())
    begin_turn(state, effects)


def begin_turn(state: State, effects: fx.Effects) -> None:
    state.card_played = state.second_creation = False
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.TurnBegan(state.active))


def refill_supply(state: State, effects: fx.Effects) -> None:
    while len(state.supply) < NUMBERS.supply and state.mission_deck:
        mission, state.mission_deck = state.mission_deck[0], state.mission_deck[1:]
        state.supply += (mission,)
        effects.append(fx.MissionUncovered(mission))


def refill_cells(state: State, effects: fx.Effects, gaps: Iterable[Cell]) -> None:
    for cell in sorted(gaps, key=CELLS.index)[: len(state.tablet_deck)]:
        state.grid[cell], state.tablet_deck = state.tablet_deck[0], state.tablet_deck[1:]
        effects.append(fx.CellRefilled(cell))
