"""What the other player's moves give away: their pace, and clues to their hand."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import prod
from typing import NamedTuple

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Seat, without
from tienzique.bots.moves import less
from tienzique.bots.race import USUAL_PACE
from tienzique.rules import effects as fx
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.outs import outs
from tienzique.rules.view import View

GUESSES = 150
"""How many hands are imagined for one decision."""
TURNS_TO_JUDGE = 20
"""After this many turns, the pace seen counts for as much as the usual one."""
TRUST = 0.9
"""How surely a player who lets a card go had no set to make with it."""
KEEPS_DRAW = 0.5
"""How often a player keeps the card drawn and discards another."""


class Guess(NamedTuple):
    """A hand that the other player may hold, as the cards that would give it a set."""

    outs: set[Card]
    chance: float


class Opponent:
    """What `hard` has learnt about the other player."""

    def __init__(self, seat: Seat, hand_size: int) -> None:
        self._seat, self._hand_size = seat, hand_size
        self._turns = self._sets = 0
        self._on_offer: Cards = ()
        self.reshuffles: list[Cards] = []
        """The cards of each new deck in this round."""
        self._unwanted: dict[Card, float] = {}
        """Cards that they let go, and how surely each is of no use to them still."""

    def observe(self, effect: Effect) -> None:
        """Take note of something that happened in the open."""
        match effect:
            case fx.RoundBegan():
                self._on_offer, self.reshuffles, self._unwanted = (), [], {}
            case fx.Reshuffled(cards):
                self.reshuffles.append(cards)
            case fx.Discarded(self._seat, card):
                self._note_turn(passed_over=self._on_offer, new_cards=KEEPS_DRAW)
                self._unwanted[card] = TRUST
            case fx.SetMade(self._seat, cards, _, taken):
                self._note_turn(() if taken else self._on_offer, new_cards=len(cards) - 1)
                self._sets += 1
            case fx.Discarded(_, card):
                self._on_offer = (card,)
            case fx.SetMade(_, cards, kept):
                self._on_offer = without(cards, kept)

    def _note_turn(self, passed_over: Cards, new_cards: float) -> None:
        self._turns += 1
        self._unwanted |= {card: TRUST for card in passed_over if card != SPARROW}
        # A clue speaks only of two cards that were both in the hand when it was given.
        both_old = (1 - new_cards / self._hand_size) ** 2
        self._unwanted = {card: sure * both_old for card, sure in self._unwanted.items()}

    @property
    def pace(self) -> float:
        """Their sets per turn."""
        return (self._sets + USUAL_PACE * TURNS_TO_JUDGE) / (self._turns + TURNS_TO_JUDGE)

    def known_cards(self, view: View) -> Cards:
        """The cards that they are sure to hold.

        An unseen card that was not in the last reshuffle can only be in their hand.
        """
        if not self.reshuffles:
            return ()
        return tuple((Counter(view.unseen()) - Counter(self.reshuffles[-1])).elements())

    def guesses(self, view: View, dice: Dice) -> list[Guess]:
        """Hands dealt from the unseen cards, each as likely as it fits the clues."""
        hands = islice(self._possible_hands(view, dice), GUESSES)
        wanted = [outs(hand, view.rules) for hand in hands]
        clues = self._unwanted.items()
        fits = [prod(1 - sure for card, sure in clues if card in cards) for cards in wanted]
        whole = sum(fits)
        return [Guess(cards, fit / whole) for cards, fit in zip(wanted, fits, strict=True)]

    def _possible_hands(self, view: View, dice: Dice) -> Iterator[Cards]:
        known = self.known_cards(view)
        others, missing = less(view.unseen(), known), self._hand_size - len(known)
        while missing:
            cards = dice.shuffled(others)
            for end in range(missing, len(cards) + 1, missing):
                yield (*known, *cards[end - missing : end])
        yield known
