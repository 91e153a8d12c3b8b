"""What each move is worth, looking as far as our next set.

A worth is our chance of taking the round, times what that adds to our chance of the match.
A set is judged by where it leaves us, and any other move by the sets that it waits for.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from core.rules.moves import Move, less
from tienzique.bots.counting import chances, ease, in_play, left_after
from tienzique.bots.opponent import Opponent
from tienzique.bots.stakes import Race, Stakes
from tienzique.rules.cards import SETS_TO_WIN, SPARROW, Card, Cards
from tienzique.rules.moves import Discard, MakeSet, read
from tienzique.rules.phase import opponent
from tienzique.rules.sets import completions, outs, sets_in
from tienzique.rules.view import View

LOOKS = 2
"""The cards that a turn shows us: the other player's discard, and a draw."""
REFILL_OUTS = 0.18
"""The share of the cards to come that a refill adds to a hand's outs."""
TURNS_A_SPARROW_SAVES = 1.3
LONG_SHOT = 0.02
"""The chance that a card gets into a set for which the hand has no start yet."""
PATIENCE = 0.9
"""What each reshuffle leaves of the will to wait: the card wanted may never be let go."""


class Option(NamedTuple):
    """A legal move, weighed."""

    move: Move
    promise: float
    """Its worth if its discards were as risky as any."""
    safety: float
    """Above 1 if its discards are less likely than most to feed a chow."""

    @property
    def worth(self) -> float:
        """The figure that moves are compared by."""
        return self.promise * self.safety


class _Offer(NamedTuple):
    """A set that the next card may bring."""

    worth: float
    chance: float


class Planner:
    """Weighs the moves of one decision."""

    def __init__(self, view: View, other: Opponent) -> None:
        self._view, self._rules, self._hand = view, view.rules, view.hands[view.active]
        self._need = SETS_TO_WIN - len(view.score_cards[view.active])
        they_need = SETS_TO_WIN - len(view.score_cards[opponent(view.active)])
        self.race = Race(self._need, they_need)
        self._patience = PATIENCE ** len(other.reshuffles)
        self.chances = chances(view, other.known_cards(view))
        self.stakes = Stakes(view, self.chances)
        self.guesses = other.guesses(view)
        # The same few cards come up again and again among the sets that might be made.
        self._safety = cache(self._find_safety)
        self._keeping = cache(self._find_keeping)
        self._odds_after_set = cache(self._find_odds_after_set)

    def chance(self, worth: float) -> float:
        """The rough chance of winning the game that a worth comes to."""
        return min(1.0, max(0.0, self.stakes.if_they_take_it + worth))

    def weigh(self, move: Move) -> Option:
        """What a legal move promises, and how safe its discards are."""
        hand = left_after(move, self._hand)
        match read(move):
            case Discard(card):
                return Option(
                    move, self._waiting(self._offers(hand)), self._safety(self._need, card)
                )
            case MakeSet() as made:
                safety = self._safety(self._need - 1, *made.discards)
                return Option(move, self._keeping(made.kept, hand, not made.taken), safety)
        return Option(move, self._drawing(self._offers(hand)), 1.0)

    def _drawing(self, offers: list[_Offer]) -> float:
        """The card drawn brings a set that beats waiting, or else we wait."""
        waiting = self._waiting(offers)
        gain = sum(chance * (worth - waiting) for worth, chance in offers if worth > waiting)
        return waiting + gain / max(1.0, sum(offer.chance for offer in offers))

    def _waiting(self, offers: list[_Offer]) -> float:
        """The worth of ending the turn, and holding out for the sets that repay the wait."""
        delay = self.race.delay(self._need) * self._patience
        waiting, next_turn, share, none_come = self._last_hope(), 0.0, 0.0, 1.0
        for worth, chance in sorted(offers, reverse=True):
            if worth <= waiting:
                break
            share += chance
            still_none = max(0.0, 1 - share) ** LOOKS
            next_turn += worth * (none_come - still_none)
            none_come = still_none
            # If none comes we face the same wait again, a turn later.
            waiting = max(waiting, delay * next_turn / (1 - delay * none_come))
        return waiting

    def _last_hope(self) -> float:
        """The worth of waiting for a far-off winning card, which beats going out a loser."""
        if self._need > 1:
            return 0.0
        return LONG_SHOT**2 * max(self._keeping(card, (), True) for card in in_play(self._view))

    def _offers(self, hand: Cards) -> list[_Offer]:
        ready = [self._best_keep(cards, less(hand, cards)) for cards in sets_in(hand, self._rules)]
        best = dict.fromkeys(self.chances, max(ready, default=0.0))
        table = completions(self._rules)
        for two in combinations(hand, 2):
            rest = less(hand, two)
            for card in table.get(two, ()):
                if card in best:
                    best[card] = max(best[card], self._best_keep((card, *two), rest))
        easy = ease(self._rules)
        return [
            *(_Offer(worth, self.chances[card]) for card, worth in best.items() if worth > 0),
            *(_Offer(self._keeping(card, (), True), LONG_SHOT * easy[card]) for card in hand),
        ]

    def _best_keep(self, cards: Cards, rest: Cards) -> float:
        a, b, c = cards
        keeping, safety, need = self._keeping, self._safety, self._need - 1
        return max(
            keeping(a, rest, True) * safety(need, b, c),
            keeping(b, rest, True) * safety(need, a, c),
            keeping(c, rest, True) * safety(need, a, b),
        )

    def _find_keeping(self, card: Card, rest: Cards, by_pung: bool) -> float:
        if self._need == 1:
            return self.stakes.of_going_out(card, by_pung)
        return self.stakes.of_keeping(card, rest) * self._odds_after_set(rest)

    def _find_odds_after_set(self, rest: Cards) -> float:
        """Of taking the round, with `rest` left in hand. Nothing left counts as a usual hand."""
        race, need = self.race, self._need - 1
        if not rest:
            return race.odds(need)
        # The pace counts a sparrow toward the next set, but it may also be saved for a later one.
        turns_saved = TURNS_A_SPARROW_SAVES * min(rest.count(SPARROW), need - 1)
        head_start = race.head_start(need, self._pace(rest)) / race.delay(need) ** turns_saved
        return race.odds(need) * float(head_start)

    def _pace(self, rest: Cards) -> float:
        if sets_in(rest, self._rules):
            return 1.0
        wanted = outs(rest, self._rules)
        useless = sum(chance for card, chance in self.chances.items() if card not in wanted)
        return 1 - (useless * (1 - REFILL_OUTS)) ** LOOKS

    def _find_safety(self, need: int, *discards: Card) -> float:
        if not need:
            return 1.0
        return self.race.safety(need, self.guesses.feed(*discards))
