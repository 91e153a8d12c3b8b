"""What a reviewer is told, and what stands out among its remarks."""

from dataclasses import replace

import pytest

from core.play.match import Match
from core.play.review import Review
from core.rules.messages import Message
from core.rules.moves import move
from core.rules.remarks import Decision, Grade, Remark, grade_of, loss_of
from tests.sitting import stored
from tienzique.rules.effects import CardsDrawn

BEST, OTHER = move("best"), move("other")


def reviewed_by(reviewer, seats=(1,), **options):
    whole = stored("tienzique.log").match
    match = Match(replace(whole.game, review=reviewer), whole.setup)
    for seat, played, _ in whole.steps:
        match.play(seat, played)
    return Review(match, seats, **options)


def with_chances(*pairs):
    """A review in which decisions 10, 20 and so on had these best and played chances."""

    def remark(number, best, played):
        chances = {BEST: best, OTHER: played}
        grade = grade_of(loss_of(OTHER, chances))
        return Remark(10 * number, 1, OTHER, BEST, grade, Message("Because."), chances)

    return reviewed_by(lambda *_: (remark(n, *pair) for n, pair in enumerate(pairs, 1)))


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


def test_faults_come_costliest_first_and_only_a_sound_move_has_bad_luck():
    review = with_chances((0.9, 0.87), (0.7, 0.69), (0.5, 0.4), (0.2, 0.2), (0.1, 0.1))
    assert [(h.remark.number, h.fell_to, h.until) for h in review.highlights(1)] == [
        (30, None, 0),
        (10, None, 0),
        (20, 0.5, 29),
    ]
