import dataclasses

import pytest

from core.rules.effects import as_seen
from core.rules.moves import ROOM, everything, eyes_of
from hanzi.card_data import STANDARD
from hanzi.rules import effects as fx
from hanzi.rules.grid import CELLS
from hanzi.rules.moves import Play
from hanzi.rules.phase import Pending, Phase
from hanzi.rules.view import Front, View
from tests.playing import (
    FIXTURES,
    HANZI,
    Table,
    fixture_positions,
    hanzi,
    holding,
    only_cells,
    players_moves,
    read,
    shows_something_new,
)

WIN = "1 create 母; 1 flip a1; 1 flip b1; 1 take 骨"


def test_the_room_sees_everything_public_at_the_start():
    assert hanzi().view(ROOM) == View(
        rules=STANDARD, phase=Phase.TURN, to_move=1, active=1,
        ages=dict.fromkeys(CELLS, 1), fronts={}, face_up={}, face_down={}, tablets_left=24,
        missions={1: tuple("母告手"), 2: tuple("有鼻舌")}, supply=tuple("骨白古"),
        missions_left=18, next_mission="鬼", boxed_missions=(), drawn_missions=(),
        boxed_tablets=(), next_front=None, won={1: (), 2: ()},
        scores={1: 0, 2: 0}, markers={1: 0, 2: 0}, spare_markers=10,
        hand_sizes={1: 0, 2: 0}, hands={},  master=None, master_score=0,
        goal=None, flips_allowed=2, card_played=False, marker_spent=False,
        creation_owed=False, second_creation=False, pending=None,
    )  # fmt: skip


def test_before_the_deal_the_table_is_bare():
    view = Table(HANZI).view(ROOM)
    assert (view.ages, view.missions, view.supply) == ({}, {1: (), 2: ()}, ())


def test_the_room_sees_how_often_a_card_has_been_cancelled():
    table = holding(hanzi(), "女白", "古鬼").do("1 play 女; 2 cancel 古; 1 cancel 白")
    assert table.view(ROOM).pending == Pending(Play("女"), (2,), 2)


def test_the_room_follows_a_turn():
    table = holding(hanzi(2, "showdown", master="e5"), "果", "白古").do("1 boost; 1 play 果")
    view = table.view(ROOM)
    assert (view.to_move, view.active, view.pending) == (2, 1, Pending(Play("果"), (2,), 0))
    assert (view.card_played, view.marker_spent, view.hand_sizes) == (True, True, {1: 0, 2: 2})
    view = table.do("2 allow; 1 create 母; 1 flip c2; 1 flip a1").view(ROOM)
    assert list(view.face_up.items()) == [("c2", "鼻/p"), ("a1", "母/p")]
    assert (view.goal, view.flips_allowed, view.creation_owed) == ("母", 3, True)
    view = table.do("1 flip b1; 1 take 骨; 1 step d5").view(ROOM)
    assert (view.goal, view.face_up, view.boxed_missions) == (None, {}, ("母",))
    assert (view.creation_owed, view.second_creation, view.marker_spent) == (False, True, False)
    assert (view.rules.showdown, view.master, view.master_score) == (True, "d5", 2)
    assert view.boxed_tablets == ("果/a", "女/p")
    view = table.do("1 pass").view(ROOM)
    assert (view.active, view.second_creation, view.card_played) == (2, False, False)


def test_a_face_down_tablet_shows_its_age():
    ages = hanzi().do(WIN).view(ROOM).ages
    assert list(ages.items()) == [(cell, 2 if cell in ("a1", "b1") else 1) for cell in CELLS]
    assert only_cells(hanzi(), "c3").view(ROOM).ages == {"c3": 1}


def test_an_empty_mission_deck_shows_no_top_card():
    assert hanzi().put(mission_deck=()).view(ROOM).next_mission is None


def test_a_tablet_turned_back_is_as_secret_as_one_never_flipped():
    miss = "1 create 母; 1 flip a1; 1 flip b1"
    one, other = hanzi(grid="女/p 告/a").do(miss), hanzi(grid="果/a 白/p").do(miss)
    assert one.view(eyes_of(1, 2)) == other.view(eyes_of(1, 2))


