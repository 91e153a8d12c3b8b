import re
from dataclasses import replace
from itertools import permutations

import pytest

from core.rules.moves import eyes_of
from core.rules.setup import Player
from tests.playing import cards, losing_chow, position, tienzique
from tests.sitting import HANZI, TIENZIQUE, at_start, at_table, stored
from tests.tui.drawing.test_strokes import extent, neighbours
from tienzique.card_data import STANDARD
from tienzique.screens.faces import draw_card
from tienzique.screens.outlook import prospects
from tui.drawing.canvas import Canvas
from tui.drawing.raster import rasterise
from tui.drawing.text import CHARSETS
from tui.features.table.hotseat import Stage
from tui.terminal.keys import Click


def test_lifting_the_curtain_draws_and_a_discard_drops_it():
    sitter = at_table(tienzique(then="w1")).press("Space")
    assert sitter.lines[1:] == ["1 draw"] and "g7" in sitter.cards
    assert "Pass the keyboard to Bo" in sitter.press("6").text and sitter.cards == ["bE"]


def test_the_hand_is_sorted_with_its_sets_marked_and_its_keys_off_the_cards():
    sitter = at_table(tienzique("bE r3 g7 r1 r2", then="w8")).press("Space")
    rows, hand = sitter.text.split("\n"), sitter.app.canvas.spots["hand 0"]
    assert sitter.cards == ["r1", "r2", "r3", "g7", "w8", "bE"]
    assert rows[hand.y - 1].split() == ["set", "set", "set", "new"]
    assert " ".join(rows[hand.bottom - 1].split()) == "key 1 key 2 key 3 key 4 key 5 key 6"


@pytest.mark.parametrize("size", [(11, 7), (13, 9), (19, 15)])
@pytest.mark.parametrize("charset", CHARSETS)
def test_every_rank_has_its_own_picture_and_every_card_its_own_face(size, charset):
    faces, pictures = set(), set()
    for card, face in STANDARD.faces.items():
        canvas = Canvas(*size, charset)
        draw_card(canvas, canvas.area, card, STANDARD)
        faces.add(canvas.text())
        if face.colour in ("red", "black"):
            pictures.add(tuple(canvas.text().split("\n")[1:-1]))
        assert charset != "ascii" or (canvas.text().isascii() and "?" not in canvas.text())
    assert (len(faces), len(pictures)) == (52, 15)


def patches(ink):
    """The dots, in groups that touch."""
    found = []
    while ink:
        found.append(patch := [ink.pop()])
        for dot in patch:
            patch += (near := neighbours(dot, ink))
            ink -= set(near)
    return found


@pytest.mark.parametrize("number", range(1, 10))
@pytest.mark.parametrize("size", [(7, 5), (9, 6), (11, 7), (11, 10), (19, 15)])
def test_a_number_card_has_that_many_coins_and_none_touch(number, size):
    text, pixels = Canvas(*size), Canvas(*size, has_pixels=True)
    for canvas in text, pixels:
        draw_card(canvas, canvas.area, f"r{number}", STANDARD)
    halves = {"●": (0,), "▀": (0,), "▄": (1,), "█": (0, 1)}
    typed = {
        (x, 2 * y + half)
        for y, row in enumerate(text.text().split("\n"))
        for x, char in enumerate(row)
        for half in halves.get(char, ())
    }
    assert len(patches(typed)) == number
    cell = (12, 24) if size[0] < 11 else (6, 12)
    face = rasterise(pixels.pictures[pixels.area], cell).cut(pixels.area.inset(0, 1), cell)
    red = {
        divmod(place, face.width)
        for place, colour in enumerate(face.pixels)
        if face.colours[colour][1] < 128
        and cell[0] / 2 <= place % face.width < face.width - cell[0] / 2
    }
    boxes = [extent(patch) for patch in patches(red) if len(patch) > 20]  # not the border's corners
    # A groove parts a coin's middle from its rim.
    outer = [a for a in boxes if not any(b[0] < a[0] < b[2] and b[1] < a[1] < b[3] for b in boxes)]
    assert len(outer) == number


