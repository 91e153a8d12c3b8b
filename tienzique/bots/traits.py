"""The position that a move leaves, as the numbers that the estimate reads.

Points are counted in swings, and cards as shares of those to come, so that the same numbers
serve under other prices and other decks. Change one, and the estimate must be fitted again.
"""

from functools import cache
from itertools import combinations
from math import log, sqrt, tanh

from tienzique.bots.counting import discards_of, ease, left_after
from tienzique.bots.expected_points import expected_points
from tienzique.bots.opponent import Opponent
from tienzique.bots.planner import Option, Planner
from tienzique.rules.cards import SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.moves import MakeSet, read
from tienzique.rules.open_patterns import outcome_after
from tienzique.rules.phase import opponent
from tienzique.rules.sets import completions, keeps_by_out, sets_in
from tienzique.rules.turn import starter_of
from tienzique.rules.view import View

COUNT = 62
_NEVER_SURE = 0.004


class Traits:
    """Describes each move of one decision."""

    def __init__(self, view: View, other: Opponent, planner: Planner) -> None:
        self._view, self._rules, self._other, self._planner = view, view.rules, other, planner
        self._us, self._them = view.active, opponent(view.active)
        self._stakes, self._points = planner.stakes, expected_points(view.rules)
        self._waits = cache(self._find_waits)
        self._table = self._of_table()

    def of(self, option: Option) -> list[float]:
        """`COUNT` numbers, mostly between -1 and 1."""
        view, kept = self._view, self._view.score_cards[self._us]
        lead = view.totals[self._us] - view.totals[self._them]
        if isinstance(made := read(option.move), MakeSet):
            if outcome := outcome_after(view, made):
                return self.between_rounds(outcome.scores)
            kept += (made.kept,)
        hand = left_after(option.move, view.hands[self._us])
        return [
            *self._of_match(lead, self._planner.chance(option.worth)),
            *self._table,
            *self._of_plan(option, kept),
            *self._of_hand(hand, kept),
            *self._of_discards(discards_of(option.move)),
        ]

    def between_rounds(self, totals: tuple[int, ...]) -> list[float]:
        """The traits once the round is won, when only the totals are left to matter."""
        lead = totals[self._us - 1] - totals[self._them - 1]
        traits = self._of_match(lead, self._stakes.match_odds(lead, 0))
        return traits + [0.0] * (COUNT - len(traits))

    def _of_match(self, lead: int, planned: float) -> list[float]:
        rules, number = self._rules, self._view.round
        left = rules.rounds - number
        return [
            _log_odds(planned),
            2 * planned - 1,
            self._in_swings(lead / sqrt(left + 1)),
            left == 0,
            left == 1,
            1 / sqrt(left + 1),
            left % 2 * (1 if starter_of(number + 1) == self._us else -1),
            rules.one_colour_runs,
            rules.one_sparrow,
        ]

    def _of_table(self) -> list[float]:
        view, guesses, chances = self._view, self._planner.guesses, self._planner.chances
        theirs = view.score_cards[self._them]
        sure, expected = self._stakes.outlook(theirs)
        return [
            *_one_of_five(len(theirs)),
            2 * self._stakes.if_they_take_it - 1,
            _log_odds(self._stakes.if_they_take_it),
            self._in_swings(sure),
            self._in_swings(expected),
            tanh(self._other.idle_turns / 3),
            not self._other.idle_turns,
            guesses.holds(SPARROW),
            2 * sum([chance * guesses.feed(card) for card, chance in chances.items()]),
            5 * chances.get(SPARROW, 0),
            view.deck_size / len(self._rules.deck),
            bool(self._other.reshuffles),
        ]

    def _of_plan(self, option: Option, kept: Cards) -> list[float]:
        sure, expected = self._stakes.outlook(kept)
        if_we_take_it = self._stakes.if_we_take_it(sure, expected)
        at_stake = max(0.0, if_we_take_it - self._stakes.if_they_take_it) + _NEVER_SURE
        return [
            *_one_of_five(len(kept)),
            2 * if_we_take_it - 1,
            _log_odds(if_we_take_it),
            self._in_swings(sure),
            self._in_swings(expected),
            2 * option.promise,
            2 * tanh(option.promise / at_stake),
            2 * self._planner.race.odds(SETS_TO_WIN - len(kept)) - 1,
            4 * (option.safety - 1),
        ]

    def _of_hand(self, hand: Cards, kept: Cards) -> list[float]:
        rules, chances, easy = self._rules, self._planner.chances, ease(self._rules)
        ahead, (_, expected) = self._points.ahead(kept), self._stakes.outlook(kept)
        gain = {card: self._in_swings(ahead[card] - expected) for card in hand}
        ready = [max([gain[card] for card in cards]) for cards in sets_in(hand, rules)]
        waits = self._waits(hand, kept)
        plain = tuple([card for card in hand if card != SPARROW])
        richest = max(hand, key=gain.__getitem__, default=None)
        return [
            (rules.hand_size - len(hand)) / 2,
            len(hand) - len(plain),
            len(hand) - len(plain) > 1,
            bool(ready),
            2 * max(ready, default=0),
            2 * sum([chances[card] for card in waits]),
            2 * sum([chances[card] for card in self._waits(plain, kept)]),
            2 * sum([chances[card] for card, points in waits.items() if points > expected]),
            self._in_swings(8 * sum([chances[c] * (p - expected) for c, p in waits.items()])),
            self._in_swings(
                16 * sum([chances[c] * max(0, p - expected) for c, p in waits.items()])
            ),
            sum([easy[card] for card in plain]) / 2,
            sum([two in completions(rules) for two in combinations(plain, 2)]) / 3,
            2 * gain[richest] if richest else 0,
            2 * sum([max(0, gain[card]) * easy[card] for card in hand]),
            sum([gain[card] for card in hand]),
            2 * min(map(self._planner.guesses.feed, plain), default=0),
        ]

    def _of_discards(self, discards: Cards) -> list[float]:
        feed, theirs = self._planner.guesses.feed, self._view.score_cards[self._them]
        ahead, (_, expected) = self._points.ahead(theirs), self._stakes.outlook(theirs)
        gifts = [feed(card) * self._in_swings(ahead[card] - expected) for card in discards]
        held = [card for card in self._view.hands[self._us] if card not in discards]
        return [
            not discards,
            len(discards) == 1,
            3 * feed(*discards),
            3 * feed(*discards) if len(theirs) == SETS_TO_WIN - 1 else 0.0,
            8 * sum([max(0, gift) for gift in gifts]),
            8 * sum([min(0, gift) for gift in gifts]),
            sum([max(0, self._in_swings(ahead[card] - expected)) for card in held]),
            discards.count(SPARROW),
        ]

    def _find_waits(self, hand: Cards, kept: Cards) -> dict[Card, float]:
        """The cards to come that would make a set, each with the points that it would promise."""
        ahead = self._points.ahead(kept).__getitem__
        return {
            card: max(map(ahead, keeps))
            for card, keeps in keeps_by_out(hand, self._rules).items()
            if card in self._planner.chances
        }

    def _in_swings(self, points: float) -> float:
        """Points as a share of a round's swing, capped to stay near what the estimate has seen."""
        return 3 * tanh(points / self._points.swing / 3)


def _one_of_five(number: int) -> list[float]:
    return [number == each for each in range(SETS_TO_WIN)]


def _log_odds(chance: float) -> float:
    chance = min(1.0, max(0.0, chance))
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE)) / 2
