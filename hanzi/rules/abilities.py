"""What each ability may be aimed at, and what it does once nobody has cancelled it."""

from collections.abc import Callable
from typing import NamedTuple

from core.rules.moves import CHANCE, Seat, without
from hanzi.rules import cards
from hanzi.rules import effects as fx
from hanzi.rules.cards import Card, Mission
from hanzi.rules.dealing import refill_supply
from hanzi.rules.markers import replaced
from hanzi.rules.moves import Play
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State
from hanzi.rules.turn import can_create, replace_mission, take_markers


class Ability(NamedTuple):
    """One kind of card action."""

    plays: Callable[[State, Card], list[Play]]
    """Each way to play the card now. None at all where it could have no effect."""
    resolve: Callable[[State, fx.Effects, Play], None]


def _untargeted(card: Card, possible: bool) -> list[Play]:
    return [Play(card)] if possible else []


def _swaps(state: State, card: Card) -> list[Play]:
    theirs = [mission for seat in state.others(state.active) for mission in state.missions[seat]]
    return [
        Play(card, None, mine, other) for mine in state.missions[state.active] for other in theirs
    ]


def _swap(state: State, effects: fx.Effects, play: Play) -> None:
    mine, theirs = play.mine, play.theirs
    other = state.holder(theirs)
    for seat, missions in state.missions.items():
        given, taken = (mine, theirs) if seat == state.active else (theirs, mine)
        state.missions[seat] = replaced(missions, given, taken)
    effects.append(fx.MissionsSwapped(state.active, mine, theirs, other))


def _card_thefts(state: State, card: Card) -> list[Play]:
    return [Play(card, seat) for seat in state.others(state.active) if state.hands[seat]]


def _steal_card(state: State, effects: fx.Effects, play: Play) -> None:
    assert play.victim
    if state.hands[play.victim]:
        state.pending = Pending(play)
        state.wait_for(Phase.STEAL, CHANCE)
    else:
        effects.append(fx.NothingToSteal(state.active, play.victim))


def robbed_seat(state: State) -> Seat:
    """Whose hand chance is about to pick a card from."""
    assert state.pending and state.pending.play.victim
    return state.pending.play.victim


def steal(state: State, effects: fx.Effects, card: Card) -> None:
    """Give the thief the card that chance has picked."""
    victim = robbed_seat(state)
    state.hands[victim] = without(state.hands[victim], card)
    state.hands[state.active] += (card,)
    state.pending = None
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.CardStolen(state.active, victim, card))


def _marker_thefts(state: State, card: Card) -> list[Play]:
    return [Play(card, seat) for seat in state.others(state.active) if state.markers[seat]]


def _steal_marker(state: State, effects: fx.Effects, play: Play) -> None:
    assert play.victim
    number = min(state.rules.markers_stolen, state.markers[play.victim])
    take_markers(state, effects, play.victim, number, by_card=True)


def _twice_plays(state: State, card: Card) -> list[Play]:
    return _untargeted(card, can_create(state))


def _twice(state: State, effects: fx.Effects, play: Play) -> None:
    state.creation_owed = True


def _draw_plays(state: State, card: Card) -> list[Play]:
    return _untargeted(card, bool(state.mission_deck))


def drawn_missions(state: State) -> tuple[Mission, ...]:
    """The missions that a draw shows, which stay on the deck until one is kept."""
    return state.mission_deck[: state.rules.missions_drawn]


def _draw(state: State, effects: fx.Effects, play: Play) -> None:
    drawn = drawn_missions(state)
    state.wait_for(Phase.KEEP, state.active)
    effects.append(fx.MissionsDrawn(state.active, len(drawn), drawn, drawn[0]))


def keep(state: State, effects: fx.Effects, kept: Mission, put_back: tuple[Mission, ...]) -> None:
    """Give the player one drawn mission as an extra, and put the others back on top."""
    state.missions[state.active] += (kept,)
    state.mission_deck = put_back + state.mission_deck[1 + len(put_back) :]
    state.wait_for(Phase.TURN, state.active)
    effects.append(fx.MissionKept(state.active, kept, put_back))


def _fetch_plays(state: State, card: Card) -> list[Play]:
    wanted = state.rules.characters[card].fetches
    return _untargeted(card, wanted not in state.boxed_missions + state.missions[state.active])


def _fetch(state: State, effects: fx.Effects, play: Play) -> None:
    wanted = state.rules.characters[play.card].fetches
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
    cards.SWAP_MISSION: Ability(_swaps, _swap),
    cards.STEAL_CARD: Ability(_card_thefts, _steal_card),
    cards.STEAL_MARKER: Ability(_marker_thefts, _steal_marker),
    cards.CREATE_TWICE: Ability(_twice_plays, _twice),
    cards.DRAW_MISSIONS: Ability(_draw_plays, _draw),
    cards.FETCH_MISSION: Ability(_fetch_plays, _fetch),
}
"""A cancel is an answer, never a card action."""
