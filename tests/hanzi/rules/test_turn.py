import pytest

from core.rules.game import Outcome
from hanzi.rules import effects as fx
from hanzi.rules.grid import CELLS
from tests.playing import hanzi, holding, only_cells

WIN = "1 create 母; 1 flip a1; 1 flip b1"
MISS = "1 create 母; 1 flip a1; 1 flip c1"


def test_any_tablet_may_be_flipped_but_none_twice():
    table = hanzi().do("1 create 告")
    assert table.effects == [fx.MissionChosen(1, "告")]
    assert table.moves() == {f"flip {cell}" for cell in CELLS}
    table.do("1 flip c1")
    assert table.effects == [fx.TabletFlipped(1, "c1", "告/p")]
    assert table.moves() == {f"flip {cell}" for cell in CELLS if cell != "c1"}


def test_success_scores_the_point_tablet_takes_the_other_and_boxes_the_mission():
    table = hanzi().do(WIN)
    state = table.state
    assert table.outcome() == Outcome((2, 0))
    assert (state.hands, state.markers) == ({1: ("母",), 2: ()}, {1: 0, 2: 0})
    assert (state.missions[1], state.boxed_missions) == (("告", "手"), ("母",))
    assert (table.to_move, table.moves()) == (1, {"take 骨", "take 白", "take 古"})


def test_won_tablets_and_boxed_missions_pile_up():
    state = hanzi().do(f"{WIN}; 1 take 骨; 2 create 有; 2 flip a2; 2 flip b2").state
    assert (state.won, state.boxed_missions) == ({1: ("母",), 2: ("有",)}, ("母", "有"))


@pytest.mark.parametrize(("first", "second"), [("b1", "a2"), ("a2", "b1")])
def test_gaps_are_refilled_in_reading_order_however_they_were_flipped(first, second):
    table = hanzi(grid="告/p 母/p 告/a 手/p 手/a 有/p 母/a")
    faces = {"b1": "母/p", "a2": "母/a"}
    table.do(f"1 create 母; 1 flip {first}").do(f"1 flip {second}")
    assert (table.state.grid["b1"], table.state.grid["a2"]) == ("友/p", "友/a")
    assert table.effects == (
        [
            fx.TabletFlipped(1, second, faces[second]),
            fx.CreationEnded(1, "母", ((first, faces[first]), (second, faces[second])), True),
            fx.CellRefilled("b1"),
            fx.CellRefilled("a2"),
        ]
    )


@pytest.mark.parametrize(("deck", "filled"), [((), []), (("男/a",), ["a1"])])
def test_gaps_are_refilled_only_as_far_as_the_deck_goes(deck, filled):
    table = hanzi().put(tablet_deck=deck).do("1 create 母; 1 flip b1; 1 flip a1")
    assert [cell for cell in ("a1", "b1") if cell in table.state.grid] == filled
    assert table.state.tablet_deck == ()
    assert "flip b1" not in table.do("1 take 骨; 2 create 有").moves()


def test_taking_a_mission_refills_the_supply_and_ends_the_turn():
    table = hanzi().do(WIN).do("1 take 白")
    assert table.state.missions[1] == ("告", "手", "白")
    assert table.state.supply == ("骨", "古", "鬼")
    assert table.effects == ([fx.MissionTaken(1, "白"), fx.MissionUncovered("鬼"), fx.TurnBegan(2)])


def test_the_last_mission_in_the_supply_is_still_taken_by_a_move():
    table = hanzi().put(supply=("骨",), mission_deck=()).do(WIN)
    assert table.moves() == {"take 骨"}
    assert table.do("1 take 骨").state.supply == ()


def test_with_an_empty_supply_a_player_is_left_with_fewer_missions():
    table = hanzi().put(supply=(), mission_deck=()).do(WIN)
    assert (table.to_move, table.state.missions[1]) == (2, ("告", "手"))


def test_an_extra_mission_is_kept_up():
    table = holding(hanzi(), "女").do(f"1 play 女; {WIN}; 1 take 骨")
    assert table.state.missions[1] == ("告", "手", "男", "骨")


@pytest.mark.parametrize(("score", "over"), [(6, False), (8, True)])
def test_ten_points_end_the_game(score, over):
    assert hanzi().put(scores={1: score}).do(WIN).over is over


def test_the_winner_neither_refills_the_grid_nor_takes_a_mission():
    table = hanzi().put(scores={1: 8, 2: 8}).do(f"{MISS}; 2 create 有; 2 flip a2; 2 flip b2")
    assert (table.to_move, table.moves(), table.outcome()) == (None, set(), Outcome((8, 10), (2,)))
    assert (len(table.state.grid), len(table.state.tablet_deck)) == (28, 24)


