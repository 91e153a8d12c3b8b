"""What may happen next, and which rule each move runs."""

from collections.abc import Callable, Sequence
from itertools import permutations

from core.rules.game import House, Outcome
from core.rules.moves import Move, Pick, Seat, Shuffle, move
from hanzi.rules import abilities, card_play, dealing, markers, turn
from hanzi.rules.cards import CHARACTERS, missions_of_age, tablets_of_age
from hanzi.rules.effects import Effects
from hanzi.rules.grid import CELLS
from hanzi.rules.phase import Phase
from hanzi.rules.state import State

# Built once: listing moves is most of the cost of a fast game.
_PASS = move("pass")
_CREATES = {mission: move("create", mission) for mission in CHARACTERS}
_FLIPS = {cell: move("flip", cell) for cell in CELLS}


def to_move(state: State) -> Seat | None:
    return state.mover


def legal(state: State) -> Sequence[Move]:
    return _LEGAL[state.phase](state) if state.mover else ()


def _turn_moves(state: State) -> list[Move]:
    missions = state.missions[state.active] if turn.can_create(state) else ()
    moves = [_CREATES[mission] for mission in missions]
    if not moves or state.second_creation:
        moves.append(_PASS)
    if not state.marker_spent:
        moves += markers.marker_moves(state)
    if not state.card_played:
        moves += card_play.card_moves(state)
    return moves


def _flips(state: State) -> list[Move]:
    grid, face_up = state.grid, state.face_up
    return [flip for cell, flip in _FLIPS.items() if cell in grid and cell not in face_up]


def _keeps(state: State) -> list[Move]:
    return [Move("keep", order) for order in permutations(abilities.drawn_missions(state))]


_LEGAL: dict[Phase, Callable[[State], list[Move]]] = {
    Phase.TURN: _turn_moves,
    Phase.FLIP: _flips,
    Phase.TAKE: lambda state: [move("take", mission) for mission in state.supply],
    Phase.CLAIM: lambda state: [move("claim", str(seat)) for seat in turn.claimable(state)],
    Phase.STEP: lambda state: [move("step", cell) for cell in turn.master_steps(state)],
    Phase.ANSWER: card_play.answers,
    Phase.KEEP: _keeps,
}

_SET_UP: dict[Phase, Shuffle | Pick] = {
    Phase.GRID: Shuffle("grid", tablets_of_age(1)),
    Phase.TABLETS: Shuffle("tablets", tablets_of_age(2)),
    Phase.MISSIONS1: Shuffle("missions1", missions_of_age(1)),
    Phase.MISSIONS2: Shuffle("missions2", missions_of_age(2)),
    Phase.MASTER: Pick("master", CELLS),
}


def chance(state: State) -> Shuffle | Pick:
    if state.phase is Phase.STEAL:
        return Pick("steal", state.hands[abilities.robbed_seat(state)])
    return _SET_UP[state.phase]


_RULES: dict[str, Callable[..., None]] = {
    "grid": dealing.lay_grid,
    "tablets": dealing.stack_tablets,
    "missions1": dealing.deal_missions,
    "missions2": dealing.stack_missions,
    "master": dealing.place_master,
    "create": turn.create,
    "pass": turn.pass_creation,
    "flip": turn.flip,
    "take": turn.take,
    "claim": turn.claim,
    "step": turn.step,
    "boost": markers.boost,
    "exchange": markers.exchange,
    "send": markers.send,
    "play": card_play.play,
    "allow": card_play.allow,
    "cancel": card_play.cancel,
    "steal": abilities.steal,
    "keep": abilities.keep,
}


def apply(state: State, move: Move) -> tuple[State, Effects]:
    draft = state.draft()
    effects: Effects = []
    _RULES[move.verb](draft, effects, *move.args)
    return draft, effects


def outcome(state: State) -> Outcome:
    return Outcome(
        scores=tuple(state.scores.values()),
        winners=_winners(state) if state.phase is Phase.OVER else (),
        house=House("master", state.master_score) if state.showdown else None,
    )


def _winners(state: State) -> tuple[Seat, ...]:
    if not state.showdown:
        return (state.active,)
    standing = {
        seat: (score, state.markers[seat])
        for seat, score in state.scores.items()
        if score > state.master_score
    }
    return tuple(seat for seat in standing if standing[seat] == max(standing.values()))
