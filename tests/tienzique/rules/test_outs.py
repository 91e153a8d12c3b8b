from itertools import combinations

import pytest

from core.rules.dice import Dice
from tienzique.card_data import STANDARD
from tienzique.rules.outs import outs
from tienzique.rules.sets import is_set


@pytest.mark.parametrize("variants", [(), ("one-colour-runs",), ("one-sparrow",)])
def test_a_hand_waits_for_just_the_cards_that_make_a_set_with_two_of_it(variants):
    rules = STANDARD.under(variants)
    for seed in range(4):
        hand = rules.in_order(
            [*Dice(seed, "hand").shuffled(rules.deck)[: 5 - seed], *"Q" * (seed // 2)]
        )
        twos = list(combinations(hand, 2))
        wanted = {c for c in rules.faces if any(is_set((c, *two), rules) for two in twos)}
        assert outs(hand, rules) == wanted, hand