def test_a_miss_on_the_first_flip_does_not_spare_the_second():
    table = hanzi().do("1 create 母; 1 flip f5")
    assert (table.to_move, len(table.moves("flip")), table.state.markers[1]) == (1, 29, 0)


def test_failure_turns_the_tablets_back_and_gives_a_marker():
    table = hanzi()
    grid = table.state.grid
    table.do("1 create 母; 1 flip a1").do("1 flip c1")
    assert table.effects == (
        [
            fx.TabletFlipped(1, "c1", "告/p"),
            fx.CreationEnded(1, "母", (("a1", "母/p"), ("c1", "告/p")), False),
            fx.MarkersGained(1, 1, None),
            fx.TurnBegan(2),
        ]
    )
    assert (table.state.markers, table.state.spare_markers) == ({1: 1, 2: 0}, 9)
    assert (table.state.grid, table.state.missions[1]) == (grid, ("母", "告", "手"))
    assert len(table.do("2 create 有").moves()) == 30


def test_the_pair_of_a_mission_that_was_not_chosen_is_a_failure():
    table = hanzi().do("1 create 母; 1 flip c1; 1 flip d1")
    assert (table.outcome().scores, table.state.markers[1]) == ((0, 0), 1)


def test_the_last_spare_marker_is_taken_before_any_is_claimed():
    table = hanzi().put(spare_markers=1, markers={1: 4, 2: 5}).do(MISS)
    assert (table.to_move, table.state.markers, table.state.spare_markers) == (2, {1: 5, 2: 5}, 0)


@pytest.mark.parametrize(
    ("markers", "claims"),
    [
        ((0, 3, 4, 3), {"claim 3"}),
        ((0, 4, 2, 4), {"claim 2", "claim 4"}),
        ((9, 0, 0, 1), {"claim 4"}),
        ((4, 2, 2, 2), {"claim 2", "claim 3", "claim 4"}),
    ],
)
def test_with_no_spare_marker_one_is_claimed_from_another_who_has_the_most(markers, claims):
    table = hanzi(4).put(spare_markers=0, markers=dict(enumerate(markers, 1))).do(MISS)
    assert (table.to_move, table.moves()) == (1, claims)


def test_a_claim_moves_one_marker_and_ends_the_turn():
    table = hanzi(3).put(spare_markers=0, markers={1: 2, 2: 4, 3: 4}).do(MISS).do("1 claim 3")
    assert (table.state.markers, table.state.spare_markers) == ({1: 3, 2: 4, 3: 3}, 0)
    assert table.effects == [fx.MarkersGained(1, 1, 3), fx.TurnBegan(2)]


def test_a_player_who_has_every_marker_gets_nothing_for_a_failure():
    table = hanzi().put(spare_markers=0, markers={1: 10}).do(MISS)
    assert (table.to_move, table.state.markers) == (2, {1: 10, 2: 0})


def test_turns_go_round_the_table():
    table, order = hanzi(5), []
    for mission in "母有骨鬼相母":
        order.append(seat := table.to_move)
        table.do(f"{seat} create {mission}; {seat} flip c1; {seat} flip e1")
    assert order == [1, 2, 3, 4, 5, 1]


def test_a_player_with_no_mission_passes_and_gets_no_marker():
    table = hanzi().put(missions={1: ()})
    assert table.moves() == {"pass"}
    assert table.do("1 pass").effects == [fx.Passed(1), fx.TurnBegan(2)]
    assert table.state.markers == {1: 0, 2: 0}


@pytest.mark.parametrize(("cells", "passes"), [("", True), ("a1", True), ("a1 f5", False)])
def test_a_player_passes_only_when_fewer_than_two_tablets_are_left(cells, passes):
    creations = {"create 母", "create 告", "create 手"}
    assert only_cells(hanzi(), cells).moves() == ({"pass"} if passes else creations)


def test_card_and_marker_actions_may_come_before_a_pass():
    table = holding(only_cells(hanzi(), "a1"), "鼻").put(markers={1: 1, 2: 1})
    assert table.do("1 play 鼻 2; 1 exchange 母 骨").moves() == {"pass"}


def test_a_player_who_gains_a_first_mission_can_no_longer_pass():
    table = holding(hanzi().put(missions={1: ()}), "女")
    assert table.moves() == {"pass", "play 女"}
    assert table.do("1 play 女").moves() == {"create 男"}
