"""What an onlooker can work out about the hands: cards are won in the open, and stolen blind."""

from collections.abc import Iterable

from core.rules.effects import Effect
from core.rules.moves import Seat
from hanzi.rules import effects as fx
from hanzi.rules.cards import Ability, Card
from hanzi.rules.view import View

_Holders = frozenset[tuple[Card, Seat]]
"""One way in which the cards could lie: each with the seat that holds it."""


def may_hold_a_cancel(view: View, seen: Iterable[Effect]) -> set[Seat]:
    """The seats that may hold a cancel card, for all that this view and these effects show."""
    ways: set[_Holders] = {frozenset()}
    for effect in seen:
        ways = _after(effect, ways)

    def surely_others(seat: Seat) -> int:
        """How many of a seat's cards are known to be no cancel."""
        hands = [[card for card, holder in way if holder == seat] for way in ways]
        return min(
            sum(view.rules.ability_of(card) is not Ability.CANCEL for card in hand)
            for hand in ([view.hands[seat]] if seat in view.hands else hands)
        )

    return {seat for seat, size in view.hand_sizes.items() if surely_others(seat) < size}


def _after(effect: Effect, ways: set[_Holders]) -> set[_Holders]:
    match effect:
        case fx.CreationEnded(seat, mission, won=True):
            return {way | {(mission, seat)} for way in ways}
        case fx.CardPlayed(seat, card) | fx.CancelPlayed(seat, card):
            # Playing a card shows who had it, and so what an earlier steal took.
            return {way - {(card, seat)} for way in ways if (card, seat) in way} or ways
        case fx.CardStolen(thief, victim):
            return {
                way - {(card, victim)} | {(card, thief)}
                for way in ways
                for card, holder in way
                if holder == victim
            } or ways
    return ways