def test_a_score_card_a_card_in_hand_and_an_empty_place_are_painted_differently():
    table = tienzique("r1 w5 r3 g7 bE", then="bN").put(score_cards={1: cards("r9 w2")})
    sitter = at_table(table, size=(120, 36)).press("Space")
    assert any("9" in text for text in sitter.painted("red")) and "2" in sitter.painted("silver")
    assert "1" in sitter.painted("ivory") and "5" in sitter.painted("white")
    assert not any("┄" in "".join(run) for _, _, run, style in sitter.picture if style.paper)


@pytest.mark.parametrize("order", list(permutations("123")))
def test_picking_the_cards_of_a_set_in_any_order_makes_it(order):
    by_keys, by_mouse = (at_table(tienzique(then="bN")).press("Space") for _ in "km")
    for key in order:
        by_keys.press(key)
        by_mouse.click(f"hand {int(key) - 1}")
    assert by_keys.lines[-1] == by_mouse.lines[-1] == "1 draw"
    assert (
        by_keys.press("2").lines[-1]
        == by_mouse.click("keep r2").lines[-1]
        == "1 pung r1 r2 r3 keep r2"
    )


def test_a_picked_card_can_be_put_back_or_discarded_and_one_in_no_set_goes_in_one_key():
    sitter = at_table(tienzique(then="bN")).press("Space 1 2")
    assert sitter.text.count("picked") == 2 and "Green 7 doesn't fit" in sitter.press("4").text
    assert "picked" not in sitter.press("1").text
    assert sitter.press("2 d").lines[-1] == "1 discard r2"
    assert sitter.press("u Space 4").lines[-1] == "1 discard g7"


def test_a_chow_is_picked_with_the_discard_that_it_takes():

    table = tienzique(second="g4 b5 w9 rS gN", then="bN gD bD").do(
        "1 draw; 1 pung r1 r2 r3 keep r1"
    )
    assert at_table(table).press("Space 2 7 1 1").lines[-1] == "2 chow r3 g4 b5 keep r3"


def test_each_score_card_on_offer_shows_the_patterns_that_it_keeps_open_and_their_needs():
    table = tienzique("b3 r4 r5 g7 bE", then="bN").put(score_cards={1: cards("w3 rD r7")})
    sitter = at_table(table).press("Space m")
    spots, rows = sitter.app.canvas.spots, sitter.app.canvas._chars

    def under(card):
        spot = spots[f"keep {card}"]
        return " ".join(
            " ".join("".join(row[spot.x : spot.x + 25]) for row in rows[spot.bottom : 19]).split()
        )

    assert "Three of a Kind 5: a 3" in under(
        "b3"
    ) and "Second Pair 2 pts: needs a 7 or Dragon" in under("b3")
    assert "Pair 2 pts: needs a 3, 4, 7 or Dragon" in under(
        "r4"
    ) and "Words 3 pts: a new word" in under("r4")
    assert "a 3, 5, 7 or Dragon" in under("r5")


def test_the_pattern_that_only_one_score_card_keeps_open_comes_first_under_it():
    table = tienzique("b3 w4 r5 g7 bE", then="bN").put(score_cards={1: cards("r1 r9")})
    sitter = at_table(table).press("Space m")
    spot = sitter.app.canvas.spots["keep r5"]
    assert "".join(sitter.app.canvas._chars[spot.bottom][spot.x :]).startswith(
        "Flush 3 pts: 2 more red"
    )
    assert sitter.text.count("Flush") == 1 and "Flush 3 pts: 2 more red" in sitter.press("3").text


@pytest.mark.parametrize(
    ("variants", "waits"),
    [
        ((), "a 1, 4 or a sparrow: 10 unseen cards"),
        (("one-colour-runs",), "red 1, red 4 or a sparrow: 5 unseen cards"),
    ],
)
def test_the_card_under_the_cursor_says_what_the_hand_would_wait_for(variants, waits):
    table = tienzique("r2 r3 g7 bE rD", "g8 b5 w9 rS gN", "bN", *variants).put(pile=("w4",))
    assert (
        f"Discard blue North. You would wait for {waits}." in at_table(table).press("Space").prose
    )


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_setting_turns_the_help_off(size):
    def seen(**settings):
        table = tienzique(then="bN").put(score_cards={1: cards("r9")})
        sitter = at_table(table, size=size, **settings)
        return " ".join(sitter.press(key).prose for key in ["Space", "Left", "l", "Esc", "m"])

    assert "needs" in seen() and "You would" in seen()
    assert "needs" not in seen(help="off") and "You would" not in seen(help="off")
    assert "Card help" in at_start(TIENZIQUE, "Settings").text
    assert "Card help" not in at_start(HANZI, "Settings").text


