"""Playing a card, and the rounds of answers in which it may be cancelled."""

from core.rules.moves import Move, Seat, move, without
from hanzi.rules import effects as fx
from hanzi.rules.abilities import CARD_ACTIONS
from hanzi.rules.cards import CANCEL, Card, ability_of, ability_tablet
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State

_ALLOW = move("allow")


def card_moves(state: State) -> list[Move]:
    return [
        Move("play", (card, *targets))
        for card in state.hands[state.active]
        if ability_of(card) in CARD_ACTIONS
        for targets in CARD_ACTIONS[ability_of(card)].targets(state, card)
    ]


def answers(state: State) -> list[Move]:
    assert state.pending
    hand = state.hands[state.pending.asked[0]]
    return [_ALLOW, *(move("cancel", card) for card in hand if ability_of(card) == CANCEL)]


def play(state: State, effects: fx.Effects, card: Card, *targets: str) -> None:
    state.card_played = True
    _box_card(state, state.active, card)
    effects.append(fx.CardPlayed(state.active, card, targets))
    _ask(state, effects, Pending(card, targets, _card_holders_after(state, state.active)))


def allow(state: State, effects: fx.Effects) -> None:
    assert state.pending
    asked = state.pending.asked
    effects.append(fx.CardAllowed(asked[0]))
    _ask(state, effects, state.pending._replace(asked=asked[1:]))


def cancel(state: State, effects: fx.Effects, card: Card) -> None:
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


def _ask(state: State, effects: fx.Effects, played: Pending) -> None:
    if played.asked:
        state.pending = played
        state.wait_for(Phase.ANSWER, played.asked[0])
        return
    state.pending = None
    state.wait_for(Phase.TURN, state.active)
    if played.stands:
        CARD_ACTIONS[ability_of(played.card)].resolve(state, effects, played)
    else:
        effects.append(fx.CardCancelled(state.active, played.card))
