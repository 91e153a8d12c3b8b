import bz2
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from pathlib import Path
from textwrap import dedent

import pytest

from core.rules.moves import eyes_of
from core.rules.setup import Player
from hanzi.card_data import STANDARD
from hanzi.rules.effects import MarkersGained
from hanzi.rules.grid import CELLS
from hanzi.screens import art
from hanzi.screens.figures import form_of, glyph
from hanzi.screens.names import Names
from hanzi.screens.offers import VARIANTS
from tests.playing import hanzi, holding, only_cells
from tests.sitting import HANZI, at_start, at_table, new_match
from tui.drawing.canvas import Rect
from tui.drawing.pictures import inked
from tui.drawing.raster import rasterise
from tui.drawing.strokes import blocks, braille
from tui.features.table.hotseat import Stage
from tui.presentation.voice import Look, Voice
from tui.terminal.keys import Hover

UNIHAN = Path("/usr/share/unicode/Unihan_Readings.txt.bz2")


def test_keys_clicks_and_typing_make_the_same_moves():
    by_keys = at_table(hanzi()).press("2 C1 ｄ１")
    by_mouse = at_table(hanzi()).click("mission 告").click("cell c1").click("cell d1")
    typed = at_table(hanzi()).press(":").type("create TELL").press(":").type("flip c1").press("d1")
    for sitter in (by_keys, by_mouse, typed):
        assert sitter.lines[4:] == ["1 create 告", "1 flip c1", "1 flip d1"]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("o", "That costs 1 marker and you have none."),
        ("p", "You can create, so you must."),
        ("g", "no Master to send outside the Showdown"),
        ("1 o", "The creation has begun"),
        ("d4", "First choose a mission to create."),
        ("1 a1 : a1 Enter", "a1 is already face up."),
        ("u", "No move has been made"),
        ("h 1", "A cancel card only answers a card that someone else plays."),
        ("1 i", "There are no hints for a flip"),
        ("i", "A hint is private"),
        ("1 a1 u", "That can't be undone. A new card has been seen since."),
    ],
)
def test_what_is_unavailable_says_why(keys, why):
    assert why in at_table(holding(hanzi(), "白")).press(keys).prose


def test_a_hint_comes_with_a_reason_inside_a_peek():
    assert "Hint: Create " in at_table(hanzi()).press("h i").prose


def test_esc_backs_out_of_half_a_move():
    sitter = at_table(hanzi().put(markers={1: 2}))
    assert "Take which mission for 告" in sitter.press("x 2").prose
    assert "Give up which" in sitter.press("Esc").prose
    assert sitter.press("3 1").lines[4:] == ["1 exchange 手 骨"]


def test_undo_goes_back_one_real_choice_and_cuts_the_log(tmp_path):
    log = tmp_path / "a.log"
    sitter = at_table(hanzi().put(markers={1: 1}), log=log)
    before = log.read_bytes()
    assert sitter.press("o 1 u").lines[4:] == ["1 boost"]
    assert sitter.press("u").lines[4:] == [] and log.read_bytes() == before


def test_flipped_tablets_outlast_a_held_enter_and_come_back_on_resuming():
    sitter = at_table(hanzi()).press("1 c3 Right").press("Enter Enter Enter", after=0.03)
    assert sitter.stage is Stage.PAUSE and "白2" in sitter.text
    assert "白2" in at_table(sitter.match).text
    assert "白" not in sitter.press("Space").text.replace("白 white", "")


def test_a_computers_flips_outlast_a_held_space():
    sitter = at_table(new_match(HANZI, "bot:easy Ann")).press("Space")
    for _ in range(60):
        sitter.press("Space", after=0.03)
        if sitter.stage is Stage.COMPUTER:
            sitter.wait()
    assert sitter.stage is Stage.PAUSE and len(sitter.lines) == 7
    assert sitter.press("Space").stage is not Stage.PAUSE


