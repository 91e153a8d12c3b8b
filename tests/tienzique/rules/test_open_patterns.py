from collections import Counter
from itertools import combinations

import pytest

from core.rules.dice import Dice
from core.rules.moves import ROOM
from tests.playing import TIENZIQUE, cards, tienzique
from tienzique.card_data import STANDARD
from tienzique.rules import moves
from tienzique.rules.open_patterns import after_keeping, open_patterns
from tienzique.rules.scoring import score


@pytest.mark.parametrize(("held", "hands"), [(4, 300), (3, 40), (2, 2)])
def test_open_patterns_are_those_that_some_completion_scores(held, hands):
    for number in range(hands):
        dice = Dice(number, "hand")
        # Hands from a narrow stretch of the deck are the ones with patterns in reach.
        start = dice.below(len(STANDARD.deck) - 12)
        picked = dice.shuffled(
            STANDARD.deck if number % 3 == 0 else STANDARD.deck[start : start + 20]
        )
        kept, gone = tuple(picked[:held]), tuple(picked[held : held + 4])
        spare = list((Counter(STANDARD.deck) - Counter(kept + gone)).elements())
        possible = {
            p.id for more in combinations(spare, 5 - held) for p in score(kept + more, STANDARD)
        }
        assert set(open_patterns(kept, STANDARD, gone)) == possible, (kept, gone)


def test_a_run_may_still_be_finished_at_either_end_of_the_range():
    assert "dare-dragon" in open_patterns(("g2", "b3", "w5"), STANDARD, ("r6", "g6", "b6", "w6"))
    assert "dare-dragon" in open_patterns(("g5", "b7", "w8"), STANDARD, ("r4", "g4", "b4", "w4"))


@pytest.mark.parametrize(
    ("kept", "verb", "winning_draw"),
    [("w1 w2 w3 w4", "pung", True), ("w1 w2 w3 w4", "chow", False), ("w1 w2 w3", "pung", False)],
)
def test_a_set_adds_its_kept_card_and_only_a_fifth_pung_is_a_winning_draw(kept, verb, winning_draw):
    view = tienzique().put(score_cards={1: cards(kept)}).view(ROOM)
    keeping = TIENZIQUE.notation.parse(f"{verb} r1 r2 r3 keep r2")
    assert after_keeping(view, moves.read(keeping)) == (cards(f"{kept} r2"), winning_draw)
