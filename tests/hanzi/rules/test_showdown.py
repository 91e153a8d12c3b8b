import pytest

from core.rules.game import House, Outcome
from hanzi.rules import effects as fx
from hanzi.rules.cards import MASTER
from tests.playing import hanzi, holding, only_cells

WIN = "1 create 母; 1 flip a1; 1 flip b1"
MISS = "1 create 母; 1 flip a1; 1 flip c1"


def showdown(master, players=2):
    return hanzi(players, "showdown", master=master)


@pytest.mark.parametrize(("cell", "tablet", "points"), [("e5", "女/p", 2), ("f5", "女/a", 0)])
def test_after_a_creation_the_master_boxes_his_tablet_and_scores_its_points(cell, tablet, points):
    table = showdown(cell).put(master_score=4).do(MISS)
    assert table.effects[-2:] == ([fx.MarkersGained(1, 1, None), fx.MasterTook(cell, tablet)])
    assert table.outcome() == Outcome((0, 0), (), House("master", MASTER, 4 + points))
    assert (cell in table.state.grid, table.state.boxed_tablets) == (False, (tablet,))


@pytest.mark.parametrize(
    ("cell", "beside"),
    [("a5", "a4 b5"), ("f5", "f4 e5"), ("f3", "f2 e3 f4"), ("c4", "c3 b4 d4 c5")],
)
def test_he_steps_to_a_cell_beside_him_never_diagonally_or_round_an_edge(cell, beside):
    table = showdown(cell).do(MISS)
    assert (table.to_move, table.moves()) == (1, {f"step {cell}" for cell in beside.split()})


def test_the_cell_he_left_is_refilled_after_his_step():
    table = showdown("f5").do(MISS).do("1 step f4")
    assert (table.state.master, table.state.grid["f5"]) == ("f4", "友/p")
    assert table.effects == ([fx.MasterMoved("f4"), fx.CellRefilled("f5"), fx.TurnBegan(2)])


def test_with_an_empty_deck_he_leaves_a_gap_and_cannot_step_into_one():
    table = only_cells(showdown("f5"), "a1 c1 f4 f5 f3").do(MISS)
    assert table.moves() == {"step f4"}
    assert table.do("1 step f4; 2 create 有; 2 flip a1; 2 flip c1").moves() == {"step f3"}


def test_he_waits_for_the_take_and_for_the_claim():
    won = showdown("f5").do(WIN)
    missed = showdown("f5").put(spare_markers=0).do(MISS)
    for table, move in [(won, "1 take 骨"), (missed, "1 claim 2")]:
        assert table.state.boxed_tablets == ()
        assert table.do(move).effects[-1:] == [fx.MasterTook("f5", "女/a")]


def test_he_moves_after_a_success_with_no_mission_to_take():
    table = showdown("f5").put(supply=(), mission_deck=()).do(WIN)
    assert table.moves() == {"step f4", "step e5"}


def test_he_moves_after_a_failure_that_earned_no_marker():
    table = showdown("f5", players=1).put(spare_markers=0, markers={1: 10}).do(MISS)
    assert table.moves() == {"step f4", "step e5"}


def test_if_his_tablet_is_won_he_takes_the_one_that_refills_its_cell():
    table = showdown("b1").do(f"{WIN}; 1 take 骨")
    assert table.effects[-1:] == [fx.MasterTook("b1", "友/a")]
    assert table.outcome() == Outcome((2, 0), (), House("master", MASTER, 0))


def test_if_his_tablet_is_won_and_not_refilled_he_takes_nothing_but_still_steps():
    table = showdown("a1").put(tablet_deck=()).do(f"{WIN}; 1 take 骨")
    assert (table.state.boxed_tablets, table.moves()) == ((), {"step a2"})


@pytest.mark.parametrize(("cell", "holder", "mission"), [("f1", 1, "手"), ("a2", 2, "有")])
def test_whoever_holds_the_mission_of_his_tablet_boxes_it_and_takes_another(cell, holder, mission):
    table = showdown(cell).do(MISS)
    assert table.effects[-1:] == [fx.MissionLost(holder, mission)]
    assert (table.to_move, table.moves()) == (holder, {"take 骨", "take 白", "take 古"})
    table.do(f"{holder} take 白")
    assert table.state.boxed_missions == (mission,)
    assert set(table.state.missions[holder]) & {mission, "白"} == {"白"}
    assert (table.to_move, table.moves("step")) == (1, table.moves())


