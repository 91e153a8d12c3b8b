"""What this round is worth in the match, and our chances in the race for it."""

from collections.abc import Mapping
from functools import cache
from math import exp, sqrt, tanh

from core.rules.moves import Seat
from tienzique.bots.counting import ease
from tienzique.bots.expected_points import best_choice, expected_points
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.phase import opponent
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View

HELD_CARD_USE = 0.8
"""How often a wanted card in hand ends up as a score card, if it makes sets easily."""
TIE_BREAK = 1e-6
"""The worth of a point for its own sake, which keeps play sensible once the match is decided."""
USUAL_PACE = 0.38
"""Of a player who is choosy about sets."""
USUAL_FEED = 0.3
"""How often a turn's discards offer a chow."""
PUNG_RATE = 0.3
"""How often a draw offers a pung."""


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
        self.if_they_take_it = 1 - their_odds - TIE_BREAK * (expected + 1)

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
        return self.if_we_take_it(sure, expected) + TIE_BREAK * expected - self.if_they_take_it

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


def opening_chance(rules: Rules, seat: Seat) -> float:
    """A seat's chance before the first deal, by the head starts alone."""
    lead = rules.head_start_of(seat) - rules.head_start_of(opponent(seat))
    return match_odds(lead, 0, rules.rounds, expected_points(rules).swing)


def _chance_to_add(points: int, hoped_for: float) -> float:
    if points <= 0:
        return 1.0
    return exp(-points / hoped_for) if hoped_for > 0 else 0.0


class Race:
    """Our chances of going out first, if both players keep a steady pace."""

    def __init__(self, we_need: int, they_need: int) -> None:
        self._they_need = they_need
        self._their_keenness = USUAL_PACE / _set_on_offer(USUAL_FEED)
        self._on_our_turn = _odds_by_sets_needed(we_need, they_need)

    def odds(self, we_need: int, feed: float = USUAL_FEED) -> float:
        """Our chance of the round as our turn ends. `feed` is the chance of offering a chow."""
        they_gain = _set_on_offer(feed) * self._their_keenness
        return (
            they_gain * self._on_our_turn[we_need, self._they_need - 1]
            + (1 - they_gain) * self._on_our_turn[we_need, self._they_need]
        )

    def safety(self, we_need: int, feed: float) -> float:
        """What multiplies our chances when we make these discards in place of the usual ones."""
        return self.odds(we_need, feed) / self.odds(we_need)

    def delay(self, we_need: int) -> float:
        """The share of our chances that outlasts a turn without a set."""
        return self.odds(we_need) / self._on_our_turn[we_need, self._they_need]

    def head_start(self, we_need: int, pace: float) -> float:
        """What multiplies our chances when our next set comes at this pace, not the usual one."""
        delay = self.delay(we_need)

        def outlasts_the_wait(pace: float) -> float:
            return pace / (1 - (1 - pace) * delay)

        return outlasts_the_wait(pace) / outlasts_the_wait(USUAL_PACE)


def _set_on_offer(feed: float) -> float:
    return feed + (1 - feed) * PUNG_RATE


def _odds_by_sets_needed(we_need: int, they_need: int) -> dict[tuple[int, int], float]:
    we = they = USUAL_PACE
    odds = {(0, theirs): 1.0 for theirs in range(they_need + 1)}
    for ours in range(1, we_need + 1):
        odds[ours, 0] = 0.0
        for theirs in range(1, they_need + 1):
            # A turn each in which neither makes a set changes nothing, so it is divided out.
            odds[ours, theirs] = (
                we * they * odds[ours - 1, theirs - 1]
                + we * (1 - they) * odds[ours - 1, theirs]
                + (1 - we) * they * odds[ours, theirs - 1]
            ) / (1 - (1 - we) * (1 - they))
    return odds
