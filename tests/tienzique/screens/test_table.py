import re
from dataclasses import replace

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
    assert "Pass the keyboard to Bo" in sitter.press("e Enter").text and sitter.cards == ["bE"]


def test_the_hand_is_sorted_with_its_sets_marked_and_its_keys_off_the_cards():
    sitter = at_table(tienzique("bE r3 g7 r1 r2", then="w8")).press("Space")
    rows, hand = sitter.text.split("\n"), sitter.app.canvas.spots["hand 0"]
    assert sitter.cards == ["r1", "r2", "r3", "g7", "w8", "bE"]
    assert rows[hand.y - 1].split() == ["set", "set", "set", "new"]
    assert " ".join(rows[hand.bottom - 1].split()) == "1 2 3 7 8 e"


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


def test_each_score_card_on_offer_shows_the_patterns_that_it_keeps_open_and_their_needs():
    table = tienzique("b3 r4 r5 g7 bE", then="bN").put(score_cards={1: cards("w3 rD r7")})
    sitter = at_table(table).press("Space m")
    spots, rows = sitter.app.canvas.spots, sitter.app.canvas._chars

    def under(card):
        spot = spots[f"keep {card}"]
        return " ".join(
            " ".join("".join(row[spot.x : spot.x + 25]) for row in rows[spot.bottom : 19]).split()
        )

    assert "Three of a Kind +5 a 3" in under("b3")
    assert "Second Pair 2 pts: a 7 or Dragon 5 left" in under("b3")
    assert "Pair 2 pts: a 3, 4, 7 or Dragon" in under("r4") and "Words" not in under("r4")
    assert "a 3, 5, 7 or Dragon" in under("r5")


def test_the_pattern_that_only_one_score_card_keeps_open_comes_first_under_it():
    table = tienzique("b3 w4 r5 g7 bE", then="bN").put(score_cards={1: cards("r1 r9")})
    sitter = at_table(table).press("Space m")
    spot = sitter.app.canvas.spots["keep r5"]
    assert "".join(sitter.app.canvas._chars[spot.bottom][spot.x :]).startswith(
        "Flush 3 pts: 2 more red"
    )
    assert (
        sitter.text.count("Flush") == 1
        and "Flush 3 pts: 2 more red" in sitter.press("5 Space k s Enter Space").text
    )


@pytest.mark.parametrize(
    ("variants", "waits"),
    [
        ((), "a 1, 4 or a sparrow: 10 unseen"),
        (("one-colour-runs",), "red 1, red 4 or a sparrow: 5 unseen"),
    ],
)
def test_the_card_under_the_cursor_says_what_the_hand_would_wait_for(variants, waits):
    table = tienzique("r2 r3 g7 bE rD", "g8 b5 w9 rS gN", "bN", *variants).put(pile=("w4",))
    assert (
        f"Discard blue North. You would wait for {waits}." in at_table(table).press("Space n").prose
    )


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_setting_turns_the_help_off(size):
    def seen(**settings):
        table = tienzique(then="bN").put(score_cards={1: cards("r9")})
        sitter = at_table(table, size=size, **settings)
        return " ".join(sitter.press(key).prose for key in ["Space", "n", "l", "Esc", "m"])

    assert "needs" in seen() and "You would" in seen()
    assert "needs" not in seen(help="off") and "You would" not in seen(help="off")
    assert "Card help" in at_start(TIENZIQUE, "Settings").text
    assert "Card help" not in at_start(HANZI, "Settings").text


def test_a_set_that_loses_the_game_says_so_and_the_cursor_does_not_start_on_it():
    sitter = at_table(losing_chow())
    assert "A set now ends the game. You lose 11 to 15." in sitter.prose
    assert "Second Pair +2 a 7 or Dragon 5 left" in sitter.prose and "Words 3" in sitter.prose
    assert sitter.press("Enter").lines[-1] == "2 draw"