def test_a_set_that_loses_the_game_says_so_and_the_cursor_does_not_start_on_it():
    sitter = at_table(losing_chow())
    assert "A set now ends the game. You lose 11 to 15." in sitter.prose
    assert "Second Pair 2: a 7 or Dragon 5 left" in sitter.prose and "Words 3" in sitter.prose
    assert sitter.press("Enter").lines[-1] == "2 draw"


@pytest.mark.parametrize(
    ("kept", "said", "keeps"),
    [("r4 g2 b2 w2", "You tie at 15.", "g4"), ("w5 w6 w7 w8", "At best: You win 18 to 15.", "w4")],
)
def test_a_set_that_wins_or_ties_says_so_and_enter_keeps_the_best_card(kept, said, keeps):
    sitter = at_table(losing_chow().put(score_cards={2: cards(kept)}))
    assert f"A set now ends the game. {said}" in sitter.prose
    assert sitter.press("Enter Enter").lines[-1] == f"2 chow w4 g4 b4 keep {keeps}"


def test_after_a_set_the_new_cards_are_seen_before_the_curtain_drops():
    sitter = (
        at_table(tienzique(then="bN gD bD")).press("Space Enter").press("Enter Enter", after=0.1)
    )
    assert sitter.stage is Stage.LINGER and {"gD", "bD"} <= set(sitter.cards)
    assert sitter.press("Enter").stage is Stage.CURTAIN and sitter.cards == ["r2", "r3"]


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_doubled_key_never_lifts_the_curtain_that_it_dropped_and_a_later_one_does(key):
    sitter = at_table(tienzique(then="bN")).press(f"Space m 1 {key}").press(key, after=0.69)
    assert sitter.stage is Stage.CURTAIN and "[Space I am Bo" in sitter.text
    assert sitter.press(key, after=0.2).stage is Stage.CHOICE
    assert sitter.press(key, after=0.1).lines[-1] == "1 pung r1 r2 r3 keep r1"


def test_a_discard_can_be_taken_back_until_the_curtain_lifts():
    sitter = at_table(tienzique(then="bN")).press("Space 4 u")
    assert sitter.lines[-1] == "1 draw" and "Pass the keyboard to Ann" in sitter.text
    assert "The next player has lifted the curtain" in sitter.press("Space 3 d Space u").prose


def test_a_discarded_sparrow_is_refused_in_so_many_words():
    sitter = at_table(tienzique(then="Q bN").do("1 draw; 1 discard Q"), hands="open")
    assert "and a discarded sparrow can't be taken" in sitter.press("t").prose
    assert "You have already drawn, so discard or pung" in sitter.press("n").prose
    sitter = at_table(
        tienzique("r3 r2 Q g7 bE", then="bN").do("1 draw; 1 pung r2 r3 Q keep r2")
    ).press("Space")
    assert (
        "A discarded sparrow can't be taken." in sitter.press(":").type("chow Q g4 b5 keep Q").prose
    )


def test_cards_and_the_deck_take_clicks():
    sitter = at_table(tienzique(then="bN").do("1 draw; 1 discard r3")).click("go-on")
    assert sitter.click("deck").click("hand 5").lines[-2:] == ["2 draw", "2 discard gN"]


@pytest.mark.parametrize(("size", "key"), [((80, 24), "l"), ((120, 36), "Nothing")])
def test_the_pile_is_a_grid_that_a_key_opens_and_a_large_window_always_has(size, key):
    sitter = at_table(tienzique().put(pile=STANDARD.deck[:44]), size=size).send(key)
    assert (
        "red " + "· " * 12 + "N D" in sitter.prose and "blue " + "· " * 11 + "W N D" in sitter.prose
    )
    assert "wild ★ ★ ★" in sitter.prose


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_table_and_the_page_count_the_pile_alike_and_the_labels_stand_apart(size):
    sitter = at_table(tienzique(then="bN").do("1 draw; 1 pung r1 r2 r3 keep r1"), size=size)
    assert "pile 2 " in sitter.prose and re.search(r" just discarded( |$)", sitter.text, re.M)
    assert "Pile: 2." in sitter.press("l").text


