from itertools import combinations, product

import pytest

from tests.playing import cards, tienzique
from tienzique.card_data import STANDARD
from tienzique.rules.sets import is_set

VARIANTS = [(), ("one-colour-runs",), ("one-sparrow",), ("one-colour-runs", "one-sparrow")]


@pytest.mark.parametrize(
    ("three", "plain", "one_colour_runs", "one_sparrow"),
    [
        ("r1 g1 w1", True, True, True),
        ("rD gD bD", True, True, True),
        ("r1 r2 r3", True, True, True),
        ("w7 w8 w9", True, True, True),
        ("r1 g2 r3", True, False, True),
        ("r1 r8 r9", False, False, False),
        ("r1 r2 r9", False, False, False),
        ("r1 r2 r4", False, False, False),
        ("r1 g1 r2", False, False, False),
        ("rE rS rW", False, False, False),
        ("r8 r9 rE", False, False, False),
        ("r1 g1 Q", True, True, True),
        ("rE gE Q", True, True, True),
        ("r1 r3 Q", True, True, True),
        ("r8 g9 Q", True, False, True),
        ("r1 r4 Q", False, False, False),
        ("r1 r9 Q", False, False, False),
        ("r1 rE Q", False, False, False),
        ("rE rS Q", False, False, False),
        ("rN Q Q", True, True, False),
        ("Q Q Q", True, True, False),
    ],
)
def test_what_is_a_set(three, plain, one_colour_runs, one_sparrow):
    assert [is_set(cards(three), STANDARD.under(variants)) for variants in VARIANTS] == [
        plain, one_colour_runs, one_sparrow, one_colour_runs and one_sparrow,
    ]  # fmt: skip


@pytest.mark.parametrize("variants", VARIANTS)
def test_the_sets_are_the_triplets_and_sequences_with_any_card_replaced_by_a_sparrow(variants):
    natural = [
        [colour + rank for colour in colours]
        for ranks, palette in [("123456789", "rgbw"), ("ESWND", "rgb")]
        for rank in ranks
        for colours in combinations(palette, 3)
    ] + [
        [f"{colour}{low + step}" for step, colour in enumerate(colours)]
        for low in range(1, 8)
        for colours in product("rgbw", repeat=3)
        if len(set(colours)) == 1 or "one-colour-runs" not in variants
    ]
    expected = {
        tuple(sorted(three, key=STANDARD.deck.index))
        for real in natural
        for three in product(*[(card, "Q") for card in real])
        if three.count("Q") <= 1 or "one-sparrow" not in variants
    }
    rules = STANDARD.under(variants)
    assert {three for three in combinations(STANDARD.deck, 3) if is_set(three, rules)} == expected


def test_one_colour_runs_rules_pungs_and_chows():
    table = tienzique("r1 r2 r3 g3 bE", "r4 g4 g5 rS gN", "w9", "one-colour-runs").do("1 draw")
    assert table.moves("pung") == {f"pung r1 r2 r3 keep {kept}" for kept in ("r1", "r2", "r3")}
    chows = {f"chow g3 g4 g5 keep {kept}" for kept in ("g3", "g4", "g5")}
    assert table.do("1 discard g3").moves("chow") == chows


def test_one_sparrow_rules_pungs_and_chows():
    table = tienzique("r1 r5 rE Q Q", "g4 b5 w9 rS gN", "r9 rD", "one-sparrow")
    assert table.do("1 draw").moves("pung") == set()
    assert table.do("1 discard r9; 2 draw; 2 discard rD").moves() == {"draw"}
