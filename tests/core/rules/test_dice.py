from collections import Counter

from core.play.match import fresh_seed
from core.rules.dice import Dice


def test_a_seed_and_a_label_give_the_rolls_they_always_gave():
    dice = Dice(0, "deal 1")
    assert [dice.below(100) for _ in range(5)] == [84, 25, 82, 43, 54]
    assert "".join(Dice(1, "x").shuffled("abcdefgh")) == "echgfadb"
    assert Dice(-5, "x").pick("abcdefgh") == "d"
    assert Dice(2**48, "母").fraction() == 0.5183377115151657


def test_other_seeds_and_labels_give_other_rolls():
    pairs = [(0, "a"), (1, "a"), (-1, "a"), (0, "b"), (1, "1"), (11, "")]
    assert len({Dice(seed, label).fraction() for seed, label in pairs}) == len(pairs)


def test_every_order_is_about_as_likely_as_any_other():
    dice = Dice(3, "fair")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(920 < times < 1080 for times in orders.values())


def test_shuffling_leaves_the_original_alone_and_copes_with_nothing():
    items = list(range(9))
    assert Dice(0, "").shuffled(items) != items == list(range(9))
    assert Dice(0, "").shuffled([]) == []


def test_fresh_seeds_differ():
    assert len({fresh_seed() for _ in range(5)}) == 5
