import pytest

from core.rules.moves import CHANCE, Pick
from hanzi.rules import effects as fx
from tests.playing import HANZI, hanzi, holding, only_cells

MISS = "1 create 母; 1 flip c1; 1 flip e1"


@pytest.mark.parametrize("card", "母告友仔")
def test_a_swap_names_a_mission_of_yours_and_one_of_any_other_player(card):
    plays = {f"play {card} {mine} {theirs}" for mine in "母告手" for theirs in "有鼻舌骨白古"}
    assert holding(hanzi(3), card).moves("play") == plays


def test_swapped_missions_change_places():
    table = holding(hanzi(3), "母").do("1 play 母 告 古")
    assert table.state.missions == {1: tuple("母古手"), 2: tuple("有鼻舌"), 3: tuple("骨白告")}
    assert table.effects == (
        [fx.CardPlayed(1, "母", ("告", "古")), fx.MissionsSwapped(1, "告", "古", 3)]
    )


@pytest.mark.parametrize("seat", [1, 2])
def test_a_swap_needs_a_mission_on_both_sides(seat):
    assert holding(hanzi(), "母").put(missions={seat: ()}).moves("play") == set()


@pytest.mark.parametrize("card", "手有爪立")
def test_a_steal_names_another_player_who_holds_a_card(card):
    table = holding(hanzi(4), card, "白", "", "果")
    assert table.moves("play") == {f"play {card} 2", f"play {card} 4"}


def test_chance_picks_the_stolen_card_from_the_hand_that_was_named():
    table = holding(hanzi(3), "手白", "母", "果女").do("1 play 手 3; 2 allow; 3 allow")
    due = HANZI.chance(table.state)
    assert (table.to_move, type(due), due) == (CHANCE, Pick, ("steal", ("果", "女")))
    table.do("* steal 女")
    assert table.state.hands == {1: ("白", "女"), 2: ("母",), 3: ("果",)}
    assert table.effects == [fx.CardStolen(1, 3, "女")]
    assert (table.to_move, table.state.pending) == (1, None)
    assert table.moves() == {"create 母", "create 告", "create 手"}


def test_stealing_an_only_card_is_still_a_move_of_chance():
    assert holding(hanzi(), "手", "果").do("1 play 手 2; 2 allow").to_move == CHANCE


def test_a_steal_from_a_hand_emptied_by_a_cancel_takes_nothing():
    table = holding(hanzi(), "手白", "古").do("1 play 手 2; 2 cancel 古").do("1 cancel 白")
    assert table.effects == [fx.CancelPlayed(1, "白"), fx.NothingToSteal(1, 2)]
    assert (table.to_move, table.state.hands) == (1, {1: (), 2: ()})


@pytest.mark.parametrize("card", "鼻舌骨耳胃")
def test_one_marker_is_stolen_from_any_other_player_who_has_one(card):
    table = holding(hanzi(4), card).put(markers={1: 1, 2: 3, 4: 1}, spare_markers=5)
    assert table.moves("play") == {f"play {card} 2", f"play {card} 4"}
    table.do(f"1 play {card} 2")
    assert (table.state.markers, table.state.spare_markers) == ({1: 2, 2: 2, 3: 0, 4: 1}, 5)
    assert table.effects[1:] == [fx.MarkersGained(1, 1, 2, by_card=True)]


@pytest.mark.parametrize("card", "白古鬼化北")
def test_a_cancel_card_is_an_answer_and_never_a_card_action(card):
    assert holding(hanzi(), card, "果").moves("play") == set()
    assert holding(hanzi(), "果", card).do("1 play 果").moves() == {"allow", f"cancel {card}"}


@pytest.mark.parametrize("card", "果甘每頁")
def test_creating_twice_gives_one_more_creation(card):
    table = holding(hanzi(), card).do(f"1 play {card}")
    assert "pass" not in table.moves()
    table.do(MISS)
    assert table.effects[-1:] == [fx.SecondCreationBegan(1)]
    assert table.moves() == {"create 母", "create 告", "create 手", "pass", "boost"}
    table.do(MISS)
    assert (table.to_move, table.state.markers[1]) == (2, 2)
    assert "pass" not in table.moves()


def test_creating_twice_needs_a_mission_and_two_tablets():
    assert only_cells(holding(hanzi(), "果"), "a1 b1").moves("play") == {"play 果"}
    assert only_cells(holding(hanzi(), "果"), "a1").moves("play") == set()
    assert holding(hanzi(), "果").put(missions={1: ()}).moves("play") == set()


def test_the_second_creation_has_its_own_marker_action_but_no_card_action():
    table = holding(hanzi(), "果甘").put(markers={1: 3})
    table.do("1 boost; 1 play 果; 1 create 母; 1 flip a1; 1 flip b1; 1 take 骨")
    assert {move.verb for move in table.legal()} == {"create", "pass", "boost", "exchange"}
    assert table.do("1 create 骨; 1 flip c1; 1 flip d1").to_move == 2