@pytest.mark.parametrize(
    ("kept", "said", "keeps"),
    [("r4 g2 b2 w2", "You tie at 15.", "g4"), ("w5 w6 w7 w8", "At best: You win 18 to 15.", "w4")],
)
def test_a_set_that_wins_or_ties_says_so_and_enter_keeps_the_best_card(kept, said, keeps):
    sitter = at_table(losing_chow().put(score_cards={2: cards(kept)}))
    assert f"A set now ends the game. {said}" in sitter.prose
    assert sitter.press("Enter Enter").lines[-1] == f"2 chow w4 g4 b4 keep {keeps}"


@pytest.mark.parametrize(
    ("keep", "key"), [("1", "Space"), ("Right Enter", "Space"), ("Right Enter", "Enter")]
)
def test_a_doubled_key_never_lifts_the_curtain_that_it_dropped_and_a_later_one_does(keep, key):
    sitter = at_table(tienzique(then="bN")).press(f"Space m {keep}").press(key, after=0.69)
    assert sitter.stage is Stage.CURTAIN and "[Space I am Bo" in sitter.text
    assert sitter.press(key, after=0.2).stage is Stage.CHOICE
    assert sitter.press(key, after=0.1).lines[-1] == "1 pung r1 r2 r3 keep r1"


def test_a_discard_can_be_taken_back_until_the_curtain_lifts():
    sitter = at_table(tienzique(then="bN")).press("Space 7 Enter u")
    assert sitter.lines[-1] == "1 draw" and "Pass the keyboard to Ann" in sitter.text
    assert "The next player has lifted the curtain" in sitter.press("Space 3 Enter Space u").prose


def test_a_discarded_sparrow_is_refused_in_so_many_words():
    sitter = at_table(tienzique(then="Q bN").do("1 draw; 1 discard Q"), hands="open")
    assert "and a discarded sparrow can't be taken" in sitter.press("t").prose
    assert "You have already drawn, so discard or pung" in sitter.press("k").prose
    sitter = at_table(
        tienzique("r3 r2 Q g7 bE", then="bN").do("1 draw; 1 pung r2 r3 Q keep r2")
    ).press("Space")
    assert (
        "A discarded sparrow can't be taken." in sitter.press(":").type("chow Q g4 b5 keep Q").prose
    )


def test_cards_and_the_deck_take_clicks():
    sitter = at_table(tienzique(then="bN").do("1 draw; 1 discard r3")).click("go-on")
    assert sitter.click("deck").click("hand 5").lines[-1] == "2 draw"
    assert sitter.click("hand 5").lines[-2:] == ["2 draw", "2 discard gN"]


@pytest.mark.parametrize(("size", "key"), [((80, 24), "l"), ((120, 36), "Nothing")])
def test_the_pile_is_a_grid_that_a_key_opens_and_a_large_window_always_has(size, key):
    sitter = at_table(tienzique().put(pile=STANDARD.deck[:44]), size=size).send(key)
    assert (
        "red " + "· " * 12 + "N D" in sitter.prose and "blue " + "· " * 11 + "W N D" in sitter.prose
    )
    assert "wild ★ ★ ★" in sitter.prose


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_the_table_and_the_page_count_the_pile_alike_and_the_labels_stand_apart(size):
    table = tienzique(then="bN").do("1 draw; 1 pung r1 r2 r3 keep r1")
    sitter = at_table(table, size=size).press("Space")
    assert "pile 2 " in sitter.prose and re.search(r" just discarded( |$)", sitter.text, re.M)
    assert "Pile: 2." in sitter.press("l").text


def test_a_game_ends_with_a_score_sheet():
    sheet = at_table(stored("tienzique.log").match).go_on().prose
    assert "Round 4" in sheet and re.search("1 Bo.*6 points.*2 Ann.*5 points", sheet)
    assert "Bo wins with 6 points!" in sheet


def hold(sitter, key):
    """As a keyboard does: once, a pause, and then quickly."""
    return sitter.press(key).press(key, after=0.66).press(f"{key} " * 30, after=0.033)


