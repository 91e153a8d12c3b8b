"""What the other player's moves give away, and the hands that they may hold."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from math import exp, log

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Seat, less, without
from tienzique.rules import effects as fx
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.sets import completions
from tienzique.rules.view import View

TRUST = 0.9
"""How surely a player who lets a card go had no set to make with it."""
KEEPS_DRAW = 0.5
"""How often a player keeps the card drawn and discards another."""
_HANDS = 2048
_ALL = (1 << _HANDS) - 1
_STEPS, _DOUBT_STEP = 16, 0.05
"""How finely the trust in a clue is told apart."""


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

    def guesses(self, view: View) -> "Guesses":
        """The hands that fit what has been seen."""
        known = self.known_cards(view)
        return Guesses(known, less(view.unseen(), known), self._unwanted, view.rules)


class Guesses:
    """Hands dealt from the unseen cards, and thinned out by the clues."""

    _COPIES = 1

    def __init__(
        self, known: Cards, others: Cards, unwanted: Mapping[Card, float], rules: Rules
    ) -> None:
        """They hold the `known` cards and some `others`, and so surely want no `unwanted` one."""
        self._told = known, others, dict(unwanted), rules
        every = (1 << _HANDS * self._COPIES) - 1
        self._holding: dict[Card, int] = defaultdict(int)
        holding_two: dict[Card, int] = defaultdict(int)
        dealt = _more_deals(len(others), rules.hand_size - len(known), self._COPIES)
        for card, hands in (*zip(others, dealt, strict=True), *((card, every) for card in known)):
            holding_two[card] |= self._holding[card] & hands
            self._holding[card] |= hands
        self._waiting_for: dict[Card, int] = defaultdict(int)
        for wanted, pairs in _pairs_by_outs(rules).items():
            hands = 0
            for a, b in pairs:
                hands |= holding_two[a] if a == b else self._holding[a] & self._holding[b]
            for card in wanted:
                self._waiting_for[card] |= hands
        self._heed(unwanted, every)

    def _heed(self, unwanted: Mapping[Card, float], every: int) -> None:
        likely = every
        for card, sure in unwanted.items():
            likely &= ~(self._waiting_for[card] & _some(round(sure * _STEPS), card))
        self._likely = likely or every

    def finer(self) -> "Guesses":
        """The same, slower and truer, for figures that a person reads."""
        return _FineGuesses(*self._told)

    def feed(self, *discards: Card) -> float:
        """The chance that these discards offer a chow."""
        hands = 0
        for card in discards:
            hands |= self._waiting_for[card] if card != SPARROW else 0
        return self._share(hands)

    def holds(self, card: Card) -> float:
        """The chance that the card is in their hand."""
        return self._share(self._holding[card])

    def _share(self, hands: int) -> float:
        return (hands & self._likely).bit_count() / self._likely.bit_count()


class _FineGuesses(Guesses):
    """More hands, and a clue makes a hand count for less, since thinning may leave very few."""

    _COPIES = 8

    def _heed(self, unwanted: Mapping[Card, float], every: int) -> None:
        by_doubt = {0: every}
        for card, sure in unwanted.items():
            doubt, waiting = round(-log(1 - sure) / _DOUBT_STEP), self._waiting_for[card]
            before, by_doubt = by_doubt, defaultdict(int)
            for so_far, hands in before.items():
                if doubted := hands & waiting:
                    by_doubt[so_far + doubt] |= doubted
                if doubted != hands:
                    by_doubt[so_far] |= hands ^ doubted
        self._weighed = [(hands, exp(-doubt * _DOUBT_STEP)) for doubt, hands in by_doubt.items()]
        self._whole = self._weight(every)

    def _weight(self, hands: int) -> float:
        return sum([(hands & some).bit_count() * weight for some, weight in self._weighed])

    def _share(self, hands: int) -> float:
        return self._weight(hands) / self._whole


@cache
def _more_deals(cards: int, each: int, copies: int) -> list[int]:
    """The deals so many times over, with the cards in other places, which is quick to make."""
    dice, first = Dice(cards, "copies"), _deals(cards, each)
    deals = zip(first, *(dice.shuffled(first) for _ in range(copies - 1)), strict=True)
    return [sum(hands << _HANDS * copy for copy, hands in enumerate(card)) for card in deals]


@cache
def _deals(cards: int, each: int) -> list[int]:
    """For each of so many cards, the hands that it is dealt to. It is the same every time."""
    dice, dealt, hand = Dice(cards, "hands"), [0] * cards, 0
    while 0 < each <= cards and hand < _HANDS:
        order = dice.shuffled(range(cards))
        for end in range(each, cards + 1, each):
            for place in order[end - each : end]:
                dealt[place] |= 1 << hand
            hand += 1
    return [hands & _ALL for hands in dealt]


@cache
def _some(steps: int, label: str) -> int:
    """So many in every `_STEPS` hands, picked by chance."""
    roll = Dice(steps, label).fraction
    return int("".join(["01"[roll() * _STEPS < steps] for _ in range(_HANDS)]), 2)


@cache
def _pairs_by_outs(rules: Rules) -> Mapping[Cards, list[Cards]]:
    pairs: dict[Cards, list[Cards]] = {}
    for two in combinations_with_replacement(rules.faces, 2):
        if wanted := completions(rules).get(two):
            pairs.setdefault(wanted, []).append(two)
    return pairs
