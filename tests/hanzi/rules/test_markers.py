import pytest

from hanzi.rules import effects as fx
from hanzi.rules.grid import CELLS
from tests.playing import hanzi, holding, only_cells


def with_markers(number, *variants):
    return hanzi(2, *variants).put(markers={1: number, 2: 0}, spare_markers=10 - number)


def verbs(table):
    return {move.verb for move in table.legal()}


@pytest.mark.parametrize(
    ("held", "plain", "showdown"),
    [
        (0, set(), set()),
        (1, {"boost"}, {"boost", "send"}),
        (2, {"boost", "exchange"}, {"boost", "exchange", "send"}),
    ],
)
def test_a_marker_action_needs_its_cost(held, plain, showdown):
    assert verbs(with_markers(held)) == {"create", *plain}
    assert verbs(with_markers(held, "showdown")) == {"create", *showdown}


@pytest.mark.parametrize(("action", "cost"), [("boost", 1), ("exchange 母 骨", 2), ("send a1", 1)])
def test_one_marker_action_a_turn_is_paid_back_to_the_supply(action, cost):
    table = with_markers(6, "showdown").do(f"1 {action}")
    assert (table.state.markers[1], table.state.spare_markers) == (6 - cost, 4 + cost)
    assert (table.to_move, verbs(table)) == (1, {"create"})


@pytest.mark.parametrize("order", ["1 boost; 1 play 女", "1 play 女; 1 boost"])
def test_the_card_action_and_the_marker_action_come_in_either_order(order):
    table = holding(with_markers(5), "女果").do(order)
    assert verbs(table) == {"create"}
    assert table.do("1 create 男; 1 flip a1; 1 flip b1").to_move == 1


@pytest.mark.parametrize("cells", ["f5 a1 b1", "a1 f5 b1"])
def test_a_boost_wins_with_two_tablets_of_three_and_the_third_is_turned_back(cells):
    table = with_markers(1).do("1 boost")
    assert table.effects == [fx.Boosted(1)]
    table.do("1 create 母; " + "; ".join(f"1 flip {cell}" for cell in cells.split()))
    assert (table.outcome().scores, table.state.markers[1]) == ((2, 0), 0)
    assert (table.state.grid["f5"], table.state.face_up) == ("女/a", ())


def test_a_third_flip_is_not_made_once_the_pair_is_found():
    assert verbs(with_markers(1).do("1 boost; 1 create 母; 1 flip a1; 1 flip b1")) == {"take"}


def test_a_boost_fails_only_after_its_third_flip_even_when_two_have_missed():
    table = with_markers(1).do("1 boost; 1 create 母; 1 flip c1; 1 flip d1")
    assert (table.to_move, len(table.moves("flip"))) == (1, 28)
    table.do("1 flip a1")
    assert (table.to_move, table.state.markers[1]) == (2, 1)


def test_a_boost_lasts_one_creation_and_the_next_player_has_a_marker_action_again():
    table = with_markers(1).put(markers={2: 1})
    table.do("1 boost; 1 create 母; 1 flip c1; 1 flip d1; 1 flip e1")
    assert "boost" in table.moves()
    assert table.do("2 create 有; 2 flip a1; 2 flip b1").to_move == 1


def test_a_boost_needs_a_mission_and_three_tablets():
    assert "boost" in only_cells(with_markers(1), "a1 b1 c1").moves()
    assert "boost" not in only_cells(with_markers(1), "a1 b1").moves()
    assert with_markers(2).put(missions={1: ()}).moves() == {"pass"}


def test_an_exchange_swaps_any_mission_of_yours_with_any_in_the_supply():
    table = with_markers(2)
    deck = table.state.mission_deck
    assert table.moves("exchange") == {f"exchange {a} {b}" for a in "母告手" for b in "骨白古"}
    table.do("1 exchange 告 古")
    assert (table.state.missions[1], table.state.supply) == (tuple("母古手"), tuple("骨白告"))
    assert table.state.mission_deck == deck
    assert table.effects == [fx.MissionsSwapped(1, "告", "古", None)]


def test_an_empty_supply_allows_no_exchange():
    assert verbs(with_markers(2).put(supply=(), mission_deck=())) == {"create", "boost"}


def test_the_master_may_be_sent_to_any_other_tablet():
    table = with_markers(1, "showdown")
    assert table.moves("send") == {f"send {cell}" for cell in CELLS if cell != "f5"}
    assert only_cells(table, "a1 c3 f5").moves("send") == {"send a1", "send c3"}
    assert table.do("1 send c3").effects == [fx.MasterMoved("c3", 1)]
    assert (table.state.master, table.state.grid["f5"]) == ("c3", "女/a")
