"""The spine of a turn: the creation, what it wins or loses, and the Master's move after it."""

from collections.abc import Iterator

from core.rules.game import leaders
from core.rules.moves import Seat, without
from hanzi.rules import effects as fx
from hanzi.rules.cards import (
    TABLETS_TO_MATCH,
    Ability,
    Mission,
    ability_tablet,
    character_of,
    point_tablet,
)
from hanzi.rules.dealing import begin_turn, refill_cells, refill_supply
from hanzi.rules.grid import Cell, tablets_beside
from hanzi.rules.phase import Phase
from hanzi.rules.state import State


def can_create(state: State, tablets: int = TABLETS_TO_MATCH) -> bool:
    """Has the active player a mission, and are there so many tablets on the grid?"""
    return bool(state.missions[state.active]) and len(state.grid) >= tablets


def create(state: State, effects: fx.Effects, mission: Mission) -> None:
    """Begin a creation: the player must now flip tablets, as far as the grid has any."""
    state.goal, state.flips_allowed = mission, min(state.flips_allowed, len(state.grid))
    state.wait_for(Phase.FLIP, state.active)
    effects.append(fx.MissionChosen(state.active, mission))


def pass_creation(state: State, effects: fx.Effects) -> None:
    """Make no creation. In the Showdown the Master still moves, unless it was a second one."""
    effects.append(fx.Passed(state.active))
    if state.second_creation:
        _next_creation(state, effects)
    else:
        _after_creation(state, effects)


def flip(state: State, effects: fx.Effects, cell: Cell) -> None:
    """Turn a tablet up, and end the creation if the pair is found or the flips have run out."""
    mission, tablet = state.goal, state.grid[cell]
    state.face_up += (cell,)
    effects.append(fx.TabletFlipped(state.active, cell, tablet))
    matching = _cells_showing(state, mission) if character_of(tablet) == mission else []
    won = len(matching) == TABLETS_TO_MATCH
    if not won and len(state.face_up) < state.flips_allowed:
        return
    flips = tuple([(up, state.grid[up]) for up in state.face_up])
    state.goal, state.face_up = "", ()
    effects.append(fx.CreationEnded(state.active, mission, flips, won))
    if won:
        _succeed(state, effects, mission, matching)
    else:
        _fail(state, effects)


def _cells_showing(state: State, mission: Mission) -> list[Cell]:
    return [cell for cell in state.face_up if character_of(state.grid[cell]) == mission]


def _succeed(state: State, effects: fx.Effects, mission: Mission, cells: list[Cell]) -> None:
    seat = state.active
    for cell in cells:
        del state.grid[cell]
    state.scores[seat] += state.rules.points_of(point_tablet(mission))
    state.won = {**state.won, seat: (*state.won[seat], mission)}
    if state.rules.has_abilities:
        state.hands[seat] += (mission,)
    else:
        state.boxed_tablets += (ability_tablet(mission),)
    _box_mission(state, seat, mission)
    if state.rules.is_winning_score(seat, state.scores[seat]):
        state.wait_for(Phase.OVER, None)
        return
    refill_cells(state, effects, cells)
    replace_mission(state, effects, seat, then=Phase.FLIP)


def _fail(state: State, effects: fx.Effects) -> None:
    if state.spare_markers:
        state.spare_markers -= 1
        state.markers[state.active] += 1
        effects.append(fx.MarkersGained(state.active, 1, None))
    elif claimable(state):
        state.wait_for(Phase.CLAIM, state.active)
        return
    _after_creation(state, effects)


def claimable(state: State) -> tuple[Seat, ...]:
    """The other players who have the most markers, if they have any."""
    return leaders({s: held for s, held in state.markers.items() if held and s != state.active})


def claim(state: State, effects: fx.Effects, victim: Seat) -> None:
    """Take the marker for a failed creation from another player."""
    take_markers(state, effects, victim, 1, by_card=False)
    _after_creation(state, effects)


def take_markers(
    state: State, effects: fx.Effects, victim: Seat, number: int, *, by_card: bool
) -> None:
    """Move markers from another player to the active one."""
    state.markers[victim] -= number
    state.markers[state.active] += number
    effects.append(fx.MarkersGained(state.active, number, victim, by_card))


def _box_mission(state: State, seat: Seat, mission: Mission) -> None:
    state.missions[seat] = without(state.missions[seat], mission)
    state.boxed_missions += (mission,)


