"""What each ability may be aimed at, and what it does once nobody has cancelled it."""

from collections.abc import Callable
from typing import NamedTuple

from core.rules.moves import CHANCE, Seat, without
from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import CHARACTERS, NUMBERS, Card, Mission
from hanzi.rules.dealing import refill_supply
from hanzi.rules.markers import replaced
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State
from hanzi.rules.turn import can_create, replace_mission, take_markers

Targets = list[tuple[str, ...]]


class Ability(NamedTuple):
    targets: Callable[[State, Card], Targets]
    """Each way to play the card now. None at all where it could have no effect."""
    resolve: Callable[[State, fx.Effects, Pending], None]


def _untargeted(possible: bool) -> Targets:
    return [()] if possible else []


def _swap_targets(state: State, card: Card) -> Targets:
    theirs = [mission for seat in state.others(state.active) for mission in state.missions[seat]]
    return [(mine, other) for mine in state.missions[state.active] for other in theirs]


def _swap(state: State, effects: fx.Effects, played: Pending) -> None:
    mine, theirs = played.targets
    other = state.holder(theirs)
    for seat, missions in state.missions.items():
        given, taken = (mine, theirs) if seat == state.active else (theirs, mine)
        state.missions[seat] = replaced(missions, given, taken)
    effects.append(fx.MissionsSwapped(state.active, mine, theirs, other))


def _steal_card_targets(state: State, card: Card) -> Targets:
    return [(str(seat),) for seat in state.others(state.active) if state.hands[seat]]


def _steal_card(state: State, effects: fx.Effects, played: Pending) -> None:
    victim = int(played.targets[0])
    if state.hands[victim]:
        state.pending = played
        state.wait_for(Phase.STEAL, CHANCE)
    else:
        effects.append(fx.NothingToSteal(state.active, victim))


def robbed_seat(state: State) -> Seat:
    assert state.pending
    return int(state.pending.targets[0])


def steal(state: State, effects: fx.Effects, card: Card) -> None:
    victim = robbed_seat(state)
    state.hands[victim] = without(state.hands[victim], card)
    state.hands[state.active] += (card,)
    state.pending = None
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.CardStolen(state.active, victim, card))


def _steal_marker_targets(state: State, card: Card) -> Targets:
    return [(str(seat),) for seat in state.others(state.active) if state.markers[seat]]


def _steal_marker(state: State, effects: fx.Effects, played: Pending) -> None:
    victim = int(played.targets[0])
    take_markers(state, effects, victim, min(NUMBERS.markers_stolen, state.markers[victim]))


def _twice_targets(state: State, card: Card) -> Targets:
    return _untargeted(can_create(state))


def _twice(state: State, effects: fx.Effects, played: Pending) -> None:
    state.creation_owed = True


def _draw_targets(state: State, card: Card) -> Targets:
    return _untargeted(bool(state.mission_deck))


def drawn_missions(state: State) -> tuple[Mission, ...]:
    return state.mission_deck[: NUMBERS.missions_drawn]


def _draw(state: State, effects: fx.Effects, played: Pending) -> None:
    drawn = drawn_missions(state)
    state.wait_for(Phase.KEEP, state.active)
    effects.append(fx.MissionsDrawn(state.active, len(drawn), drawn))


def keep(state: State, effects: fx.Effects, kept: Mission, *put_back: Mission) -> None:
    state.missions[state.active] += (kept,)
    state.mission_deck = put_back + state.mission_deck[1 + len(put_back) :]
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.MissionKept(state.active, kept, put_back))


def _fetch_targets(state: State, card: Card) -> Targets:
    wanted = CHARACTERS[card].fetches
    return _untargeted(wanted not in state.boxed_missions + state.missions[state.active])


def _fetch(state: State, effects: fx.Effects, played: Pending) -> None:
    wanted = CHARACTERS[played.card].fetches
    loser = state.holder(wanted)
    state.missions[state.active] += (wanted,)
    effects.append(fx.MissionFetched(state.active, wanted, loser, wanted in state.mission_deck))
    if loser:
        state.missions[loser] = without(state.missions[loser], wanted)
        replace_mission(state, effects, loser, then=Phase.TURN)
    elif wanted in state.supply:
        state.supply = without(state.supply, wanted)
        refill_supply(state, effects)
    else:
        state.mission_deck = without(state.mission_deck, wanted)


CARD_ACTIONS = {
    cards.SWAP_MISSION: Ability(_swap_targets, _swap),
    cards.STEAL_CARD: Ability(_steal_card_targets, _steal_card),
    cards.STEAL_MARKER: Ability(_steal_marker_targets, _steal_marker),
    cards.CREATE_TWICE: Ability(_twice_targets, _twice),
    cards.DRAW_MISSIONS: Ability(_draw_targets, _draw),
    cards.FETCH_MISSION: Ability(_fetch_targets, _fetch),
}
"""A cancel is an answer, never a card action."""
