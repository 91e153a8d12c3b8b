"""The hands that the other player may hold, thousands at a time.

A whole number stands for a group of imagined hands, one bit for each. So `a & b` are the hands
in both groups, and one operation asks a question of them all.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement

from core.rules.dice import Dice
from tienzique.rules.cards import SPARROW, Card, Cards
from tienzique.rules.outs import completions
from tienzique.rules.params import Rules

_HANDS = 2048
_ALL = (1 << _HANDS) - 1
_STEPS = 16
"""How finely the trust in a clue is told apart."""


class Guesses:
    """Hands dealt from the unseen cards, and thinned out by the clues."""

    def __init__(
        self, known: Cards, others: Cards, unwanted: Mapping[Card, float], rules: Rules
    ) -> None:
        """They hold the `known` cards and some `others`, and so surely want no `unwanted` one."""
        self._holding: dict[Card, int] = defaultdict(int)
        holding_two: dict[Card, int] = defaultdict(int)
        dealt = _deals(len(others), rules.hand_size - len(known))
        for card, hands in (*zip(others, dealt, strict=True), *((card, _ALL) for card in known)):
            holding_two[card] |= self._holding[card] & hands
            self._holding[card] |= hands
        self._waiting_for: dict[Card, int] = defaultdict(int)
        for wanted, pairs in _pairs_by_outs(rules).items():
            hands = 0
            for a, b in pairs:
                hands |= holding_two[a] if a == b else self._holding[a] & self._holding[b]
            for card in wanted:
                self._waiting_for[card] |= hands
        likely = _ALL
        for card, sure in unwanted.items():
            likely &= ~(self._waiting_for[card] & _some(round(sure * _STEPS), card))
        self._likely = likely or _ALL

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