def replace_mission(state: State, effects: fx.Effects, seat: Seat, then: Phase) -> None:
    """Have the seat `take` a mission if there is one, and go on where the turn broke off."""
    if state.supply:
        state.after_take = then
        state.wait_for(Phase.TAKE, seat)
    else:
        _go_on(state, effects, then)


def take(state: State, effects: fx.Effects, mission: Mission) -> None:
    """Give the seat to move a mission from the supply, and go on with the turn."""
    seat = state.mover or state.active
    state.supply = without(state.supply, mission)
    state.missions[seat] += (mission,)
    effects.append(fx.MissionTaken(seat, mission))
    refill_supply(state, effects)
    _go_on(state, effects, state.after_take)


def _go_on(state: State, effects: fx.Effects, broken_off: Phase) -> None:
    if broken_off is Phase.FLIP:
        _after_creation(state, effects)
    elif broken_off is Phase.STEP:
        _master_looks_for_a_way(state, effects)
    else:
        state.wait_for(Phase.TURN, state.active)


def _after_creation(state: State, effects: fx.Effects) -> None:
    if state.rules.showdown:
        _master_takes(state, effects)
    else:
        _next_creation(state, effects)


def _master_takes(state: State, effects: fx.Effects) -> None:
    tablet = state.grid.pop(state.master, None)
    if tablet:
        state.boxed_tablets += (tablet,)
        state.master_score += state.rules.points_of(tablet)
        effects.append(fx.MasterTook(state.master, tablet))
        mission = character_of(tablet)
        holder = state.holder(mission)
        if holder:
            _box_mission(state, holder, mission)
            effects.append(fx.MissionLost(holder, mission))
            replace_mission(state, effects, holder, then=Phase.STEP)
            return
    _master_looks_for_a_way(state, effects)


def master_steps(state: State) -> list[Cell]:
    """The cells that the Master can step to."""
    return tablets_beside(state.master, state.grid)


def _master_looks_for_a_way(state: State, effects: fx.Effects) -> None:
    if master_steps(state):
        state.wait_for(Phase.STEP, state.active)
    else:
        effects.append(fx.MasterTrapped(state.master))
        state.wait_for(Phase.OVER, None)


def step(state: State, effects: fx.Effects, cell: Cell) -> None:
    """Move the Master to a tablet beside him, and refill the cell that he leaves."""
    left, state.master = state.master, cell
    effects.append(fx.MasterMoved(cell))
    refill_cells(state, effects, [left])
    _next_creation(state, effects)


def _next_creation(state: State, effects: fx.Effects) -> None:
    if not state.creation_owed:
        state.active = state.active % len(state.seats) + 1
    state.marker_spent, state.flips_allowed = False, state.rules.flips_of(state.active)
    if not (state.rules.showdown or is_a_pair_left(state)):
        effects.append(fx.NoPairLeft())
        state.wait_for(Phase.OVER, None)
    elif state.creation_owed:
        state.creation_owed, state.second_creation = False, True
        state.wait_for(Phase.TURN, state.active)
        effects.append(fx.SecondCreationBegan(state.active))
    else:
        begin_turn(state, effects)


def is_a_pair_left(state: State) -> bool:
    """Can another mission be won? With the shipped card data, one can until the grid is empty.

    Other numbers may leave everybody stuck with missions whose tablets are still in the deck.
    """
    held = state.missions[state.active]
    if held and state.rules.age_of(held[0]) == 1:  # the usual case, and quicker to tell
        return True
    in_the_deck = set(map(character_of, state.tablet_deck))
    return any(mission not in in_the_deck for mission in _within_reach(state))


def _within_reach(state: State) -> Iterator[Mission]:
    """The missions that somebody holds, or can get without a success."""
    rules = state.rules
    for missions in state.missions.values():
        yield from missions
    # Failures hand out the markers, and then keep them about even.
    savings = max(rules.markers // len(state.seats), state.markers[state.active])
    if rules.costs["exchange"] <= savings:
        yield from state.supply
    for hand in state.hands.values():
        for card in hand:
            if rules.ability_of(card) is Ability.DRAW_MISSIONS:
                yield from state.mission_deck[: rules.missions_drawn]
            elif (wanted := rules.characters[card].fetches) and wanted not in state.boxed_missions:
                yield wanted