def test_only_a_replay_with_everything_shown_sees_under_the_tablets():
    table = holding(hanzi(), "果", "白")
    view = table.view(everything(2))
    assert (view.face_down, view.hands) == (table.state.grid, {1: ("果",), 2: ("白",)})
    assert table.view(eyes_of(2)).hands == {2: ("白",)}


def test_a_stolen_card_is_seen_by_the_thief_and_the_victim():
    effects = holding(hanzi(3), "手", "", "果").do("1 play 手 3; 3 allow").do("* steal 果").effects
    for viewpoint, card in [
        (eyes_of(1), "果"),
        (eyes_of(3), "果"),
        (eyes_of(2), None),
        (ROOM, None),
    ]:
        assert as_seen(effects, viewpoint) == [fx.CardStolen(1, 3, card)]


@pytest.mark.parametrize(
    ("viewpoint", "drawn", "put_back"),
    [(eyes_of(1), "鬼果甘", "甘果"), (eyes_of(2), "", "甘"), (ROOM, "", "甘")],
)
def test_drawn_missions_and_the_one_put_second_are_seen_by_the_drawer(viewpoint, drawn, put_back):
    table = holding(hanzi(), "相", "白").do("1 play 相")
    assert table.view(viewpoint).drawn_missions == ()
    assert table.do("2 allow").view(viewpoint).drawn_missions == tuple(drawn)
    view = table.do("1 keep 鬼 甘 果").view(viewpoint)
    assert (view.drawn_missions, view.next_mission) == ((), "甘")
    assert table.seen(viewpoint)[-2:] == (
        [fx.MissionsDrawn(1, 3, tuple(drawn), "鬼"), fx.MissionKept(1, "鬼", tuple(put_back))]
    )


def with_other_secrets(state, seat):
    """The state with each card that the seat may not know changed for another."""
    known = 3 if state.phase is Phase.KEEP and seat == state.active else 1
    of_age = {1: "母/p", 2: "友/p"}
    return dataclasses.replace(
        state,
        grid={
            cell: tablet if cell in state.face_up else of_age[STANDARD.age_of(tablet)]
            for cell, tablet in state.grid.items()
        },
        tablet_deck=("男/a",) * len(state.tablet_deck),
        older_fronts=frozenset(),
        mission_deck=state.mission_deck[:known] + ("母",) * len(state.mission_deck[known:]),
        hands={s: hand if s == seat else ("白",) * len(hand) for s, hand in state.hands.items()},
    )


def test_no_view_or_list_of_moves_depends_on_a_secret_in_any_phase():
    phases = set()
    for name in ("hanzi-five.log", "showdown-three.log"):
        for match in fixture_positions(name):
            if (name, match.state.phase, match.to_move) in phases:
                continue
            phases.add((name, match.state.phase, match.to_move))
            for seat in (None, *match.setup.seats):
                viewpoint = eyes_of(seat) if seat else ROOM
                other = with_other_secrets(match.state, seat)
                assert HANZI.view(other, viewpoint) == match.view(viewpoint)
                assert seat != match.to_move or HANZI.legal(other) == match.legal()
    assert {phase for _, phase, _ in phases} == set(Phase)


def test_the_tablet_that_comes_first_in_its_shuffle_shows_the_older_form():
    table = hanzi(2, "ancient-fronts", grid="母/a 母/p 告/p 女/a", tablets="男/a 友/p")
    fronts = table.view(ROOM).fronts
    assert [fronts[cell] for cell in ("a1", "b1", "c1", "d1", "e1", "f5")] == [
        Front("母", True), Front("母", False), Front("告", True),
        Front("女", True), Front("告", False), Front("女", False),
    ]  # fmt: skip
    assert list(fronts) == list(CELLS)
    fronts = table.do(f"{WIN}; 2 create 有; 2 flip b2; 2 flip c2; 2 take 白").view(ROOM).fronts
    assert [fronts[cell] for cell in ("a1", "b1", "b2", "c2")] == [
        Front("男", True), Front("友", True), Front("友", False), Front("仔", True),
    ]  # fmt: skip


def test_a_front_never_tells_a_point_tablet_from_an_ability_tablet():
    one = hanzi(2, "ancient-fronts", grid="母/p 母/a", tablets="友/p 友/a")
    other = hanzi(2, "ancient-fronts", grid="母/a 母/p", tablets="友/a 友/p")
    assert one.view(ROOM) == other.view(ROOM)
    assert one.do(WIN).view(ROOM) == other.do(WIN).view(ROOM)


