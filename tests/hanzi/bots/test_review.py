"""The review of memory."""

import pytest

from core.play.computer import hint
from core.play.review import Review
from core.rules.remarks import MATCHES, Grade
from tests.playing import hanzi
from tests.sitting import HANZI, played_out


def remarks(table, seat=1, grades=(Grade.SLIP, Grade.RECALLED)):
    return [
        (r.number, r.seat, r.grade, str(r.played), str(r.best), str(r.reason))
        for r in Review(table, [seat]).remarks[seat]
        if r.grade in grades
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
def test_nothing_else_is_a_slip_or_remembered(shown, mission, flips):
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
    *seen, ended = Review(table, [1]).remarks[1][-1].evidence
    assert {flip.cell for flip in seen} == {"a5", "c5", "c1", "d1"}
    assert ended.flips == (("a1", "母/p"), ("e1", "手/p"))


@pytest.mark.parametrize(
    ("shown", "variants", "grade", "told"),
    [
        (("c1", "d1"), (), Grade.RECALLED, "You had seen both 告, at c1 and d1."),
        (("d1", "e5"), (), Grade.HALF_RECALLED, "seen one 告, at d1, and found the other at c1."),
        (("d5", "e5"), (), Grade.LUCKY, "Neither 告 had been seen"),
        (("d5", "e5"), ("ancient-fronts",), Grade.READ, "Neither 告 had been seen"),
    ],
)
def test_a_match_goes_by_how_many_of_its_tablets_had_been_seen(shown, variants, grade, told):
    table = hanzi(2, *variants).do(miss(1, "母", "a5", "c5")).do(miss(2, "有", *shown))
    ((*_, given, _, _, reason),) = remarks(table.do(miss(1, "告", "d1", "c1")), 1, MATCHES)
    assert given is grade and told in reason


@pytest.mark.parametrize(
    ("shown", "flips", "gifts"),
    [
        (("a2", "e5"), ("b2", "d5"), ["flip b2"]),
        (("d5", "e5"), ("a2", "b2"), ["flip b2"]),
        (("a2", "b2"), ("a2", "d5"), []),  # it was known already
        (("c1", "e5"), ("d1", "d5"), []),  # the flipper's own mission
    ],
)
def test_a_flip_that_first_shows_a_rivals_whole_pair_is_a_gift(shown, flips, gifts):
    table = hanzi().do(miss(1, "母", "a5", "c5")).do(miss(2, "鼻", *shown))
    assert [row[3] for row in remarks(table.do(miss(1, "母", *flips)), 1, [Grade.GIFT])] == gifts


def games():
    for seed, players in enumerate(["Ann Bo"] * 6 + ["Ann Bo Cy"] * 3):
        yield played_out(HANZI, players, seed=seed, level=("easy", "random", "hard")[seed % 3])


def won_by_playing(match, remark):
    """Does the pair fall to the better move, if nobody cancels and the tablets are remembered?"""
    trial, prize = match.first(remark.number - 1), remark.prize
    cells = [e.cell for e in remark.evidence if getattr(e, "tablet", "")[:1] == prize]
    trial.play(remark.seat, remark.best)
    while trial.legal()[0].verb in ("allow", "take", "keep"):
        wanted = [move for move in trial.legal() if move.args[:1] == (prize,)]
        trial.play(trial.to_move, (wanted or trial.legal())[0])
    for text in (f"create {prize}", *(f"flip {cell}" for cell in cells)):
        trial.play(remark.seat, trial.game.notation.parse(text))
    return prize in trial.state.won[remark.seat]


def test_in_whole_games_every_match_is_told_and_a_missed_pair_could_have_been_won():
    verbs = set()
    for match in games():
        for seat, own in Review(match, match.setup.seats).remarks.items():
            assert tuple(r.prize for r in own if r.grade in MATCHES) == match.state.won[seat]
            for missed in (remark for remark in own if remark.grade is Grade.MISSED):
                assert won_by_playing(match, missed)
                verbs.add(missed.best.verb)
    assert verbs == {"exchange", "play"}


def test_a_pair_is_held_back_only_where_hard_would_not_create_it():
    held_back = 0
    for seed in range(12):
        match = played_out(HANZI, "Ann Bo", seed=seed, level="hard")
        for own in Review(match, (1, 2)).remarks.values():
            assert Grade.SLIP not in {remark.grade for remark in own}
            for remark in (remark for remark in own if remark.grade is Grade.HELD_BACK):
                assert hint(match.first(remark.number - 1), "hard", 0).move != remark.best
                held_back += 1
    assert held_back