def test_a_held_enter_neither_lifts_a_curtain_nor_plays_for_the_next_player():
    sitter = hold(at_table(tienzique(then="bN")).press("Space m Right"), "Enter")
    assert sitter.stage is Stage.CURTAIN and "Pung! Ann" in sitter.text
    assert hold(sitter, "Enter").lines[-1] == "1 pung r1 r2 r3 keep r1"
    assert sitter.stage is Stage.CHOICE and "slip" not in sitter.text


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


def test_a_score_never_runs_on_from_a_name_that_ends_in_a_digit():
    match = stored("tienzique.log").match
    match.setup = replace(match.setup, players=(Player("Ann"), Player("Player 2")))
    assert "is Ann 5, Player 2: 6." in at_table(match).prose


def test_a_double_click_discards_nothing():
    sitter = at_table(tienzique(then="bN")).press("Space")
    spot = sitter.app.canvas.spots["hand 3"]
    click = Click(spot.x + 2, spot.y + 2)
    assert sitter.send(click).send(click, after=0.12).lines[-1] == "1 draw"
    assert sitter.send(click).lines[-1] == "1 discard g7"


def needs(kept, pile=""):
    view = position("r1 g4 w7 rE gN", kept=kept, pile=pile).view(eyes_of(1))
    return {way.name: (way.needs, way.left) for way in prospects(view, 1)}


def test_a_pattern_that_needs_more_cards_than_are_left_is_not_listed():
    assert needs("r6 g6")["Four of a Kind"] == ("a 6 twice", 2)
    assert "Four of a Kind" not in needs("r6 g6", pile="b6")


def test_the_number_left_is_that_of_the_scarcest_card():
    assert needs("b7")["Elements"] == ("3 colours, a sparrow", 3)
    assert needs("b7", pile="Q Q")["Elements"][1] == 1
    assert needs("r2 g3 b6", pile="r5 g5 b5")["Dare Dragon"] == ("4 and 5", 1)
    assert needs("r2 r3")["Flush"] == ("3 more red", 12)


def test_a_discard_that_may_yet_be_chowed_is_still_left():
    view = position("r1 g4 b7 rE gN", kept="r6 g6", offered="b6").view(eyes_of(1))
    assert "Four of a Kind" in [way.name for way in prospects(view, 1)]


def test_the_score_cards_on_offer_show_only_what_differs_with_the_likeliest_points_first():
    sitter = at_table(position("b5 r6 g7 w1 b2 w2", theirs="b7", pile="w6 g8 b9 g5 r8 w5"))
    text, spots = sitter.press("Space m").text, sitter.app.canvas.spots
    left_out = ("Four of a Kind", "Elements", "Words", "Dare Dragon", "worth 0")
    assert not any(name in text for name in left_out)
    first_line = text.split("\n")[spots["keep b5"].bottom]
    assert re.findall(r"Pair 2 pts: a (\d) +(\d) left", first_line) == list(
        zip("567", "122", strict=True)
    )


def test_a_pattern_that_differs_at_all_is_shown_under_every_card_that_keeps_it_open():
    """The 2 has the count of the 1 and the wording of the 3."""
    sitter = at_table(position("w1 g2 b3 r7 bE gN")).press("Space m")
    assert sitter.text.count("Dare Dragon") == 3


@pytest.mark.parametrize(
    ("kept", "worths"), [("r4 g4", []), ("r4 g5", ["2"]), ("r4 g4 b5", ["4", "2", "2"])]
)
def test_what_the_score_cards_would_be_worth_is_shown_only_if_it_differs(kept, worths):
    sitter = at_table(position("r5 b6 r7 b1 r3 bW", kept=kept)).press("Space m")
    assert re.findall(r"[┓╮] (\d) points", sitter.text) == worths


def test_a_last_set_that_is_worth_the_same_whatever_is_kept_says_so_once(typist):
    def table():
        return position("r5 b6 r7 b1 r3 bW", kept="g1 w2 g9 Q")

    said = "A set now wins the round. Your score cards would be worth 1 point (Winning Draw 1)."
    keeping = at_table(table()).press("Space m").prose
    assert said in keeping and keeping.count("Winning Draw") == 1
    assert typist.play(table(), "", "pung")[1].count("would be worth") == 2  # once a question