def test_a_mission_lost_to_him_is_not_replaced_from_an_empty_supply():
    table = showdown("a2").put(supply=(), mission_deck=()).do(MISS)
    assert (table.state.missions[2], table.to_move) == (("鼻", "舌"), 1)
    assert table.moves() == {"step a1", "step b2", "step a3"}


@pytest.mark.parametrize("cell", ["a3", "a4"])
def test_the_mission_of_his_tablet_stays_in_the_supply_or_the_deck(cell):
    before, after = showdown(cell).state, showdown(cell).do(MISS).state
    assert (after.supply, after.mission_deck) == (before.supply, before.mission_deck)


def test_he_moves_after_a_pass_in_place_of_the_first_creation():
    table = showdown("f5").put(missions={1: ()}).do("1 pass")
    assert table.effects == [fx.Passed(1), fx.MasterTook("f5", "女/a")]


def test_he_moves_after_each_of_two_creations():
    table = holding(showdown("f5"), "果").do(f"1 play 果; {MISS}; 1 step e5; {MISS}; 1 step d5")
    assert (table.state.boxed_tablets, table.to_move) == (("果/a", "女/a", "女/p"), 2)


def test_he_stays_when_the_second_creation_is_declined():
    table = holding(showdown("f5"), "果").do(f"1 play 果; {MISS}; 1 step e5").do("1 pass")
    assert table.effects == [fx.Passed(1), fx.TurnBegan(2)]


def test_a_solo_player_takes_every_turn():
    assert showdown("f5", players=1).do(f"{MISS}; 1 step e5").moves("create") == {
        "create 母", "create 告", "create 手",
    }  # fmt: skip


def test_ten_points_do_not_end_a_showdown():
    table = showdown("f5").put(scores={1: 8}).do(f"{WIN}; 1 take 骨; 1 step e5")
    assert (table.to_move, table.outcome().scores, table.outcome().winners) == (2, (10, 0), ())


def test_the_game_ends_when_only_diagonal_tablets_are_near_him():
    table = only_cells(showdown("e5"), "a1 c1 d4 f4 e5").put(tablet_deck=("友/p",)).do(MISS)
    assert table.effects[-2:] == [fx.MasterTook("e5", "女/p"), fx.MasterTrapped("e5")]
    assert (table.to_move, table.outcome()) == (
        None,
        Outcome((0, 0), (), House("master", MASTER, 2)),
    )


def test_a_mission_lost_to_his_last_tablet_is_replaced_before_the_end():
    table = only_cells(showdown("f2"), "a1 c1 f2").do(MISS)
    assert table.to_move == 2
    assert table.do("2 take 骨").over


def test_with_an_empty_supply_the_end_follows_the_lost_mission_at_once():
    table = only_cells(showdown("f2"), "a1 c1 f2").put(supply=(), mission_deck=()).do(MISS)
    assert table.effects[-2:] == [fx.MissionLost(2, "舌"), fx.MasterTrapped("f2")]


@pytest.mark.parametrize(
    ("scores", "markers", "winners"),
    [
        ((6, 6, 4), (1, 2, 3), ()),
        ((8, 6, 0), (0, 5, 5), (1,)),
        ((8, 10, 8), (5, 0, 5), (2,)),
        ((8, 8, 6), (1, 2, 7), (2,)),
        ((8, 8, 8), (3, 2, 3), (1, 3)),
    ],
)
def test_of_those_above_the_master_most_points_win_then_most_markers(scores, markers, winners):
    table = only_cells(showdown("e5", players=3), "e5").put(
        master_score=4, scores=dict(enumerate(scores, 1)), markers=dict(enumerate(markers, 1))
    )
    assert table.do("1 pass").outcome() == Outcome(scores, winners, House("master", MASTER, 6))
