from collections import Counter
from itertools import combinations

import pytest

from core.rules.dice import Dice
from core.rules.moves import ROOM
from tests.playing import TIENZIQUE, cards, tienzique
from tests.sitting import LOGS, stored
from tienzique.card_data import STANDARD
from tienzique.rules import moves
from tienzique.rules.effects import RoundWon
from tienzique.rules.open_patterns import after_keeping, open_patterns, outcome_after
from tienzique.rules.scoring import score


def paid(cards):
    points = Counter()
    for pattern in score(cards, STANDARD):
        points[pattern.id] += pattern.points
    return points


def openings(kept, gone=""):
    return {way.pattern: way for way in open_patterns(cards(kept), STANDARD, cards(gone))}


@pytest.mark.parametrize(("held", "hands"), [(4, 300), (3, 40), (2, 2)])
def test_each_opening_is_the_shortest_way_that_a_search_of_every_completion_finds(held, hands):
    for number in range(hands):
        dice = Dice(number, "hand")
        # Hands from a narrow stretch of the deck are the ones with patterns in reach.
        start = dice.below(len(STANDARD.deck) - 12)
        picked = dice.shuffled(
            STANDARD.deck if number % 3 == 0 else STANDARD.deck[start : start + 20]
        )
        kept, gone = tuple(picked[:held]), tuple(picked[held : held + 4])
        spare = list((Counter(STANDARD.deck) - Counter(kept + gone)).elements())
        earned, shortest = paid(kept), {}
        for needed in range(1, 6 - held):
            for more in combinations(spare, needed):
                for pattern in paid(kept + more) - earned:
                    if shortest.setdefault(pattern, (needed, set()))[0] == needed:
                        shortest[pattern][1].update(more)
        found = open_patterns(kept, STANDARD, gone)
        assert {w.pattern: (w.needed, set(w.wanted)) for w in found} == shortest, (kept, gone)


def test_a_pattern_that_is_earned_may_still_grow():
    found = openings("w3 rD r7 b3", "r3")
    assert found["words"][1:4] == (3, 1, 1) and found["pair"][1:4] == (4, 2, 1)
    assert found["pair"].wanted == cards("g7 b7 w7 gD bD")
    assert found["three-of-a-kind"][:5] == ("three-of-a-kind", 5, 0, 1, ("g3",))
    assert list(found) == ["words", "pair", "three-of-a-kind"]


def test_a_likely_pattern_comes_before_a_rich_but_remote_one():
    found = openings("r1 r5 r9")
    assert list(found) == ["pair", "words", "flush", "three-of-a-kind"]
    assert [way.ways for way in found.values()] == [9, 15, 55, 9]


def test_every_spare_sparrow_is_wanted():
    assert openings("Q r1")["king-of-sparrows"].wanted == ("Q", "Q")


@pytest.mark.parametrize("name", [name for name in LOGS if name.startswith("tienzique")])
def test_the_outcome_foreseen_for_a_set_is_the_one_that_follows(name):
    whole, foreseen = stored(name).match, []
    for made, step in enumerate(whole.steps):
        if isinstance(parts := moves.read(step.move), moves.MakeSet):
            outcome = outcome_after(whole.first(made).view(ROOM), parts)
            after = whole.first(made + 1)
            assert outcome == (after.outcome() if isinstance(step.effects[-1], RoundWon) else None)
            foreseen += filter(None, [outcome])
    assert [bool(outcome.winners) for outcome in foreseen] == [False, False, False, True]


def test_a_run_may_still_be_finished_at_either_end_of_the_range():
    assert "dare-dragon" in openings("g2 b3 w5", "r6 g6 b6 w6")
    assert "dare-dragon" in openings("g5 b7 w8", "r4 g4 b4 w4")


@pytest.mark.parametrize(
    ("kept", "verb", "winning_draw"),
    [("w1 w2 w3 w4", "pung", True), ("w1 w2 w3 w4", "chow", False), ("w1 w2 w3", "pung", False)],
)
def test_a_set_adds_its_kept_card_and_only_a_fifth_pung_is_a_winning_draw(kept, verb, winning_draw):
    view = tienzique().put(score_cards={1: cards(kept)}).view(ROOM)
    keeping = TIENZIQUE.notation.parse(f"{verb} r1 r2 r3 keep r2")
    assert after_keeping(view, moves.read(keeping)) == (cards(f"{kept} r2"), winning_draw)
