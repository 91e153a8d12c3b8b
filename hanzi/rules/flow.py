"""What may happen next, and which rule each move runs."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import permutations

from core.rules.game import House, Outcome, leaders
from core.rules.moves import Move, Pick, Seat, Shuffle, move, unhandled
from hanzi.rules import abilities, dealing, markers, moves, turn
from hanzi.rules.cards import MASTER
from hanzi.rules.effects import Effects
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.state import State

# Built once: listing moves is most of the cost of a fast game.
_PASS = move("pass")
_creating = cache(partial(move, "create"))
_FLIPS = {cell: move("flip", cell) for cell in CELLS}


def to_move(state: State) -> Seat | None:
    """The seat to move, CHANCE, or None at the end."""
    return state.mover


def legal(state: State) -> Sequence[Move]:
    """Every move that the player to move may make."""
    return _LEGAL[state.phase](state) if state.mover else ()


def _turn_moves(state: State) -> list[Move]:
    offered = [*map(_creating, state.missions[state.active])] if turn.can_create(state) else []
    # Released logs, of card data with more flips, hold a pass where the tablets are too few.
    if not offered or state.second_creation or len(state.grid) < state.rules.printed_flips:
        offered.append(_PASS)
    if not state.marker_spent:
        offered += markers.marker_moves(state)
    if state.hands[state.active] and not state.card_played:
        offered += abilities.card_moves(state)
    return offered


def _flips(state: State) -> list[Move]:
    flips = _FLIPS.copy()
    for cell in state.face_up + state.gaps():
        del flips[cell]
    return [*flips.values()]


def _keeps(state: State) -> list[Move]:
    return [Move("keep", order) for order in permutations(abilities.drawn_missions(state))]


_LEGAL: dict[Phase, Callable[[State], list[Move]]] = {
    Phase.TURN: _turn_moves,
    Phase.FLIP: _flips,
    Phase.TAKE: lambda state: [move("take", mission) for mission in state.supply],
    Phase.CLAIM: lambda state: [move("claim", str(seat)) for seat in turn.claimable(state)],
    Phase.STEP: lambda state: [move("step", cell) for cell in turn.master_steps(state)],
    Phase.ANSWER: abilities.answers,
    Phase.KEEP: _keeps,
}


def chance(state: State) -> Shuffle | Pick:
    """What chance must decide now."""
    match state.phase:
        case Phase.GRID:
            return Shuffle("grid", state.rules.tablets_of_age(1))
        case Phase.TABLETS:
            return Shuffle("tablets", state.rules.tablets_of_age(2))
        case Phase.MISSIONS1:
            return Shuffle("missions1", state.rules.missions_of_age(1))
        case Phase.MISSIONS2:
            return Shuffle("missions2", state.rules.missions_of_age(2))
        case Phase.MASTER:
            return Pick("master", CELLS)
    return Pick("steal", state.hands[abilities.robbed_seat(state)])


def apply(state: State, move: Move) -> tuple[State, Effects]:
    """The state after a legal move, and what the move did."""
    draft = state.draft()
    effects: Effects = []
    match parts := moves.read(move):
        case moves.Flip():
            turn.flip(draft, effects, parts.cell)
        case moves.Create():
            turn.create(draft, effects, parts.mission)
        case moves.Exchange():
            markers.exchange(draft, effects, parts.mine, parts.theirs)
        case moves.Boost():
            markers.boost(draft, effects)
        case moves.Send():
            markers.send(draft, effects, parts.cell)
        case moves.StepMaster():
            turn.step(draft, effects, parts.cell)
        case moves.Claim():
            turn.claim(draft, effects, parts.victim)
        case moves.Take():
            turn.take(draft, effects, parts.mission)
        case moves.Pass():
            turn.pass_creation(draft, effects)
        case moves.Play():
            abilities.play(draft, effects, parts)
        case moves.Allow():
            abilities.allow(draft, effects)
        case moves.Cancel():
            abilities.cancel(draft, effects, parts.card)
        case moves.Keep():
            abilities.keep(draft, effects, parts.mission, parts.put_back)
        case moves.Steal():
            abilities.steal(draft, effects, parts.card)
        case moves.LayGrid():
            dealing.lay_grid(draft, parts.tablets)
        case moves.StackTablets():
            dealing.stack_tablets(draft, parts.tablets)
        case moves.DealMissions():
            dealing.deal_missions(draft, effects, parts.missions)
        case moves.StackMissions():
            dealing.stack_missions(draft, effects, parts.missions)
        case moves.PlaceMaster():
            dealing.place_master(draft, effects, parts.cell)
        case _:
            unhandled(parts)
    return draft, effects


def outcome(state: State) -> Outcome:
    """The scores, the Master's too, and the winners once the game is over."""
    return Outcome(
        scores=tuple(state.scores.values()),
        winners=_winners(state) if state.phase is Phase.OVER else (),
        house=House("master", MASTER, state.master_score) if state.rules.showdown else None,
    )


def ended_on_points(state: State) -> bool:
    """Was this finished game ended by its last pair, with no winning score reached?"""
    rules, seat = state.rules, state.active
    return not (rules.showdown or rules.is_winning_score(seat, state.scores[seat]))


def _winners(state: State) -> tuple[Seat, ...]:
    if ended_on_points(state):
        return leaders(state.scores)
    if not state.rules.showdown:
        return (state.active,)
    standing = {
        seat: (score, state.markers[seat])
        for seat, score in state.scores.items()
        if score > state.master_score
    }
    return leaders(standing)
