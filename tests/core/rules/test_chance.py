import pytest

from core.rules.dice import completed, roll
from core.rules.errors import IllegalMove
from core.rules.moves import Pick, Shuffle, move

SHUFFLE = Shuffle("deck", ("a", "b", "Q", "Q"))
PICK = Pick("steal", ("a", "b", "c"))
LETTERS = tuple("abcdefghijkl")


@pytest.mark.parametrize(
    ("listed", "whole"), [("", "abQQ"), ("b", "baQQ"), ("Q", "QabQ"), ("QbQa", "QbQa")]
)
def test_the_cards_left_out_of_a_shuffle_follow_in_standard_order(listed, whole):
    assert completed(SHUFFLE, move("deck", *listed)) == move("deck", *whole)


def test_a_pick_names_one_of_its_cards():
    assert completed(PICK, move("steal", "c")) == move("steal", "c")


@pytest.mark.parametrize(
    ("due", "logged", "cause"),
    [
        (SHUFFLE, "steal a", "Chance must play '* deck' here, not '* steal'."),
        (SHUFFLE, "deck a x", "x is not in this shuffle. Still to place: b Q Q"),
        (SHUFFLE, "deck Q Q Q", "Q is listed too often. Still to place: a b"),
        (SHUFFLE, "deck a b Q Q a", "a is listed too often. Every card has its place."),
        (PICK, "steal", "'* steal' names one of a, b or c."),
        (PICK, "steal a b", "'* steal' names one of a, b or c."),
        (PICK, "steal x", "'* steal' names one of a, b or c."),
    ],
)
def test_an_impossible_outcome_is_refused(due, logged, cause):
    with pytest.raises(IllegalMove) as refused:
        completed(due, move(*logged.split()))
    assert str(refused.value) == cause


def test_a_labelled_shuffle_depends_on_the_seed_and_label_alone():
    due = Shuffle("deck", LETTERS, "deal 2")
    assert roll(due, 0, 5) == roll(due, 0, 90)
    assert roll(due, 0, 5) not in (roll(due, 1, 5), roll(due._replace(label="deal 3"), 0, 5))


@pytest.mark.parametrize("due", [Shuffle("deck", LETTERS), Pick("steal", LETTERS)])
def test_any_other_roll_is_fresh_for_each_move_and_each_seed(due):
    by_move, by_seed = {roll(due, 0, n) for n in range(99)}, {roll(due, n, 0) for n in range(99)}
    for rolls in (by_move, by_seed):
        assert {rolled.args[0] for rolled in rolls} == set(LETTERS)
        assert all(completed(due, rolled) == rolled for rolled in rolls)
