"""What a reviewer is told, and what stands out among its remarks."""

from dataclasses import replace

import pytest

from core.play.match import Match
from core.play.review import Review
from core.rules.messages import Message
from core.rules.moves import move
from core.rules.remarks import Decision, Grade, Remark, grade_of, loss_of
from tests.sitting import TIENZIQUE, played_out, stored
from tienzique.rules.effects import CardsDrawn

BEST, OTHER = move("best"), move("other")


def reviewed_by(reviewer, seats=(1,), **options):
    whole = stored("tienzique.log").match
    match = Match(replace(whole.game, review=reviewer), whole.setup)
    for seat, played, _ in whole.steps:
        match.play(seat, played)
    return Review(match, seats, **options)


def with_chances(*pairs, rivals=None):
    """A review in which decisions 10, 20 and so on had these best and played chances."""

    def remark(number, best, played, kind=""):
        chances = {BEST: best, OTHER: played}
        grade = grade_of(loss_of(OTHER, chances))
        return Remark(10 * number, 1, OTHER, BEST, grade, Message("Because."), chances, kind=kind)

    def reviewer(seat, *told):
        return (remark(n, *pair) for n, pair in enumerate(pairs if seat == 1 else rivals, 1))

    return reviewed_by(reviewer, (1,) if rivals is None else (1, 2))


def test_a_reviewer_is_told_its_own_seats_decisions_and_no_secret_of_anothers():
    told = []
    match = reviewed_by(lambda seat, rules, events: told.extend(events) or [], [2]).match
    decisions = [event for event in told if isinstance(event, Decision)]
    assert [(d.number, d.played) for d in decisions] == [
        (number, step.move) for number, step in enumerate(match.steps, 1) if step.seat == 2
    ]
    assert all(
        d.played in d.legal and [*d.view.hands] == [2] and not d.view.deck for d in decisions
    )
    assert {e.seat for e in told if isinstance(e, CardsDrawn) and e.cards} == {2}


def test_progress_runs_from_nothing_to_nearly_all():
    shares = []
    reviewed_by(lambda seat, rules, events: [*events][:0], (1, 2), progress=shares.append)
    assert shares == sorted(shares) and shares[0] == 0 and 0.99 < shares[-1] < 1


@pytest.mark.parametrize(
    ("best", "played", "grade"),
    [
        (0.419, 0.4, Grade.GOOD),
        (0.3, 0.28, Grade.INACCURACY),  # as floats, a little under 0.02 apart
        (0.439, 0.4, Grade.INACCURACY),
        (0.44, 0.4, Grade.MISTAKE),
        (0.479, 0.4, Grade.MISTAKE),
        (0.48, 0.4, Grade.BLUNDER),
    ],
)
def test_grades_begin_at_two_four_and_eight_points(best, played, grade):
    assert grade_of(loss_of(OTHER, {BEST: best, OTHER: played})) is grade


def test_the_curve_has_each_decision_before_and_after_and_ends_in_the_result():
    review = with_chances((0.5, 0.4), (0.6, 0.6))
    result = float(review.match.outcome().winners == (1,))
    assert review.curve(1) == [
        *[(9, 0.5), (10, 0.4), (19, 0.6), (20, 0.6)],
        (len(review.match.steps), result),
    ]


def test_faults_come_costliest_first_and_a_sound_move_is_none_however_it_turned_out():
    review = with_chances((0.9, 0.87), (0.7, 0.69), (0.5, 0.4), (0.2, 0.2), (0.1, 0.1))
    assert [remark.number for remark in review.highlights(1)] == [30, 10]


def test_costs_are_summed_by_kind_and_apart_while_the_game_was_open():
    review = with_chances((0.9, 0.8, "a"), (0.8, 0.74, "b"), (0.2, 0.14, "b"), (0.19, 0.19, "c"))
    costs = review.costs(1)
    assert (costs.by_kind, costs.costliest) == ({"a": 0.1, "b": 0.12, "c": 0}, "b")
    assert (costs.mean, costs.open_mean) == pytest.approx((0.055, 0.06))
    assert with_chances((0.9, 0.9)).costs(1)[2:] == (0, 0)
    assert with_chances((0.9, 0.9)).costs(1).costliest is None


def test_the_verdicts_parts_come_to_the_result_and_are_opposite_for_the_two_seats():
    review = with_chances((0.5, 0.4), (0.6, 0.55), rivals=[(0.7, 0.3)])
    assert review.match.outcome().winners == (2,)
    loser, winner = review.verdict(1), review.verdict(2)
    assert (*loser, loser.luck) == (0.5, -0.15, 0.4, 0, -0.75)
    assert (*winner, winner.luck) == (0.5, -0.4, 0.15, 1, 0.75)


def test_a_verdict_takes_both_seats_and_a_finished_game():
    assert with_chances((0.5, 0.4)).verdict(1) is None
    assert Review(stored("tienzique.log").match.first(9), (1, 2)).verdict(1) is None


def test_a_head_start_is_neither_choices_nor_luck():
    match = played_out(TIENZIQUE, "Ann Bo", level="hard", rules="rounds=1 head_start.2=10")
    behind, ahead = map(Review(match, (1, 2)).verdict, (1, 2))
    assert ahead.start == pytest.approx(1 - behind.start) and ahead.start > 0.8
    assert (ahead.choices, ahead.luck) == (0, pytest.approx(ahead.result - ahead.start))


def test_another_move_is_judged_as_if_it_had_been_played():
    review = Review(stored("tienzique.log").match.first(30), [1])
    for remark in review.remarks[1]:
        assert review.instead(remark, remark.played) == remark
        assert review.instead(remark, remark.best)[2:5] == (remark.best, remark.best, Grade.GOOD)