def test_the_cancel_prompt_names_card_target_and_outcome_and_logs_only_on_confirming():
    sitter = at_table(holding(hanzi(4), "手", "骨", "白", "古").do("1 play 手 2"))
    assert "Ann plays 手 hand to steal a card from Bo. Does anybody cancel it?" in sitter.prose
    assert sitter.press("4 3 2").lines[5:] == []
    assert sitter.press("Space").lines[5:] == ["2 allow", "3 cancel 白"]
    assert "so it fails. Does anybody cancel the cancel?" in sitter.prose
    assert "Cy cancels" in sitter.text and "白 white" in sitter.text


def test_the_space_that_brings_up_a_second_cancel_prompt_does_not_answer_it():
    sitter = at_table(holding(hanzi(), "果古", "白").do("1 play 果")).press(
        "2 Space Space Space", after=0.3
    )
    assert sitter.lines[-1] == "2 cancel 白" and "[Space Nobody cancels]" in sitter.text
    assert sitter.press("Space").lines[-1] == "1 allow"


def test_a_computer_breaks_the_run_of_people_asked():
    table = holding(hanzi(4), "果", "骨", "鼻", "舌").do("1 play 果")
    table.setup = table.game.new_setup(["Ann", "Bo", "bot:easy", "Di"])
    sitter = at_table(table)
    assert "○ Bo" in sitter.text and "○ Di" not in sitter.text
    assert "○ Di" in sitter.press("Space").wait().text


@pytest.mark.parametrize("characters", ["full", "ascii"])
@pytest.mark.parametrize(("players", "missions", "cards"), [(5, 5, 5), (1, 7, 8)])
def test_the_largest_tables_fit(characters, players, missions, cards):
    longest = sorted(STANDARD.characters, key=lambda c: -len(STANDARD.characters[c].keyword))
    table = hanzi(players, *["showdown"] * (players == 1))
    table.setup = replace(table.setup, players=(Player("歐陽小明司馬小紅諸葛"),) * players)
    dealt = {s: tuple(longest[s - 1 : missions * players : players]) for s in table.setup.seats}
    table.put(missions=dealt, supply=tuple(longest[missions * players :][:3]), markers={1: 10})
    hand = holding(table, longest).view(eyes_of(1)).cards_of_use(1)[:cards]
    holding(table, *[hand] * players)
    sitter, look = at_table(table, characters=characters), Look(characters)
    board = "\n".join(sitter.text.split("\n")[:17])
    for mission in [*sum(dealt.values(), ()), *table.state.supply]:
        assert (mission if look.chinese else STANDARD.characters[mission].keyword) in board
    shown = sitter.press("h").text
    assert len(hand) == cards and all(Names(STANDARD, look).ability(card) in shown for card in hand)


def test_a_larger_terminal_gets_larger_cards():
    small, large = (
        at_table(hanzi(), size=size).app.canvas.spots["cell a1"] for size in ((80, 24), (140, 45))
    )
    assert (small.width, small.height) == (5, 3) and (large.width, large.height) == (12, 7)


def test_the_master_can_be_seen():
    assert "倉頡" in at_table(hanzi(1, "showdown")).text
    assert "MSTR" in at_table(hanzi(1, "showdown"), characters="ascii").text
    assert "# M #" in at_table(hanzi(1, "showdown"), characters="borders").text


def shows(sitter, drawing):
    """Is the drawing on screen, at any size?"""
    screen = ["".join(char or " " for char in row) for row in sitter.app.canvas._chars]

    def has(first, *rest):
        if not any(first.strip() in row for row in screen):
            return False
        places = [
            (found.start() - first.index(first.strip()), y)
            for y, row in enumerate(screen[: -len(rest)])
            for found in re.finditer(f"(?={first.strip()})", row)
        ]
        return any(
            all(screen[y + n].startswith(line.rstrip(), x) for n, line in enumerate(rest, 1))
            for x, y in places
        )

    return any(
        has(*rendered(render, strokes, columns, rows))
        for rows in range(3, 21)
        for render in (braille, blocks)[: 1 + (rows >= 6)]
        for columns in range(2 * rows - 2, 2 * rows + 8)
        for strokes in {drawing.strokes, drawing.small}
    )


@cache
def rendered(render, *how):
    return dedent("\n".join(render(*how))).strip("\n").split("\n")


