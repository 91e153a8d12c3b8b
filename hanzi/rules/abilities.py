"""Playing an ability card: what it may be aimed at, the answers to it, and what it then does."""

from collections.abc import Callable

from core.rules.moves import CHANCE, Move, Seat, move, without
from hanzi.rules import effects as fx
from hanzi.rules.cards import Ability, Card, Mission, ability_tablet
from hanzi.rules.dealing import refill_supply
from hanzi.rules.markers import replaced
from hanzi.rules.moves import Play
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State
from hanzi.rules.turn import can_create, replace_mission, take_markers

_ALLOW = move("allow")


def card_moves(state: State) -> list[Move]:
    """Every way in which the active player can play a card."""
    return [
        Move("play", (card, *way.targets))
        for card in state.hands[state.active]
        for way in ways_to_play(state, card)
    ]


def answers(state: State) -> list[Move]:
    """The answers of the next seat that is asked: allow, or cancel with a cancel card."""
    assert state.pending
    hand = state.hands[state.pending.asked[0]]
    return [
        _ALLOW,
        *(move("cancel", card) for card in hand if state.rules.ability_of(card) is Ability.CANCEL),
    ]


def play(state: State, effects: fx.Effects, played: Play) -> None:
    """Lay a card down. It does nothing until everybody who holds a card has answered."""
    state.card_played = True
    _box_card(state, state.active, played.card)
    effects.append(fx.CardPlayed(state.active, played.card, played.targets))
    _ask(state, effects, Pending(played, _card_holders_after(state, state.active)))


def allow(state: State, effects: fx.Effects) -> None:
    """Pass the question on to the next seat."""
    assert state.pending
    asked = state.pending.asked
    effects.append(fx.CardAllowed(asked[0]))
    _ask(state, effects, state.pending._replace(asked=asked[1:]))


def cancel(state: State, effects: fx.Effects, card: Card) -> None:
    """Spend a cancel card. Everybody else is then asked whether to cancel that."""
    assert state.pending
    seat, cancels = state.pending.asked[0], state.pending.cancels + 1
    _box_card(state, seat, card)
    effects.append(fx.CancelPlayed(seat, card))
    asked = _card_holders_after(state, seat)
    _ask(state, effects, state.pending._replace(asked=asked, cancels=cancels))


def _box_card(state: State, seat: Seat, card: Card) -> None:
    state.hands[seat] = without(state.hands[seat], card)
    state.boxed_tablets += (ability_tablet(card),)


def _card_holders_after(state: State, seat: Seat) -> tuple[Seat, ...]:
    # Any card will do: asking only those who can cancel would give their hands away.
    return tuple(other for other in state.others(seat) if state.hands[other])


def _ask(state: State, effects: fx.Effects, pending: Pending) -> None:
    if pending.asked:
        state.pending = pending
        state.wait_for(Phase.ANSWER, pending.asked[0])
        return
    state.pending = None
    state.wait_for(Phase.TURN, state.active)
    if pending.stands:
        effect_of(state.rules.ability_of(pending.play.card))(state, effects, pending.play)
    else:
        effects.append(fx.CardCancelled(state.active, pending.play.card))


def ways_to_play(state: State, card: Card) -> list[Play]:
    """Each way to play a card now. None at all where it could have no effect."""
    own, others = state.missions[state.active], state.others(state.active)
    match state.rules.ability_of(card):
        case Ability.SWAP_MISSION:
            theirs = [mission for seat in others for mission in state.missions[seat]]
            return [Play(card, None, mine, other) for mine in own for other in theirs]
        case Ability.STEAL_CARD:
            return [Play(card, seat) for seat in others if state.hands[seat]]
        case Ability.STEAL_MARKER:
            return [Play(card, seat) for seat in others if state.markers[seat]]
        case Ability.CANCEL:  # it is an answer, and never a card action
            return []
        case Ability.CREATE_TWICE:
            return [Play(card)] if can_create(state) else []
        case Ability.DRAW_MISSIONS:
            return [Play(card)] if state.mission_deck else []
        case Ability.FETCH_MISSION:
            wanted = state.rules.characters[card].fetches
            return [] if wanted in state.boxed_missions + own else [Play(card)]


def effect_of(ability: Ability) -> Callable[[State, fx.Effects, Play], None]:
    """What a played card does, once nobody has cancelled it."""
    match ability:
        case Ability.SWAP_MISSION:
            return _swap
        case Ability.STEAL_CARD:
            return _steal_card
        case Ability.STEAL_MARKER:
            return _steal_marker
        case Ability.CANCEL:
            raise AssertionError("a cancel is only ever an answer")
        case Ability.CREATE_TWICE:
            return _create_twice
        case Ability.DRAW_MISSIONS:
            return _draw
        case Ability.FETCH_MISSION:
            return _fetch


def _swap(state: State, effects: fx.Effects, play: Play) -> None:
    mine, theirs = play.mine, play.theirs
    other = state.holder(theirs)
    for seat, missions in state.missions.items():
        given, taken = (mine, theirs) if seat == state.active else (theirs, mine)
        state.missions[seat] = replaced(missions, given, taken)
    effects.append(fx.MissionsSwapped(state.active, mine, theirs, other))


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


def _steal_marker(state: State, effects: fx.Effects, play: Play) -> None:
    assert play.victim
    number = min(state.rules.markers_stolen, state.markers[play.victim])
    take_markers(state, effects, play.victim, number, by_card=True)


def _create_twice(state: State, effects: fx.Effects, play: Play) -> None:
    state.creation_owed = True
    effects.append(fx.CreationGained(state.active))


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