def test_a_round_ends_line_by_line_and_a_game_with_a_score_sheet():
    table = tienzique(then="bN").put(score_cards={1: cards("r4 r5 r9 rD")})
    prose = at_table(table).press("Space m 1").prose.replace(" │ │ ", " ")
    assert "Flush 3 Words 1 Winning Draw 1" in prose and "This round 5" in prose
    sheet = at_table(stored("tienzique.log").match).go_on().prose
    assert (
        "Round 4" in sheet
        and re.search("1 Bo.*6 points.*2 Ann.*5 points", sheet)
        and "Bo wins with 6 points!" in sheet
    )


def hold(sitter, key):
    """As a keyboard does: once, a pause, and then quickly."""
    return sitter.press(key).press(key, after=0.66).press(f"{key} " * 30, after=0.033)


def test_a_held_enter_neither_hides_new_cards_nor_plays_for_the_next_player():
    sitter = hold(at_table(tienzique(then="bN")).press("Space m"), "Enter")
    assert sitter.stage is Stage.LINGER and "▶ Ann  0 points" in sitter.text
    assert hold(sitter.press("Space"), "Enter").lines[-1] == "1 pung r1 r2 r3 keep r1"
    assert sitter.stage is Stage.CHOICE and "slip" not in sitter.text


def test_a_double_click_does_not_lift_the_curtain_that_it_dropped():
    sitter = at_table(tienzique(then="bN")).press("Space m 1")
    spot = sitter.app.canvas.spots["go-on"]
    click = Click(spot.x + 5, spot.y)
    assert sitter.send(click).send(click, after=0.12).stage is Stage.CURTAIN
    assert sitter.send(click).stage is Stage.CHOICE


def test_another_key_between_does_not_let_a_second_space_lift_the_curtain():
    sitter = at_table(tienzique(then="bN")).press("Space m 1").press("Space Left Space", after=0.1)
    assert sitter.stage is Stage.CURTAIN


def test_recent_turns_name_cards_in_their_colours_and_no_draw():
    table = tienzique(then="bN gD bD w1").do(
        "1 draw; 1 pung r1 r2 r3 keep r1; 2 draw; 2 discard b5"
    )
    sitter = at_table(table)
    assert "· Ann pungs 1-2-3, keeps red 1. · Bo discards blue 5." in sitter.prose
    inks = {"".join(run): style.ink for _, _, run, style in sitter.picture}
    assert (inks["red 1"], inks["blue 5"]) == ("red", "sky")


def test_enter_alone_never_discards_a_sparrow_that_has_just_been_drawn():
    sitter = at_table(tienzique("r1 g4 b7 rE gN", "g5 b5 w9 rS gW", then="Q")).press("Space")
    assert "Q" in sitter.cards and sitter.press("Right Left Enter").lines[-1] == "1 discard r1"


def test_a_pattern_that_needs_more_cards_than_are_left_comes_last():
    view = position("r1 g4 b7 rE gN", kept="r6 g6", pile="b6").view(eyes_of(1))
    ahead = prospects(view, 1)
    assert (ahead[-1].name, ahead[-1].steps, ahead[-1].left) == ("Four of a Kind", 2, 1)
    assert [way.is_in_reach for way in ahead] == [True] * (len(ahead) - 1) + [False]
    assert "2 colours, a sparrow" in [way.needs for way in ahead]


def test_a_score_never_runs_on_from_a_name_that_ends_in_a_digit():
    match = stored("tienzique.log").match
    match.setup = replace(match.setup, players=(Player("Ann"), Player("Player 2")))
    assert "is Ann 5, Player 2: 6." in at_table(match).prose


def test_the_stars_of_a_won_round_stay_out_of_its_sums():
    table = position("r1 r2 r3 rE gN", kept="r5 r6 r7 r9")
    sitter = at_table(table, motion="on", hands="open").press(":").type("pung r1 r2 r3 keep r1")
    frames = [sitter.wait().text for _ in range(8)]
    sums = {tuple(row[21:57].rstrip() for row in frame.split("\n")[10:19]) for frame in frames}
    assert len(set(frames)) > 1 and len(sums) == 1 and "This round" in "".join(*sums)