def test_a_pass_declines_the_second_creation_and_wastes_its_boost():
    table = holding(hanzi(), "果").do(f"1 play 果; {MISS}; 1 boost").do("1 pass")
    assert table.effects == [fx.Passed(1), fx.TurnBegan(2)]
    assert table.state.markers[1] == 0
    assert table.do("2 create 有; 2 flip a1; 2 flip b1").to_move == 1


def test_a_second_creation_that_has_become_impossible_is_passed():
    table = only_cells(holding(hanzi(), "果"), "a1 b1 c1")
    assert table.do("1 play 果; 1 create 母; 1 flip a1; 1 flip b1; 1 take 骨").moves() == {"pass"}


def test_a_win_in_the_first_creation_leaves_no_second():
    table = holding(hanzi(), "果").put(scores={1: 8})
    assert table.do("1 play 果; 1 create 母; 1 flip a1; 1 flip b1").over


@pytest.mark.parametrize("card", "相眉省")
def test_three_drawn_missions_may_be_kept_in_any_order(card):
    table = holding(hanzi(), card).do(f"1 play {card}")
    orders = ["鬼 果 甘", "鬼 甘 果", "果 鬼 甘", "果 甘 鬼", "甘 鬼 果", "甘 果 鬼"]
    assert (table.to_move, table.moves()) == (1, {f"keep {order}" for order in orders})
    assert table.effects[1:] == [fx.MissionsDrawn(1, 3, tuple("鬼果甘"), "鬼")]


def test_the_first_mission_named_is_kept_and_the_others_go_back_top_first():
    table = holding(hanzi(), "相").do("1 play 相").do("1 keep 果 甘 鬼")
    assert table.state.mission_deck[:4] == tuple("甘鬼相眉")
    assert table.moves() == {f"create {mission}" for mission in "母告手果"}
    assert table.effects == [fx.MissionKept(1, "果", ("甘", "鬼"))]


@pytest.mark.parametrize(
    ("deck", "keeps", "left"),
    [("省男", ["keep 男 省", "keep 省 男"], ("省",)), ("男", ["keep 男"], ())],
)
def test_a_short_mission_deck_is_drawn_whole(deck, keeps, left):
    table = holding(hanzi(), "相").put(mission_deck=tuple(deck)).do("1 play 相")
    assert table.moves() == set(keeps)
    assert table.do(f"1 {keeps[0]}").state.mission_deck == left


def test_missions_are_not_drawn_from_an_empty_deck():
    assert holding(hanzi(), "相").put(mission_deck=()).moves("play") == set()


@pytest.mark.parametrize(("card", "wanted"), [("女", "男"), ("男", "仔")])
def test_a_fetch_from_the_deck_leaves_the_rest_in_order(card, wanted):
    table = holding(hanzi(), card)
    deck = "".join(table.state.mission_deck)
    table.do(f"1 play {card}")
    assert table.state.missions[1] == ("母", "告", "手", wanted)
    assert table.state.mission_deck == tuple(deck.replace(wanted, ""))
    assert table.effects[1:] == [fx.MissionFetched(1, wanted, None, True)]


def test_a_fetch_from_the_supply_refills_it_at_once():
    table = holding(hanzi(5), "男").do("1 play 男")
    assert (table.state.supply, table.to_move) == (tuple("友爪立"), 1)
    assert table.effects[1:] == (
        [fx.MissionFetched(1, "仔", None, False), fx.MissionUncovered("立")]
    )


def test_a_player_who_loses_a_mission_to_a_fetch_takes_another_and_the_turn_goes_on():
    table = holding(hanzi(3), "女").put(missions={3: tuple("骨男")}, mission_deck=("省",))
    table.do("1 play 女")
    assert table.effects[1:] == [fx.MissionFetched(1, "男", 3, False)]
    assert (table.to_move, table.moves()) == (3, {"take 鬼", "take 果", "take 甘"})
    table.do("3 take 果")
    assert table.effects == [fx.MissionTaken(3, "果"), fx.MissionUncovered("省")]
    assert table.state.missions[3] == ("骨", "果")
    assert (table.to_move, table.moves()) == (1, {f"create {mission}" for mission in "母告手男"})


def test_a_mission_lost_to_a_fetch_is_not_replaced_from_an_empty_supply():
    table = holding(hanzi(), "女").put(missions={2: ("男",)}, supply=(), mission_deck=())
    table.do("1 play 女")
    assert (table.to_move, table.state.missions[2]) == (1, ())
    assert "create 男" in table.moves()


@pytest.mark.parametrize("place", [{"boxed_missions": ("男",)}, {"missions": {1: ("男",)}}])
def test_a_mission_that_is_boxed_or_already_yours_is_not_fetched(place):
    assert holding(hanzi(), "女男").put(**place).moves("play") == {"play 男"}