def test_ancient_fronts_change_no_move():
    for match in fixture_positions("hanzi-ancient-fronts.log"):
        assert HANZI.legal(dataclasses.replace(match.state, rules=STANDARD)) == match.legal()


def other_worlds(state):
    """States that differ from this one in a single kind of secret."""

    def turned(cards):
        return cards[1:] + cards[:1]

    hidden = [cell for cell in state.grid if cell not in state.face_up]
    grid = dict(state.grid)
    for age in (1, 2):
        cells = [cell for cell in hidden if STANDARD.age_of(grid[cell]) == age]
        grid |= zip(cells, turned([grid[cell] for cell in cells]), strict=True)
    yield dataclasses.replace(state, grid=grid)
    tablets = state.tablet_deck
    yield dataclasses.replace(state, tablet_deck=tablets[:1] + turned(tablets[1:]))
    deck = state.mission_deck
    yield dataclasses.replace(state, mission_deck=deck[:1] + turned(deck[1:]))
    if state.phase is Phase.STEAL:
        victim = state.pending.play.victim
        yield dataclasses.replace(state, hands={**state.hands, victim: ("白",)})


def rarer_moves():
    """Those that the stored games have seldom, or never without another card being seen."""
    on_top = ("男", "鬼", "果", "甘")
    for table, line in [
        (holding(hanzi(), "女").put(mission_deck=on_top), "1 play 女"),
        (holding(hanzi(), "女").put(missions={2: ("男", "有")}), "1 play 女"),
        (holding(hanzi(), "相"), "1 play 相"),
        (holding(hanzi(), "相").do("1 play 相"), "1 keep 鬼 果 甘"),
        (holding(hanzi(), "手", "果").do("1 play 手 2; 2 allow"), "* steal 果"),
        (hanzi(1, "showdown").put(missions={1: ()}), "1 pass"),
    ]:
        before = table.state
        yield before, table.do(line).steps[-1].move, table.effects


def test_undo_is_stopped_by_just_those_effects_that_can_show_somebody_a_new_card():
    def kind(effect):
        return type(effect).__name__, getattr(effect, "from_deck", None)

    logs = ("hanzi-five.log", "showdown-ancient-fronts.log")
    stored = [
        played
        for name in logs
        for played in players_moves(read((FIXTURES / name).read_bytes()).match)
    ]
    stopping, proved_to_show = set(), set()
    for state, move, effects in [*stored, *rarer_moves()]:
        stops = {kind(effect) for effect in effects if HANZI.reveals(effect)}
        stopping |= stops
        if shows_something_new(HANZI, state, move, other_worlds(state)):
            assert stops, move
            proved_to_show |= stops if len(stops) == 1 else set()
    assert proved_to_show == stopping and len(stopping) == 8


def test_anyone_can_see_who_holds_a_mission():
    view = hanzi().view(ROOM)
    assert [view.holder(mission) for mission in "母有骨"] == [1, 2, None]


def test_the_front_of_the_top_tablet_shows_only_in_its_variant():
    table = hanzi(2, "ancient-fronts", tablets="北/a 北/p")
    assert table.view(ROOM).next_front == ("北", True)
    assert table.put(tablet_deck=("北/p",)).view(ROOM).next_front == ("北", False)
    assert table.put(tablet_deck=()).view(ROOM).next_front is hanzi().view(ROOM).next_front is None


@pytest.mark.parametrize(("deck", "dead_ends"), [((), ["d5"]), (("北/p",), [])])
def test_a_dead_end_is_a_step_after_which_the_next_creation_ends_the_game(deck, dead_ends):
    def at_the_step():
        table = only_cells(hanzi(1, "showdown", master="e5"), "d5 e5 e4 e3").put(tablet_deck=deck)
        return table.put(missions={1: ()}, supply=()).do("1 pass")

    view = at_the_step().view(ROOM)
    assert [cell for cell in ("d5", "e4") if view.is_dead_end(cell)] == dead_ends
    assert [c for c in ("d5", "e4") if at_the_step().do(f"1 step {c}; 1 pass").over] == dead_ends
    assert view.is_ruined("女") and not view.is_ruined("眉")
