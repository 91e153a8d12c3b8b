"""Two games that differ only in what somebody may not know look the same to them."""

import pytest

from tests.playing import cards, hanzi, holding, tienzique
from tests.sitting import at_table
from tui.features.table.hotseat import Stage
from tui.terminal.keys import Click, InBurst

SIZES = [(80, 24), (120, 36), (200, 55)]


def assert_alike(one, other, keys):
    def seen(sitter):
        in_pixels = sitter.in_pixels
        return sitter.picture, list(in_pixels.runs()), in_pixels.pictures

    assert seen(one) == seen(other)
    for key in keys.split():
        assert seen(one.press(key)) == seen(other.press(key)), f"after {key}"


@pytest.mark.parametrize("size", SIZES)
def test_the_room_can_not_tell_what_is_in_a_hanzi_hand(size):
    tables = [holding(hanzi(3), hand, "骨", "古").put(markers={1: 2}) for hand in ("手果", "白鬼")]
    typed = ": play Space hand Space 2 Enter : flip Space a1 Enter"
    assert_alike(
        *(at_table(table, size=size) for table in tables),
        f"Down Right Up i u l Esc r Esc {typed} x Esc 1 a1 c1 Space",
    )


def test_the_room_can_not_tell_where_the_tablets_lie():
    assert_alike(
        at_table(hanzi()), at_table(hanzi(grid="母/p 女/p 眉/a")), "l Esc 1 a1 Right l Esc"
    )


@pytest.mark.parametrize("size", SIZES)
def test_flipped_tablets_leave_no_trace_even_in_the_history(size):
    one, other = (
        at_table(hanzi(grid=grid), size=size).press("1 a1 b1")
        for grid in ("骨/p 白/p", "女/a 鬼/p")
    )
    assert "骨" in one.text and "女" in other.text
    assert_alike(one.press("Space"), other.press("Space"), "r Home Esc l Esc u")


def test_a_front_does_not_tell_points_from_ability():
    grids = ("母/p 母/a", "母/a 母/p")
    assert_alike(
        *(at_table(hanzi(2, "ancient-fronts", grid=g)) for g in grids), "1 Up Up Left Left l"
    )


@pytest.mark.parametrize("keys", ["2 3 2 3 Space u r", "Space u r", "Right Right u i h"])
def test_the_cancel_prompt_looks_the_same_whoever_holds_what(keys):
    tables = [
        holding(hanzi(3), "果", *hands).do("1 play 果") for hands in (("白", "骨"), ("手", "古"))
    ]
    assert_alike(*map(at_table, tables), keys)


def test_a_peek_that_finds_nothing_to_play_makes_no_move():
    sitter = at_table(holding(hanzi(3), "果", "骨", "手").do("1 play 果")).press("h 2")
    assert "骨 bone" in sitter.text and sitter.lines[-1] == "1 play 果"


def test_a_lone_move_is_not_forced_while_a_hand_might_hold_another():
    def lone(hand):
        return at_table(holding(hanzi(), hand).put(missions={1: ("母",)}))

    assert_alike(lone("白"), lone("果"), "Right")
    assert (
        lone("").lines[-1] == "1 create 母"
        and lone("白").lines[-1] == "* missions2 友 仔 爪 立 耳 胃 化 北 每 頁 省 男"
    )


def test_a_third_player_does_not_see_a_stolen_card():
    def robbed(card):
        table = holding(hanzi(3), "手", card, "骨").do(
            f"1 play 手 2; 2 allow; 3 allow; * steal {card}"
        )
        return at_table(
            table.do("1 create 母; 1 flip c1; 1 flip d1; 2 create 有; 2 flip c1; 2 flip d1")
        )

    assert_alike(robbed("女"), robbed("眉"), "Space r Esc h r Esc")


def test_the_mission_put_second_stays_secret():
    def kept(second):
        return at_table(
            holding(hanzi(), "相")
            .do("1 play 相")
            .do("1 keep 鬼 果 甘")
            .put(mission_deck=("果", second))
        )

    assert_alike(kept("甘"), kept("女"), "r Esc l")
    assert "甘" not in kept("甘").press("r").text and "甘" in kept("甘").press("Space h r").text


def test_drawn_missions_wait_for_a_peek():
    sitter = at_table(holding(hanzi(), "相").do("1 play 相"))
    assert "果" not in sitter.text and "果 fruit" in sitter.press("h").text


