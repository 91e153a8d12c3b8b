from collections import Counter
from itertools import combinations
from math import comb

import pytest

from tests.playing import cards
from tienzique.card_data import STANDARD
from tienzique.rules.scoring import overused, score, total


@pytest.mark.parametrize(
    ("hand", "lines"),
    [
        ("r1 r2 r3 r4 r5", "flush 3, dare-dragon 6"),
        ("g1 g3 g5 g7 g9", "flush 3"),
        ("b1 b3 b5 b7 bD", "flush 3, words 1"),
        ("w1 w3 w5 w7 w9", "white-flush 4"),
        ("w1 w3 w5 w7 Q", ""),
        ("r1 r3 r5 r7 g9", ""),
        ("r1 g3 b5 w7 Q", "elements 4"),
        ("r1 g3 b5 w7 w9", ""),
        ("r1 g3 b5 Q Q", ""),
        ("r1 g3 Q Q Q", "king-of-sparrows 6"),
        ("Q Q Q rD gD", "king-of-sparrows 6, pair 2, words 1"),
        ("w9 g7 r5 b8 r6", "dare-dragon 6"),
        ("r6 r7 r8 r9 g1", ""),
        ("r1 r2 r3 r4 g6", ""),
        ("r1 r2 r3 r4 Q", ""),
        ("r1 r2 r3 r4 gE", "words 1"),
        ("r1 r2 r3 r5 g5", "pair 2"),
        ("r1 g1 r9 g9 r5", "pair 2, pair 2"),
        ("r1 g1 Q r5 r7", "pair 2"),
        ("r9 g9 w9 r5 r7", "three-of-a-kind 5"),
        ("r1 g1 b1 r9 g9", "pair 2, three-of-a-kind 5"),
        ("rE gE bE r2 g2", "pair 2, three-of-a-kind 5, words 1"),
        ("r1 g1 b1 w1 r2", "four-of-a-kind 10"),
        ("r7 g7 b7 w7 Q", "elements 4, four-of-a-kind 10"),
        ("rE gD r1 r3 r5", "words 3"),
        ("rE gS bW r3 r5", "words 5"),
        ("rE gS bW rD w1", "words 9"),
        ("rE gS bW rW Q", "pair 2, words 5"),
        ("rE gS bW rN w1", "all-directions 12"),
        ("rE gS bW rN rD", "all-directions 12, honors 16"),
        ("rE gS bW rN gN", "pair 2, all-directions 12, honors 16"),
        ("rE rS rW rN rD", "flush 3, all-directions 12, honors 16"),
        ("rE gE bE rD gD", "pair 2, three-of-a-kind 5, honors 16"),
    ],
)
def test_every_line_that_applies_is_listed_in_the_order_of_the_table(hand, lines):
    assert ", ".join(f"{line.id} {line.points}" for line in score(cards(hand), STANDARD)) == lines


def test_a_winning_draw_adds_one_point_last():
    patterns = score(cards("rE gS bW rN rD"), STANDARD, winning_draw=True)
    assert (patterns[-1], total(patterns)) == (("winning-draw", 1), 29)


def test_fewer_than_five_cards_score_what_they_have_earned():
    assert (score((), STANDARD), score(cards("r1 r2 r3 r4"), STANDARD)) == ((), ())
    assert score(cards("rE gE"), STANDARD) == (("pair", 2), ("words", 1))


@pytest.mark.parametrize(
    ("hand", "card"), [("r1 g1 Q Q Q", None), ("r2 r1 r1 Q Q", "r1"), ("r1 Q Q Q Q", "Q")]
)
def test_a_hand_cannot_hold_a_card_more_often_than_the_deck_does(hand, card):
    assert overused(cards(hand), STANDARD) == card


def hands_with_words(words, held):
    """The ways to hold so many cards of these words, with at least one of each."""
    return sum(
        (-1) ** absent * comb(words, absent) * comb(3 * (words - absent), held)
        for absent in range(words + 1)
    )


def times_in_all_hands():
    """By counting alone: 9 numbers of 4 cards, 5 words of 3, and 3 sparrows.

    Red, green and blue have 14 cards each, and white 9. 39 cards are not words.
    """
    short_of_honors = {
        words: sum(hands_with_words(words, held) * comb(39, 5 - held) for held in range(5))
        for words in (1, 2, 3, 4)
    }
    return {
        ("flush", 3): 3 * comb(14, 5),
        ("white-flush", 4): comb(9, 5),
        ("elements", 4): 14**3 * 9 * 3,
        ("king-of-sparrows", 6): comb(51, 2),
        ("dare-dragon", 6): 5 * 4**5,
        ("pair", 2): 9 * comb(4, 2) * comb(50, 3) + 5 * comb(3, 2) * comb(51, 3),
        ("three-of-a-kind", 5): 9 * comb(4, 3) * comb(50, 2) + 5 * comb(51, 2),
        ("four-of-a-kind", 10): 9 * 50,
        ("words", 1): comb(5, 1) * short_of_honors[1],
        ("words", 3): comb(5, 2) * short_of_honors[2],
        ("words", 5): comb(5, 3) * short_of_honors[3],
        ("words", 9): (comb(5, 4) - 1) * short_of_honors[4],
        ("all-directions", 12): hands_with_words(4, 4) * 42 + hands_with_words(4, 5),
        ("honors", 16): comb(15, 5),
    }


@pytest.mark.slow
def test_each_pattern_occurs_in_all_hands_as_often_as_counting_says():
    results = Counter(map(score, combinations(STANDARD.deck, 5)))
    times = Counter()
    for patterns, hands in results.items():
        for pattern in patterns:
            times[pattern] += hands
    assert results.total() == 3_162_510
    assert dict(times) == times_in_all_hands()
