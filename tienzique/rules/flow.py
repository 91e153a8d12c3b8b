"""What may happen next, and which rule each move runs."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from core.rules.game import Outcome, leaders
from core.rules.moves import Move, Seat, Shuffle, move, unhandled
from tienzique.rules import moves, turn
from tienzique.rules.cards import Cards
from tienzique.rules.effects import Effects
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import total
from tienzique.rules.sets import sets_in, sets_with
from tienzique.rules.state import State

# Built once: listing moves is most of the cost of a fast game.
_DRAW = move("draw")
_discarding = cache(partial(move, "discard"))


def player_counts(rules: Rules) -> range:
    """It is always for two."""
    return range(2, 3)


def to_move(state: State) -> Seat | None:
    """The seat to move, CHANCE, or None at the end."""
    return state.mover


def legal(state: State) -> Sequence[Move]:
    """Every move that the player to move may make."""
    if not state.mover:
        return ()
    hand, rules = state.hands[state.mover], state.rules
    if state.phase is Phase.TURN:
        offered = [_DRAW]
        for taken in state.fresh:
            for cards in sets_with(taken, hand, rules):
                offered += ways_to_keep("chow", cards)
    else:
        offered = [*map(_discarding, dict.fromkeys(hand))]
        for cards in sets_in(hand, rules):
            offered += ways_to_keep("pung", cards)
    return offered


@cache
def ways_to_keep(verb: str, cards: Cards) -> list[Move]:
    """The pungs or the chows of one set, which differ in the card that is kept."""
    return [moves.set_move(verb, cards, kept) for kept in dict.fromkeys(cards)]


def chance(state: State) -> Shuffle:
    """The shuffle that is due: a deal, or the pile when the deck has run out."""
    deal = f"deal {len(state.results) + 1}"
    if state.phase is Phase.DEAL:
        return Shuffle("deck", state.rules.deck, deal)
    return Shuffle("deck", turn.reshuffled_cards(state), f"{deal} again {state.reshuffles}")


def apply(state: State, move: Move) -> tuple[State, Effects]:
    """The state after a legal move, and what the move did."""
    draft = state.draft()
    effects: Effects = []
    match parts := moves.read(move):
        case moves.Draw():
            turn.draw(draft, effects)
        case moves.Discard():
            turn.discard(draft, effects, parts.card)
        case moves.MakeSet():
            turn.make_set(draft, effects, parts)
        case moves.NewDeck() if state.phase is Phase.DEAL:
            turn.deal(draft, effects, parts.cards)
        case moves.NewDeck():
            turn.reshuffle(draft, effects, parts.cards)
        case _:
            unhandled(parts)
    return draft, effects


def totals(state: State) -> dict[Seat, int]:
    """Each seat's points: its head start, and those of the rounds so far."""
    points = {seat: state.rules.head_start_of(seat) for seat in state.hands}
    for result in state.results:
        points[result.seat] += total(result.patterns)
    return points


def outcome(state: State) -> Outcome:
    """The totals, and the winners once the last round is over."""
    return outcome_of(totals(state), over=state.phase is Phase.OVER)


def outcome_of(scores: Mapping[Seat, int], *, over: bool) -> Outcome:
    """What these totals come to: at the end the higher wins, and a tie is shared."""
    return Outcome(tuple(scores.values()), leaders(scores) if over else ())