@pytest.mark.parametrize("size", SIZES)
def test_a_tien_zi_que_player_learns_nothing_of_the_other_hand_or_the_deck(size):
    one = at_table(tienzique(second="g4 b5 w9 rS gN", then="w1 bD"), size=size)
    other = at_table(tienzique(second="Q Q w8 b8 rW", then="w1 gD"), size=size)
    assert_alike(
        one,
        other,
        "l Esc y Esc Space i l Esc y Esc m Right Esc 1 Esc e Enter y Esc l Esc u Space m x 1 l",
    )


@pytest.mark.parametrize("size", SIZES)
def test_behind_the_curtain_the_grid_and_the_help_know_neither_hand(size):
    def curtained(first, second):
        table = tienzique(first, second, "w1").put(score_cards={1: cards("g2"), 2: cards("w8")})
        return at_table(table, size=size)

    one, other = (
        curtained("r1 r2 r3 g7 bE", "g4 b5 w9 rS gN"),
        curtained("Q b2 w2 r8 g8", "Q b8 rD gD bD"),
    )
    assert_alike(one, other, "l End Esc y Esc i")


def test_a_forced_draw_does_not_tell_the_other_player_that_no_chow_was_possible():
    could, could_not = (
        at_table(tienzique(second=hand, then="bN bD").do("1 draw")).press("Space 7 Enter Space")
        for hand in ("g8 b9 w1 rS gN", "g4 w4 w1 rS gN")
    )
    assert could_not.lines[-1] == "2 draw" and could.lines[-1] == "1 discard g7"
    assert_alike(could.press("k d Enter"), could_not.press("d Enter"), "y Esc Space y Esc u")


def test_one_person_against_computers_needs_no_curtain_and_sees_no_other_hand():
    table = tienzique()
    table.setup = table.game.new_setup(["Ann", "bot:easy"])
    sitter = at_table(table, size=(200, 55))
    assert sitter.cards == ["r1", "g1", "r2", "r3", "g7", "bE"]
    assert "Pass the keyboard" not in sitter.text


def test_open_hands_shows_both():
    assert {"g7", "rS"} <= set(at_table(tienzique(), hands="open", size=(200, 55)).cards)


def at_bos_curtain():
    return at_table(tienzique(then="bN bD")).press("Space e Enter")


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_no_key_lifts_a_curtain_that_has_just_dropped_and_one_that_is_dropped_says_so(key):
    sitter = at_bos_curtain().press("Left", after=0.1).press(key, after=0.59)
    assert sitter.stage is Stage.CURTAIN and "too soon, so it was ignored" in sitter.text
    assert sitter.press(key, after=0.2).stage is Stage.CHOICE and "ignored" not in sitter.text


def test_nor_does_a_click_or_a_key_that_opened_the_table():
    sitter = at_bos_curtain()
    button = sitter.app.canvas.spots["go-on"]
    assert sitter.send(Click(button.x, button.y), after=0.3).stage is Stage.CURTAIN
    assert at_table(tienzique()).press("Enter", after=0.1).stage is Stage.CURTAIN


def test_a_key_that_came_with_others_lifts_no_curtain():
    sitter = at_bos_curtain().send(InBurst(" ", 5.0)).send(InBurst("1", 5.0))
    assert sitter.stage is Stage.CURTAIN and "Press that key by itself." in sitter.text
    assert sitter.press("Space").stage is Stage.CHOICE


@pytest.mark.parametrize("waiting", ["", "1 play 果"], ids=["on a turn", "at the cancel prompt"])
def test_a_key_that_came_with_others_opens_no_peek_and_those_behind_it_play_nothing(waiting):
    table = holding(hanzi(), "果", "白")
    sitter = at_table(table.do(waiting) if waiting else table)
    before, key = sitter.press("h" if waiting else "").lines, "2" if waiting else "h"
    sitter.send(InBurst(key, 5.0)).send(InBurst("1", 5.0))
    assert not sitter.screen.hotseat.looking and sitter.lines == before
    assert "Press that key by itself." in sitter.text and sitter.press(key).screen.hotseat.looking


def test_a_burst_that_shows_no_hand_is_played():
    sitter = at_table(hanzi())
    for key in "1a1":
        sitter.send(InBurst(key, 5.0))
    assert sitter.lines[-2:] == ["1 create 母", "1 flip a1"]


def test_the_key_that_would_put_a_hand_down_shows_no_other_at_the_cancel_prompt():
    sitter = at_table(holding(hanzi(), "果", "白")).press("h 1 h h")
    assert sitter.stage is Stage.QUESTION and not sitter.screen.hotseat.looking
    assert "Whose hand?" in sitter.text and "Bo's hand" in sitter.press("2").text
