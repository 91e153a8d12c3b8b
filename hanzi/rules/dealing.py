"""Setting the table, and keeping the grid and the supply full."""

from collections.abc import Iterable, Sequence

from core.rules.moves import CHANCE
from hanzi.rules import effects as fx
from hanzi.rules.cards import Mission, Tablet, character_of
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.state import State

MOST_PLAYERS = 5


def player_counts(rules: Rules) -> range:
    """How many may play: no more than the Age 1 missions can be dealt to."""
    fewest, most = (1, 4) if rules.showdown else (2, MOST_PLAYERS)
    dealable = len(rules.missions_of_age(1)) // rules.missions_dealt
    return range(fewest, min(most, dealable) + 1)


def lay_grid(state: State, tablets: tuple[Tablet, ...]) -> None:
    """Lay the Age 1 tablets face down, in reading order."""
    state.grid = dict(zip(CELLS, tablets, strict=True))
    state.older_fronts = _first_of_each(tablets)
    state.wait_for(Phase.TABLETS, CHANCE)


def stack_tablets(state: State, tablets: tuple[Tablet, ...]) -> None:
    """Make the deck of Age 2 tablets, which will fill the gaps."""
    state.tablet_deck = tablets
    state.older_fronts |= _first_of_each(tablets)
    state.wait_for(Phase.MISSIONS1, CHANCE)


def _first_of_each(shuffled: Sequence[Tablet]) -> frozenset[Tablet]:
    return frozenset({character_of(tablet): tablet for tablet in reversed(shuffled)}.values())


def deal_missions(state: State, effects: fx.Effects, missions: tuple[Mission, ...]) -> None:
    """Deal each player their missions. The rest of Age 1 begins the mission deck."""
    each = state.rules.missions_dealt
    for seat in state.seats:
        state.missions[seat], missions = missions[:each], missions[each:]
    state.mission_deck = missions
    effects.append(fx.MissionsDealt(dict(state.missions)))
    state.wait_for(Phase.MISSIONS2, CHANCE)


def stack_missions(state: State, effects: fx.Effects, missions: tuple[Mission, ...]) -> None:
    """Put the Age 2 missions under the deck, and turn up the supply."""
    state.mission_deck += missions
    refill_supply(state, effects)
    if state.rules.showdown:
        state.wait_for(Phase.MASTER, CHANCE)
    else:
        begin_turn(state, effects)


def place_master(state: State, effects: fx.Effects, cell: Cell) -> None:
    """Stand the Master on his first cell, and hand out the Showdown's markers."""
    state.master = cell
    effects.append(fx.MasterMoved(cell))
    state.markers = dict.fromkeys(state.seats, state.rules.showdown_markers)
    state.spare_markers -= sum(state.markers.values())
    begin_turn(state, effects)


def begin_turn(state: State, effects: fx.Effects) -> None:
    """Start the active player's turn."""
    state.card_played = state.second_creation = False
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.TurnBegan(state.active))


def refill_supply(state: State, effects: fx.Effects) -> None:
    """Turn up missions until the supply is full or the deck is empty."""
    while len(state.supply) < state.rules.supply and state.mission_deck:
        mission, state.mission_deck = state.mission_deck[0], state.mission_deck[1:]
        state.supply += (mission,)
        effects.append(fx.MissionUncovered(mission))


def refill_cells(state: State, effects: fx.Effects, gaps: Iterable[Cell]) -> None:
    """Fill the gaps in reading order, while the tablet deck lasts."""
    for cell in sorted(gaps, key=CELLS.index)[: len(state.tablet_deck)]:
        state.grid[cell], state.tablet_deck = state.tablet_deck[0], state.tablet_deck[1:]
        effects.append(fx.CellRefilled(cell))