def forms_shown(sitter, character):
    drawn = glyph(character)
    return [
        shows(sitter, form) for form in (drawn.older.drawing, drawn.later.drawing, drawn.modern)
    ]


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
def test_a_mission_and_both_flipped_tablets_are_shown_in_three_forms(size):
    sitter = at_table(hanzi(), size=size)
    assert all(forms_shown(sitter, "母")) and not any(forms_shown(sitter, "眉"))
    assert "眉 méi · eyebrow" in sitter.press("1 c5").text
    assert size == (80, 24) or all(word in sitter.text for word in str(glyph("眉").story).split())
    assert all(forms_shown(sitter.press("a4"), "眉") + forms_shown(sitter, "鬼"))


@pytest.mark.parametrize("characters", ["full", "ascii"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_while_tablets_are_up_every_mission_is_in_sight_and_the_matching_ones_are_lit(
    players, characters
):
    sitter = at_table(hanzi(players), characters=characters).press("1 c1 a2")
    view, names = sitter.match.view(frozenset()), Names(STANDARD, Look(characters))
    panel = "\n".join("".join(row[38:]) for row in sitter.app.canvas._chars[:17])
    assert all(names.of(mission) in panel for mission in sum(view.missions.values(), view.supply))
    assert set(sitter.painted("cream")) >= {names.of("告"), names.of("有")}
    assert names.of("母") not in sitter.painted("cream")
    assert view.active == 2 and re.search("[▶>] Ann", panel) and not re.search("[▶>] Bo", panel)


def test_a_match_is_gold_where_a_miss_is_not_and_its_tablet_stays_in_front_of_the_player():
    miss, match = at_table(hanzi()).press("1 a1 c1"), at_table(hanzi()).press("1 a1 b1")
    assert not miss.painted("amber") and "★" not in miss.text and "No match" in miss.text
    assert {"母2", "母◆"} <= set(match.painted("amber")) and "A match for Ann" in match.text
    assert (
        match.press("Space 1").painted("amber") == ["★母"] and "Ann 2 pts 1 card ★母" in match.prose
    )


def test_ancient_fronts_draws_every_tablet_apart_from_its_neighbours_and_the_decks_top():
    sitter = at_table(hanzi(2, "ancient-fronts"), size=(120, 36)).press("1")
    view, canvas = sitter.match.view(frozenset()), sitter.app.canvas
    for front in view.fronts.values():
        assert shows(sitter, form_of(*front).drawing)
    for spot in (canvas.spots[f"cell {cell}"] for cell in CELLS):
        assert not any(style.paper for style in canvas._styles[spot.y][spot.x : spot.right])
        assert not canvas._styles[spot.y + 1][spot.right].paper
    assert "c3, Age 1" in sitter.text and "白" not in sitter.text.replace("白 white", "")
    assert shows(sitter, form_of(*view.next_front).drawing) and "next up" in sitter.text


@pytest.mark.parametrize("less", [(0, 0), (1, 0), (0, 1), (7, 10)])
def test_fronts_too_small_to_read_are_left_to_the_pointer_and_the_form_asks_for_room(less):
    columns, rows = VARIANTS["ancient-fronts"].window
    size, is_small = (columns - less[0], rows - less[1]), any(less)
    sitter = at_table(hanzi(2, "ancient-fronts"), size=size)
    spot = sitter.app.canvas.spots["cell e4"]
    on_it = "".join(sitter.app.canvas._chars[spot.middle_row][spot.x : spot.right])
    assert bool(re.search("[\u2801-\u28ff]", on_it)) != is_small
    assert ("Point at a tablet" in sitter.text) == is_small
    assert len(sitter.in_pixels.pictures) > 30 and "Point at" not in sitter.in_pixels.text()
    form = at_start(HANZI, "New game", size=size)
    form.click(str([row.label for row in form.screen.form.rows()].index("As printed")))
    assert ("a larger window helps, from 87×34" in form.press("End").prose) == is_small
    form.app.has_pixels = True
    assert "larger window" not in form.press("End").prose


def test_the_mouse_enlarges_a_front_until_the_next_key_and_moves_no_cursor():
    sitter = at_table(hanzi(2, "ancient-fronts")).press("1")
    for cell in "a1", "f5":
        spot = sitter.app.canvas.spots[f"cell {cell}"]
        assert f"{cell}, Age 1" in sitter.send(Hover(spot.x, spot.y)).text
    assert "d3, Age 1" in sitter.press("Right").text
    sitter.press("a1 c1").app.hovered = "cell f5"  # a report that was already on its way
    assert "f5, Age 1" not in sitter.send("Nothing").text and "gào" in sitter.text


@pytest.mark.parametrize("points", [0, 2, 7])
def test_a_small_tablet_has_a_pip_for_every_point(points):
    (figure,) = art.pips(points, 3)
    assert len(figure.inks[0].strokes) == points


def test_no_two_ancient_forms_are_nearly_the_same_ink():
    def ink(drawing):
        raster = rasterise(((Rect(0, 0, 4, 2), (inked(drawing, (0, 0, 0)),)),), (10, 20))
        return {n for n, pixel in enumerate(raster.pixels) if raster.colours[pixel][3] > 127}

    inks = {f: ink(form_of(*f).drawing) for f in product(STANDARD.characters, (True, False))}
    steps = [40 * down + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
    near = {form: {n + step for n in inks[form] for step in steps} for form in inks}
    for one, other in combinations(inks, 2):
        apart = len(inks[one] - near[other]) + len(inks[other] - near[one])
        assert one[0] == other[0] or apart > (len(inks[one]) + len(inks[other])) / 8, (one, other)


@pytest.mark.parametrize("size", [(100, 34), (120, 36), (160, 48), (200, 55)])
def test_a_large_flipped_tablet_is_filled_by_its_character(size):
    canvas = at_table(hanzi(), size=size).press("1 c5").app.canvas
    spot = canvas.spots["cell c5"]
    rows = ["".join(row[spot.x : spot.right]) for row in canvas._chars[spot.y : spot.bottom]]
    assert "眉" in rows[0] and sum(bool(row.strip()) for row in rows) >= spot.height - 1


def test_any_front_is_enlarged_by_key_or_mouse_before_it_is_flipped():
    sitter = at_table(hanzi(2, "ancient-fronts"))
    assert "e4, Age 1" in sitter.click("cell e4").text and "f2, Age 1" in sitter.press("f2").text
    assert "b1, Age 1" in sitter.press("Esc z Right").text
    assert (
        sitter.press("2").click("cell d5").lines[-1] == "1 create 告" and "d5, Age 1" in sitter.text
    )
    assert sitter.click("cell d5").lines[-1] == "1 flip d5"


def test_with_ancient_fronts_a_mission_is_drawn_only_in_its_modern_form():
    sitter = at_table(hanzi(2, "ancient-fronts"), size=(200, 55))
    assert "modern" in sitter.text and "seal" not in sitter.text and "kneeling" not in sitter.text


def at_a_step(*variants, **options):
    """From e5 the Master can step to e4, or to d5, from where he has no way on."""
    table = only_cells(hanzi(1, "showdown", *variants, master="e5"), "d5 e5 e4 e3")
    return at_table(table.do("1 create 母; 1 flip e3; 1 flip e4"), **options).go_on()


@pytest.mark.parametrize("variants", [(), ("ancient-fronts",)])
def test_the_masters_steps_are_marked(variants):
    sitter = at_table(
        hanzi(1, "showdown", *variants, master="c3").do("1 create 母; 1 flip a5; 1 flip f5")
    ).go_on()
    assert sorted(text[0] for text in sitter.painted("lilac") if text[0] in "←↑↓→") == sorted(
        "←↑→↓"
    )
    assert any(text.startswith("!") for text in at_a_step(*variants).painted("red"))


def test_a_step_that_ends_the_game_is_asked_about_first():
    assert at_a_step().press("Up").lines[-1] == "1 step e4"
    assert "Are you sure?" in at_a_step().press("Left").text
    sitter = at_a_step().press("d5")
    assert "the next creation ends the game" in sitter.prose and sitter.lines[-1] == "1 flip e4"
    assert "this creation is the last" in sitter.press("Enter").prose


def test_without_drawings_a_front_is_described_and_not_named():
    sitter = at_table(hanzi(2, "ancient-fronts"), characters="ascii").press("1")
    assert all(word in sitter.text for word in str(form_of("白", True).looks).split())
    descriptions = {
        (c, str(form_of(c, older).looks)) for c in STANDARD.characters for older in (True, False)
    }
    assert len({looks for _, looks in descriptions}) == 54
    assert not [
        c
        for c, looks in descriptions
        if STANDARD.characters[c].keyword in looks.replace(",", "").split()
    ]


@pytest.mark.parametrize(
    ("lang", "caption"), [("en", "母 mother"), ("zh", "母 mǔ"), ("ja", "母 はは")]
)
def test_captions_follow_the_language(lang, caption):
    assert caption in at_table(hanzi(), lang=lang).text


def test_the_album_has_every_character():
    sitter = at_start(HANZI, "Album")
    for character in STANDARD.characters:
        assert str(glyph(character).story)[:20] in sitter.text and all(
            forms_shown(sitter, character)
        )
        sitter.press("Right")


KANA = (
    "あa いi おo かka きki げge こko しshi せse たta つtsu てte とto なna "
    "にni ねne はha ふfu ほho まma みmi めme もmo ゆyu るru ろro んn ペpe ーe ジji "
    "くku だda のno ぶbu ばba けke ちchi"
)
IN_A_WORD = {"相": "あい", "友": "とも", "每": "まい", "省": "せい"}
"""Alone these are no words to a child, so each caption is a word that has the reading in it."""


@pytest.mark.skipif(not UNIHAN.exists(), reason="needs Debian's unicode-data")
def test_readings_are_unihans():
    unihan = bz2.decompress(UNIHAN.read_bytes()).decode()
    romaji = {ord(pair[0]): pair[1:].upper() for pair in KANA.split()}
    for character, facts in STANDARD.characters.items():
        fields = dict(re.findall(rf"U\+{ord(character):04X}\t(\w+)\t(.*)", unihan))
        # 省 is usually shěng, to save. As "inspect" it has its other reading.
        pinyin = fields["kHanyuPinyin" if character == "省" else "kMandarin"]
        assert facts.pinyin in re.split("[ :,]", pinyin)
        japanese = f"{fields['kJapaneseKun']} {fields['kJapaneseOn']}".split()
        reading = IN_A_WORD.get(character, facts.kana)
        assert reading in facts.kana
        # 仔 is こ in 仔犬, a reading that Unihan lacks.
        assert reading.translate(romaji) in japanese or (character, reading) == ("仔", "こども")


def test_the_row_of_a_cell_typed_out_of_time_takes_no_mission():
    sitter = at_table(hanzi()).press("1 a1 b1 Space a1")
    assert sitter.lines[-1] == "1 flip b1" and "'a1' does nothing just now" in sitter.text


def test_a_mark_that_can_not_cancel_is_explained_and_a_peek_marks_only_with_a_cancel():
    sitter = at_table(holding(hanzi(), "果", "骨").do("1 play 果"))
    assert "Pick a card that cancels" in sitter.press("h 2 :").type("allow").prose
    assert "nothing was cancelled" in sitter.press("h 2 Space").prose


def test_a_mission_that_the_master_has_spoilt_says_so():
    table = hanzi(1, "showdown", master="a2").do(
        "1 create 母; 1 flip a1; 1 flip b1; 1 take 鼻; 1 step a3"
    )
    sitter = at_table(table.put(missions={1: ("有", "告")}, supply=("舌", "骨")))
    assert "This one is ruined" in sitter.press("Left").prose and sitter.text.count("×有") == 2


def test_a_doubled_key_does_not_open_the_hand_that_it_closed():
    sitter = at_table(holding(hanzi(), "果")).press("h h").press("h", after=0.1)
    assert "果" not in sitter.text and "果" in sitter.press("h").text


@pytest.mark.parametrize("played", ["女", "母 手 男"])
def test_the_cancel_prompt_says_whose_mission_is_at_stake(played):
    table = holding(hanzi(3), played[0], "白").put(missions={3: ("男",)}).do(f"1 play {played}")
    assert "Cy's 男 man. Does anybody" in at_table(table).prose


@pytest.mark.parametrize(
    ("score", "verdict"),
    [(0, "The Master wins!"), (2, "a tie goes to him"), (4, "and is the Hanzi Successor!")],
)
def test_the_end_of_a_showdown_explains_a_tie_with_the_master(score, verdict):
    table = only_cells(hanzi(1, "showdown", master="e5"), "e5").put(scores={1: score})
    assert verdict in at_table(table.do("1 pass")).press("Space").prose


@pytest.mark.parametrize("confirm", ["Space", "Enter"])
def test_a_number_and_either_key_cancel_at_a_prompt_that_a_space_brought_up(confirm):
    sitter = at_table(holding(hanzi(), "果古", "白").do("1 play 果")).press("2 Space")
    assert "type your number and then Space" in sitter.prose
    assert sitter.press(f"1 {confirm}").lines[-1] == "1 cancel 古"


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_either_key_goes_on_and_what_follows_can_be_typed_ahead(key):
    sitter = at_table(hanzi()).press("1 c1 d1").press(f"{key} Enter a1", after=0.1)
    assert sitter.lines[-2:] == ["2 create 有", "2 flip a1"]


def test_a_hint_that_is_not_for_a_card_says_to_put_the_cards_down():
    assert "First put the cards down" in at_table(holding(hanzi(), "白")).press("h i").prose
    sitter = at_table(holding(hanzi(), "相")).press("h i")
    assert "Hint: Play 相" in sitter.prose and "First put" not in sitter.prose


def test_the_cursor_passes_over_a_mission_that_the_master_has_spoilt():
    table = hanzi(1, "showdown").put(boxed_tablets=("母/p", "有/a"))
    assert at_table(table).press("Enter c1 d1 Space Enter").lines[-1] == "1 take 鼻"


def test_the_masters_score_stays_in_sight_while_a_tablet_is_shown_large():
    sitter = at_table(hanzi(1, "showdown", master="e5")).press("1 c1 d1")
    assert "gào" in sitter.text and "M The Master 2 pts" in sitter.prose


def test_space_ends_a_peek_and_a_zoom():
    assert "Ann's hand" not in at_table(holding(hanzi(), "白")).press("h Space").text
    assert "Choose a mission" in at_table(hanzi(2, "ancient-fronts")).press("z Space").text


def test_what_a_card_did_and_what_a_computer_looks_for_are_on_the_smallest_screen():
    table = holding(hanzi(5), "鼻").put(markers={4: 1}).do("1 play 鼻 4")
    assert "Ann takes a marker from Di." in at_table(table).text
    assert "Duck (easy) is looking for " in at_table(new_match(HANZI, "bot:easy Ann")).wait().text


def test_without_colour_a_face_down_tablet_is_a_frame_and_a_flipped_one_is_solid():
    sitter = at_table(hanzi()).press("1 a1")
    sitter.app.has_colour = False
    assert sitter.press("c1").text.count("╭───╮") == 28 and sitter.text.count("▄▄▄▄▄") == 2


def test_a_prize_is_told_whole_where_five_players_leave_little_room():
    sitter = at_table(hanzi(5)).press("1 a1 b1")
    assert "It wins 2 points and an ability: swap a mission." in sitter.prose
    assert sitter.text.count("swap a") == 1


def test_three_flipped_tablets_are_all_captioned_in_the_smallest_window():
    match = new_match(HANZI, "Ann Bo Cy", rules="flips=3")
    sitter = at_table(match).press("1 a1 b1 c1")
    flipped = [STANDARD.characters[match.state.grid[cell][0]] for cell in ("a1", "b1", "c1")]
    assert sitter.stage is Stage.PAUSE and all(facts.pinyin in sitter.text for facts in flipped)


@pytest.mark.parametrize(
    ("by_card", "told"),
    [
        (True, "Ann takes a marker from Bo."),
        (False, "No marker is spare, so Ann gets one from Bo."),
    ],
)
def test_a_claimed_marker_is_told_apart_from_a_stolen_one(by_card, told):
    voice = Voice(Look(), {1: "Ann", 2: "Bo"})
    assert HANZI.narrator.headline(MarkersGained(1, 1, 2, by_card), STANDARD, voice) == told
