"""What each move does."""

from core.rules.moves import CHANCE, Seat, less, without
from tienzique.rules import effects as fx
from tienzique.rules.cards import SETS_TO_WIN, Card, Cards
from tienzique.rules.moves import MakeSet
from tienzique.rules.phase import Phase, opponent
from tienzique.rules.scoring import is_winning_draw, score
from tienzique.rules.sets import outs
from tienzique.rules.state import State


def starter_of(number: int) -> Seat:
    """Who starts the round of this number. The seats take turns."""
    return 2 - number % 2


def deal(state: State, effects: fx.Effects, deck: Cards) -> None:
    """Begin a round with this deck."""
    number = len(state.results) + 1
    starter = starter_of(number)
    state.deck, state.pile, state.fresh, state.reshuffles = deck, (), (), 0
    effects.append(fx.RoundBegan(number, starter))
    for seat in (starter, opponent(starter)):
        state.hands[seat] = state.score_cards[seat] = ()
        _draw_cards(state, effects, seat, state.rules.hand_size)
    _begin_turn(state, effects, starter)


def reshuffled_cards(state: State) -> Cards:
    """The pile, less what was discarded in the current turn."""
    return state.rules.in_order(state.pile[: len(state.pile) - len(state.fresh)])


def reshuffle(state: State, effects: fx.Effects, deck: Cards) -> None:
    """Make the pile the new deck, and finish the draw that had to wait for it."""
    effects.append(fx.Reshuffled(reshuffled_cards(state)))
    state.deck, state.pile = deck, state.fresh
    state.reshuffles += 1
    if state.phase is Phase.RESHUFFLE_TO_DRAW:
        draw(state, effects)
    else:
        _refill(state, effects)


def draw(state: State, effects: fx.Effects) -> None:
    """Draw a card, or wait for a reshuffle if the deck is empty."""
    state.fresh = ()
    if state.deck:
        _draw_cards(state, effects, state.active, 1)
        state.phase, state.mover = Phase.DRAWN, state.active
    else:
        state.phase, state.mover = Phase.RESHUFFLE_TO_DRAW, CHANCE


def discard(state: State, effects: fx.Effects, card: Card) -> None:
    """Put a card on the pile, which ends the turn."""
    seat = state.active
    state.hands[seat] = without(state.hands[seat], card)
    state.fresh = (card,)
    state.pile += state.fresh
    effects.append(fx.Discarded(seat, card))
    _begin_turn(state, effects, opponent(seat))


def make_set(state: State, effects: fx.Effects, made: MakeSet) -> None:
    """Keep one card of a set and discard two. Then draw back up, or win the round."""
    seat, (cards, kept, taken) = state.active, made
    if taken:
        state.pile = without(state.pile, taken)
    state.hands[seat] = less(state.hands[seat], made.from_hand)
    state.score_cards[seat] += (kept,)
    state.fresh = state.rules.in_order(made.discards)
    state.pile += state.fresh
    effects.append(fx.SetMade(seat, cards, kept, taken))
    if len(state.score_cards[seat]) == SETS_TO_WIN:
        _win_round(state, effects, is_winning_draw(state.score_cards[seat], taken))
    else:
        _refill(state, effects)


def _refill(state: State, effects: fx.Effects) -> None:
    seat = state.active
    if state.deck:
        _draw_cards(state, effects, seat, state.rules.hand_size - len(state.hands[seat]))
    if len(state.hands[seat]) < state.rules.hand_size:
        state.phase, state.mover = Phase.RESHUFFLE_TO_REFILL, CHANCE
    else:
        _begin_turn(state, effects, opponent(seat))


def _draw_cards(state: State, effects: fx.Effects, seat: Seat, wanted: int) -> None:
    drawn, state.deck = state.deck[:wanted], state.deck[wanted:]
    state.hands[seat] = state.rules.in_order(state.hands[seat] + drawn)
    effects.append(fx.CardsDrawn(seat, len(drawn), drawn))


def _begin_turn(state: State, effects: fx.Effects, seat: Seat) -> None:
    state.phase, state.mover, state.active = Phase.TURN, seat, seat
    effects.append(fx.TurnBegan(seat))


def _win_round(state: State, effects: fx.Effects, winning_draw: bool) -> None:
    seat, rules = state.active, state.rules
    cards, beaten = state.score_cards[seat], state.hands[opponent(seat)]
    waits = rules.in_order(outs(beaten, rules).intersection(less(rules.deck, beaten)))
    patterns = score(cards, rules, winning_draw)
    result = fx.RoundWon(len(state.results) + 1, seat, cards, patterns, dict(state.hands), waits)
    state.results += (result,)
    effects.append(result)
    state.phase, state.mover = (
        (Phase.OVER, None) if state.rules.is_last_round(result.round) else (Phase.DEAL, CHANCE)
    )
