"""What taking this round would add to our chance of winning the match."""

from collections.abc import Mapping
from functools import cache
from math import exp, sqrt, tanh

from tienzique.bots.counting import ease
from tienzique.bots.expected_points import best_choice, expected_points
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View

HELD_CARD_USE = 0.8
"""How often a wanted card in hand ends up as a score card, if it makes sets easily."""
PRIDE = 1e-6
"""The worth of a point for its own sake, which keeps play sensible once the match is decided."""


class Stakes:
    """What winning this round with given score cards would do for the match, in one decision."""

    def __init__(self, view: View, chances: Mapping[Card, float]) -> None:
        us, them = view.active, opponent(view.active)
        self._rules, self._chances, self._kept = view.rules, chances, view.score_cards[us]
        self._points, self._ease = expected_points(view.rules), ease(view.rules)
        self._lead = view.totals[us] - view.totals[them]
        self._rounds_left = view.rules.rounds - view.round
        self.outlook = cache(self._find_outlook)
        self.of_going_out = cache(self._find_of_going_out)
        sure, expected = self.outlook(view.score_cards[them])
        their_odds = self.match_odds(sure - self._lead, expected - sure)
        self.if_they_take_it = 1 - their_odds - PRIDE * (expected + 1)

    def match_odds(self, lead: int, hoped_for: float) -> float:
        """The chance that whoever takes this round with such a lead goes on to win."""
        return match_odds(lead, hoped_for, self._rounds_left, self._points.swing)

    def if_we_take_it(self, sure: int, expected: float) -> float:
        """Our chance of the match, if we take the round with this outlook."""
        return self.match_odds(self._lead + sure, expected - sure)

    def of_keeping(self, card: Card, hand: Cards) -> float:
        """The stakes after keeping a card that is not the last, with `hand` left to build on it."""
        kept = (*self._kept, card)
        sure, expected = self.outlook(kept)
        ahead, easy = self._points.ahead(kept), self._ease
        in_hand = sum(
            (ahead[held] - expected) * easy[held] for held in hand if ahead[held] > expected
        )
        return self._gain(sure, expected + HELD_CARD_USE * in_hand)

    def _find_of_going_out(self, card: Card, by_pung: bool) -> float:
        points = total(score((*self._kept, card), self._rules, winning_draw=by_pung))
        return self._gain(points, points)

    def _gain(self, sure: int, expected: float) -> float:
        return self.if_we_take_it(sure, expected) + PRIDE * expected - self.if_they_take_it

    def _find_outlook(self, kept: Cards) -> tuple[int, float]:
        """The points that these score cards have, and those to expect from the cards to come."""
        ahead, easy = self._points.ahead(kept), self._ease
        return self._points.so_far(kept), best_choice(
            (ahead[card], chance * easy[card])
            for card, chance in self._chances.items()
            if card == SPARROW or card not in kept
        )


def match_odds(lead: int, hoped_for: float, rounds_left: int, swing: float) -> float:
    """The chance that the winner of this round wins the match.

    They are sure of `lead`, and expect `hoped_for` points more.

    >>> [match_odds(lead, 0, rounds_left=0, swing=8) for lead in (-1, 0, 1)]
    [0.0, 0.5, 1.0]
    """
    if rounds_left:
        return (1 + tanh((lead + hoped_for) / (swing * sqrt(rounds_left)))) / 2
    # A tie is half a win.
    return (_chance_to_add(-lead, hoped_for) + _chance_to_add(1 - lead, hoped_for)) / 2


def _chance_to_add(points: int, hoped_for: float) -> float:
    if points <= 0:
        return 1.0
    return exp(-points / hoped_for) if hoped_for > 0 else 0.0
