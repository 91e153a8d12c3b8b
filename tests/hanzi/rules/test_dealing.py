import pytest

from core.rules.errors import SetupError
from core.rules.game import House, Outcome
from core.rules.moves import CHANCE, Pick
from hanzi.rules import effects as fx
from hanzi.rules.cards import MASTER
from hanzi.rules.grid import BESIDE, CELLS, distance, position
from tests.playing import HANZI, Table, hanzi

AGE_1, AGE_2 = "母告手有鼻舌骨白古鬼果甘相眉女", "友仔爪立耳胃化北每頁省男"


def tablets(characters):
    return tuple(f"{character}/{side}" for character in characters for side in "pa")


def test_cells_are_read_row_by_row():
    assert CELLS[:8] == ("a1", "b1", "c1", "d1", "e1", "f1", "a2", "b2")
    assert (len(CELLS), CELLS[-1]) == (30, "f5")


def test_distance_counts_steps_that_are_not_diagonal():
    assert (position("a1"), position("f5"), position("c2")) == ((0, 0), (5, 4), (2, 1))
    assert (distance("a1", "f5"), distance("d2", "b3"), distance("c3", "c3")) == (9, 3, 0)
    assert BESIDE["f1"] == ("e1", "f2")


@pytest.mark.parametrize(
    ("variants", "allowed"),
    [((), [2, 3, 4, 5]), (("ancient-fronts",), [2, 3, 4, 5]), (("showdown",), [1, 2, 3, 4])],
)
def test_how_many_may_play(variants, allowed):
    assert list(HANZI.counts_under(variants)) == allowed
    for players in (allowed[0] - 1, allowed[-1] + 1):
        with pytest.raises(SetupError):
            HANZI.new_setup(["Ann"] * players, variants)


def test_four_shuffles_set_the_table_each_from_standard_order():
    table = Table(HANZI)
    for verb, cards in [
        ("grid", tablets(AGE_1)),
        ("tablets", tablets(AGE_2)),
        ("missions1", tuple(AGE_1)),
        ("missions2", tuple(AGE_2)),
    ]:
        assert (table.to_move, table.moves()) == (CHANCE, set())
        assert HANZI.chance(table.state)[:2] == (verb, cards)
        table.do(f"* {verb}")
    assert (table.to_move, table.moves()) == (1, {"create 母", "create 告", "create 手"})
    assert table.effects == [*map(fx.MissionUncovered, "骨白古"), fx.TurnBegan(1)]


def test_the_grid_is_laid_in_reading_order_and_the_deck_stacked_top_first():
    state = hanzi(grid="女/a 母/a", tablets="男/a").state
    assert [state.grid[cell] for cell in ("a1", "b1", "c1", "a2", "f5")] == [
        "女/a", "母/a", "母/p", "手/a", "女/p",
    ]  # fmt: skip
    assert state.tablet_deck[:2] == ("男/a", "友/p")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_seat_takes_three_missions_and_the_next_three_are_the_supply(players):
    state, order = hanzi(players).state, AGE_1 + AGE_2
    dealt = "".join("".join(state.missions[seat]) + " " for seat in range(1, players + 1))
    assert dealt.split() == ["母告手", "有鼻舌", "骨白古", "鬼果甘", "相眉女"][:players]
    assert state.supply == tuple(order[3 * players : 3 * players + 3])
    assert state.mission_deck == tuple(order[3 * players + 3 :])


def test_players_start_with_nothing_but_missions():
    table = hanzi(3)
    assert table.outcome() == Outcome((0, 0, 0), (), None)
    assert (table.state.markers, table.state.spare_markers) == ({1: 0, 2: 0, 3: 0}, 10)
    assert table.state.hands == {1: (), 2: (), 3: ()}


@pytest.mark.parametrize("players", [1, 4])
def test_a_showdown_places_the_master_and_gives_each_player_one_of_the_ten_markers(players):
    table = Table(HANZI, players, ["showdown"]).do("* grid; * tablets; * missions1; * missions2")
    due = HANZI.chance(table.state)
    assert (table.to_move, type(due), due) == (CHANCE, Pick, ("master", CELLS))
    table.do("* master c3")
    assert table.effects == [fx.MasterMoved("c3"), fx.TurnBegan(1)]
    assert (table.state.master, table.to_move) == ("c3", 1)
    assert list(table.state.markers.values()) == [1] * players
    assert table.state.spare_markers == 10 - players
    assert table.outcome() == Outcome((0,) * players, (), House("master", MASTER, 0))
