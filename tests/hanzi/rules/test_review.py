"""The review of memory."""

import pytest

from core.play.review import Review
from core.rules.remarks import Grade
from tests.playing import hanzi


def remarks(table, seat=1):
    return [
        (r.number, r.seat, r.grade, str(r.played), str(r.best), str(r.reason))
        for r in Review(table, [seat]).remarks[seat]
    ]


def miss(seat, mission, *cells):
    return "; ".join([f"{seat} create {mission}", *(f"{seat} flip {cell}" for cell in cells)])


def shown_by_the_other(*cells, **deal):
    """Seat 1 holds 母告手, has flipped two cells of no use, and has watched seat 2 flip these."""
    return hanzi(**deal).do(miss(1, "母", "a5", "c5")).do(miss(2, "有", *cells))


def test_a_pair_that_another_player_showed_is_a_slip_to_miss():
    table = shown_by_the_other("d1", "c1").do(miss(1, "母", "a1", "e1"))
    assert remarks(table) == [
        (11, 1, Grade.SLIP, "create 母", "create 告", "You had seen both 告, at c1 and d1.")
    ]
    assert remarks(table, 2) == []


def test_the_cells_are_named_row_by_row():
    table = shown_by_the_other("a2", "d1", grid="母/p 母/a 手/p 告/a 手/a 有/p 告/p")
    assert remarks(table.do(miss(1, "母", "a1", "e1")))[0][5].endswith("at d1 and a2.")


def test_the_right_mission_with_the_wrong_cells_is_a_slip_too():
    table = shown_by_the_other("c1", "d1").do(miss(1, "告", "c1", "e1"))
    assert [row[2:5] for row in remarks(table)] == [(Grade.SLIP, "create 告", "create 告")]


def test_a_sure_creation_that_is_made_is_remembered():
    table = shown_by_the_other("c1", "d1").do(miss(1, "告", "c1", "d1"))
    assert [row[2:5] for row in remarks(table)] == [(Grade.RECALLED, "create 告", "create 告")]


@pytest.mark.parametrize(
    ("shown", "mission", "flips"),
    [
        (("c1", "e1"), "告", ("c1", "a2")),  # one of each
        (("c1", "e1"), "母", ("d1", "f1")),  # whole only after the creation had begun
        (("c2", "d2"), "母", ("a1", "c1")),  # the other player's mission
        (("c1", "d1"), "母", ("a1", "b1")),  # luck with another
        (("c1", "d1"), "母", ("a1",)),  # not over yet
    ],
)
def test_nothing_else_is_remarked_on(shown, mission, flips):
    assert remarks(shown_by_the_other(*shown).do(miss(1, mission, *flips))) == []


@pytest.mark.parametrize(("played", "best"), [("告", "母"), ("手", "手"), ("母", "母")])
def test_the_best_is_the_one_played_or_else_the_first_in_standard_order(played, best):
    table = hanzi(missions="手 告 母").do(miss(1, "告", "e1", "f1")).do(miss(2, "有", "a1", "b1"))
    assert remarks(table.do(miss(1, played, "a5", "c5")))[0][4] == f"create {best}"


def test_another_players_slip_is_not_ours():
    table = hanzi().do(miss(1, "母", "a2", "b2")).do(miss(2, "鼻", "a1", "b1"))
    assert remarks(table) == [] and remarks(table, 2)[0][:3] == (8, 2, Grade.SLIP)


def test_a_tablet_that_the_master_has_taken_is_no_longer_where_it_was_seen():
    table = hanzi(1, "showdown", master="a2").do(miss(1, "母", "a2", "b2") + "; 1 step a3")
    table.do(miss(1, "母", "a5", "c5") + "; 1 step a4; 1 exchange 手 有")
    assert remarks(table.do(miss(1, "有", "b2", "e5"))) == []


def test_the_evidence_is_what_still_lay_there_and_then_the_creation():
    table = shown_by_the_other("a2", "b2").do("2 take 骨").do(miss(1, "母", "c1", "d1"))
    table.do(miss(2, "鼻", "a5", "c5")).do(miss(1, "母", "a1", "e1"))
    *seen, ended = Review(table, [1]).remarks[1][0].evidence
    assert {flip.cell for flip in seen} == {"a5", "c5", "c1", "d1"}
    assert ended.flips == (("a1", "母/p"), ("e1", "手/p"))
