"""What the other player's moves give away about their hand."""

from collections import Counter

from core.rules.effects import Effect
from core.rules.moves import Seat, less, without
from tienzique.bots.guesses import Guesses
from tienzique.rules import effects as fx
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.view import View

TRUST = 0.9
"""How surely a player who lets a card go had no set to make with it."""
KEEPS_DRAW = 0.5
"""How often a player keeps the card drawn and discards another."""


class Opponent:
    """What `hard` has learnt about the other player in this round."""

    def __init__(self, seat: Seat, hand_size: int) -> None:
        self._seat, self._hand_size = seat, hand_size
        self._on_offer: Cards = ()
        self.idle_turns = 0
        """Since their last set, or the deal. Each has let them improve their hand."""
        self.reshuffles: list[Cards] = []
        """The cards of each new deck."""
        self._unwanted: dict[Card, float] = {}
        """Cards that they let go, and how surely each is of no use to them still."""

    def observe(self, effect: Effect) -> None:
        """Take note of something that happened in the open."""
        match effect:
            case fx.RoundBegan():
                self._on_offer, self.idle_turns, self.reshuffles, self._unwanted = (), 0, [], {}
            case fx.Reshuffled(cards):
                self.reshuffles.append(cards)
            case fx.Discarded(self._seat, card):
                self._note_turn(passed_over=self._on_offer, new_cards=KEEPS_DRAW)
                self._unwanted[card] = TRUST
                self.idle_turns += 1
            case fx.SetMade(self._seat, cards, _, taken):
                self._note_turn(() if taken else self._on_offer, new_cards=len(cards) - 1)
                self.idle_turns = 0
            case fx.Discarded(_, card):
                self._on_offer = (card,)
            case fx.SetMade(_, cards, kept):
                self._on_offer = without(cards, kept)

    def _note_turn(self, passed_over: Cards, new_cards: float) -> None:
        self._unwanted |= {card: TRUST for card in passed_over if card != SPARROW}
        # A clue speaks only of two cards that were both in the hand when it was given.
        both_old = (1 - new_cards / self._hand_size) ** 2
        self._unwanted = {card: sure * both_old for card, sure in self._unwanted.items()}

    def known_cards(self, view: View) -> Cards:
        """The cards that they are sure to hold.

        An unseen card that was not in the last reshuffle can only be in their hand.
        """
        if not self.reshuffles:
            return ()
        return tuple((Counter(view.unseen()) - Counter(self.reshuffles[-1])).elements())

    def guesses(self, view: View) -> Guesses:
        """The hands that fit what has been seen."""
        known = self.known_cards(view)
        return Guesses(known, less(view.unseen(), known), self._unwanted, view.rules)
