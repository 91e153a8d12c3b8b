"""Playing a card, and the rounds of answers in which it may be cancelled."""

from core.rules.moves import Move, Seat, move, without
from hanzi.rules import effects as fx
from hanzi.rules.abilities import effect_of, ways_to_play
from hanzi.rules.cards import Ability, Card, ability_tablet
from hanzi.rules.moves import Play
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.state import State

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
