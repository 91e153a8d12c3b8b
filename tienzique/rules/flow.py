"""What may happen next, and which rule each move runs."""

from collections.abc import Sequence
from functools import cache

from core.rules.game import Outcome
from core.rules.moves import Move, Seat, Shuffle, move
from tienzique.rules import turn
from tienzique.rules.cards import DECK, FACES, Cards
from tienzique.rules.effects import Effects
from tienzique.rules.notation import set_move, set_parts
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import total
from tienzique.rules.sets import sets_in, sets_with
from tienzique.rules.state import State

# Built once: listing moves is most of the cost of a fast game.
_DRAW = move("draw")
_DISCARDS = {card: move("discard", card) for card in FACES}


def player_counts(variants: Sequence[str]) -> range:
    return range(2, 3)


def to_move(state: State) -> Seat | None:
    return state.mover


def legal(state: State) -> Sequence[Move]:
    if not state.mover:
        return ()
    hand, rules = state.hands[state.mover], state.set_rules
    if state.phase is Phase.TURN:
        moves = [_DRAW]
        for taken in state.fresh:
            for cards in sets_with(taken, hand, rules):
                moves += _ways_to_keep("chow", cards)
    else:
        moves = [_DISCARDS[card] for card in dict.fromkeys(hand)]
        for cards in sets_in(hand, rules):
            moves += _ways_to_keep("pung", cards)
    return moves


@cache
def _ways_to_keep(verb: str, cards: Cards) -> list[Move]:
    return [set_move(verb, cards, kept) for kept in dict.fromkeys(cards)]


def chance(state: State) -> Shuffle:
    deal = f"deal {len(state.results) + 1}"
    if state.phase is Phase.DEAL:
        return Shuffle("deck", DECK, deal)
    return Shuffle("deck", turn.reshuffled_cards(state), f"{deal} again {state.reshuffles}")


def apply(state: State, move: Move) -> tuple[State, Effects]:
    draft = state.draft()
    effects: Effects = []
    match move.verb:
        case "draw":
            turn.draw(draft, effects)
        case "discard":
            turn.discard(draft, effects, *move.args)
        case "pung" | "chow":
            turn.make_set(draft, effects, *set_parts(move))
        case "deck" if state.phase is Phase.DEAL:
            turn.deal(draft, effects, move.args)
        case "deck":
            turn.reshuffle(draft, effects, move.args)
    return draft, effects


def totals(state: State) -> dict[Seat, int]:
    return {
        seat: sum(total(result.patterns) for result in state.results if result.seat == seat)
        for seat in state.hands
    }


def outcome(state: State) -> Outcome:
    scores = totals(state)
    leaders = tuple(seat for seat in scores if scores[seat] == max(scores.values()))
    return Outcome(tuple(scores.values()), leaders if state.phase is Phase.OVER else ())
