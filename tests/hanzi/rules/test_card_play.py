import pytest

from hanzi.rules import effects as fx
from tests.playing import hanzi, holding

MISS = "1 create 母; 1 flip c1; 1 flip e1"


def asked(table):
    """Who answers, in order, when everybody allows."""
    seats = []
    while "allow" in table.moves():
        seats.append(table.to_move)
        table.do(f"{table.to_move} allow")
    return seats


def test_every_other_player_with_any_card_is_asked_clockwise_from_the_one_who_played():
    table = holding(hanzi(5), "母", "女果", "白", "", "手").do(f"{MISS}; 2 play 女")
    assert asked(table) == [3, 5, 1]
    assert (table.to_move, table.state.missions[2][-1]) == (2, "男")


def test_a_player_with_no_cancel_card_is_asked_and_can_only_allow():
    table = holding(hanzi(), "女", "果母").do("1 play 女")
    assert (table.to_move, table.moves()) == (2, {"allow"})
    assert "男" not in table.state.missions[1]
    table.do("2 allow")
    assert table.effects == ([fx.CardAllowed(2), fx.MissionFetched(1, "男", None, True)])


def test_any_cancel_card_in_the_hand_may_answer():
    table = holding(hanzi(), "女", "白果北").do("1 play 女")
    assert table.moves() == {"allow", "cancel 白", "cancel 北"}


def test_a_cancelled_card_is_boxed_with_its_cancel_and_was_the_card_action():
    table = holding(hanzi(), "女果", "白").do("1 play 女; 2 cancel 白; 1 allow")
    assert table.effects == (
        [
            fx.CardPlayed(1, "女", ()),
            fx.CancelPlayed(2, "白"),
            fx.CardAllowed(1),
            fx.CardCancelled(1, "女"),
        ]
    )
    assert table.state.boxed_tablets == ("女/a", "白/a")
    assert (table.state.hands, table.state.pending) == ({1: ("果",), 2: ()}, None)
    assert table.moves() == {"create 母", "create 告", "create 手"}


def test_a_cancel_opens_a_new_round_for_everyone_but_the_canceller():
    table = holding(hanzi(4), "女果", "母", "白古", "手").do("1 play 女; 2 allow; 3 cancel 白")
    assert asked(table) == [4, 1, 2]


def test_a_player_who_played_their_last_card_is_not_asked_about_its_cancel():
    table = holding(hanzi(), "女", "白").do("1 play 女; 2 cancel 白")
    assert (table.to_move, asked(table)) == (1, [])


@pytest.mark.parametrize("cancels", range(6))
def test_the_first_card_takes_effect_after_an_even_number_of_cancels(cancels):
    answers = ["2 cancel 白", "1 cancel 古", "2 cancel 鬼", "1 cancel 化", "2 cancel 北"]
    table = holding(hanzi(), "女古化母", "白鬼北告").do(
        "; ".join(["1 play 女", *answers[:cancels]])
    )
    assert len(asked(table)) == 1
    assert ("男" in table.state.missions[1]) is (cancels in (0, 2, 4))


@pytest.mark.parametrize("play", ["母 母 有", "手 2", "鼻 2", "果", "相", "女"])
def test_a_cancelled_card_changes_and_shows_nothing(play):
    table = holding(hanzi(), play[0], "白告").put(markers={2: 1})
    expected = holding(hanzi(), "", "告").put(
        markers={2: 1}, card_played=True, boxed_tablets=(f"{play[0]}/a", "白/a")
    )
    assert table.do(f"1 play {play}; 2 cancel 白").state == expected.state
    assert not any(map(fx.reveals, table.effects))


def test_each_turn_has_its_own_card_action():
    table = holding(hanzi(), "女", "男").do(f"1 play 女; 2 allow; {MISS}")
    assert table.moves("play") == {"play 男"}


def test_a_won_ability_tablet_is_played_on_a_later_turn():
    table = hanzi(missions="果").do("1 create 果; 1 flip c4; 1 flip d4; 1 take 舌")
    assert table.do("2 create 手; 2 flip a1; 2 flip b1").moves("play") == {"play 果"}


@pytest.mark.parametrize(
    ("targets", "named"),
    [((), (None, "", "")), (("2",), (2, "", "")), (("母", "骨"), (None, "母", "骨"))],
)
def test_a_played_card_names_its_targets(targets, named):
    assert fx.CardPlayed(1, "告", targets).play == ("告", *named)
