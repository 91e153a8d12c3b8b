from itertools import combinations

import pytest

from core.rules.dice import Dice
from tienzique.card_data import STANDARD
from tienzique.rules.sets import is_set, keeps_by_out, outs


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


def test_an_out_lets_any_card_of_any_of_its_sets_be_kept():
    assert keeps_by_out(("r1", "g2", "b4", "rE"), STANDARD) == {
        **{three: {three, "r1", "g2", "b4"} for three in ("r3", "g3", "b3", "w3")},
        "Q": {"Q", "r1", "g2", "b4"},
    }
