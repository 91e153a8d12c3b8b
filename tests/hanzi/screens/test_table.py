import bz2
import re
from dataclasses import replace
from pathlib import Path

import pytest

from core.rules.setup import Player
from hanzi.card_data import STANDARD
from hanzi.screens.glyphs import form_of, glyph
from hanzi.screens.names import Names
from tests.playing import hanzi, holding, only_cells
from tests.sitting import HANZI, at_start, at_table, new_match
from tui.drawing.strokes import braille
from tui.play.hotseat import Stage
from tui.presentation.voice import Look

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
    assert "of the supply for 告" in sitter.press("x 2").prose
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
    assert sitter.stage is Stage.PAUSE and "白 2" in sitter.text
    assert "白 2" in at_table(sitter.match).text
    assert "白" not in sitter.press("Space").text.replace("白 white", "")


def test_a_computers_flips_outlast_a_held_space():
    sitter = at_table(new_match(HANZI, "bot:easy Ann"))
    while sitter.stage is Stage.COMPUTER:
        sitter.now += sitter.app.timeout()
        sitter.press("Space", after=0).wait()
    assert sitter.press("Space Space", after=0.03).stage is Stage.PAUSE
    assert sitter.press("Space").stage is not Stage.PAUSE


def test_the_cancel_prompt_names_card_target_and_outcome_and_logs_only_on_confirming():
    sitter = at_table(holding(hanzi(4), "手", "骨", "白", "古").do("1 play 手 2"))
    assert (
        "Ann plays 手 hand to steal a card from Bo. Unless somebody cancels it, it takes"
        in sitter.prose
    )
    assert sitter.press("4 3 2").lines[5:] == []
    assert sitter.press("Space").lines[5:] == ["2 allow", "3 cancel 白"]
    assert "It was cancelled, and fails unless" in sitter.prose


def test_the_space_that_brings_up_a_second_cancel_prompt_does_not_answer_it():
    sitter = at_table(holding(hanzi(), "果古", "白").do("1 play 果")).press("2 Space Space Space")
    assert sitter.lines[-1] == "2 cancel 白" and "[Enter Nobody cancels]" in sitter.text
    assert sitter.press("Enter").lines[-1] == "1 allow"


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
    holding(table, *[longest[:cards]] * players)
    sitter, look = at_table(table, characters=characters), Look(characters)
    board = "\n".join(sitter.text.split("\n")[:17])
    for mission in [*sum(dealt.values(), ()), *table.state.supply]:
        assert (mission if look.chinese else STANDARD.characters[mission].keyword) in board
    hand = sitter.press("h").text
    assert all(Names(STANDARD, look).ability(card) in hand for card in longest[:cards])


def test_a_larger_terminal_gets_larger_cards():
    small, large = (
        at_table(hanzi(), size=size).app.canvas.spots["cell a1"] for size in ((80, 24), (140, 45))
    )
    assert (small.width, small.height) == (6, 3) and (large.width, large.height) == (14, 7)


def test_the_master_can_be_seen():
    assert "倉頡" in at_table(hanzi(1, "showdown")).text
    assert "MSTR" in at_table(hanzi(1, "showdown"), characters="ascii").text


def test_a_flipped_tablet_is_shown_large_with_its_forms_sound_meaning_and_story():
    sitter = at_table(hanzi()).press("1 c5")
    assert "眉  méi · eyebrow" in sitter.text
    assert all(word in sitter.text for word in str(glyph("眉").story).split())
    for older in (True, False):
        assert all(
            row.strip() in sitter.text for row in braille(form_of("眉", older).strokes, 16, 8)
        )


def test_ancient_fronts_draws_every_tablet_and_enlarges_the_one_under_the_cursor():
    sitter = at_table(hanzi(2, "ancient-fronts")).press("1")
    for front in sitter.match.view(frozenset()).fronts.values():
        assert all(row.strip() in sitter.text for row in braille(form_of(*front).small, 6, 3, 1))
    assert all(row.strip() in sitter.text for row in braille(form_of("白", True).strokes, 16, 8))
    assert "白" not in sitter.text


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


def test_the_gallery_has_every_character():
    sitter = at_start(HANZI).press("5")
    for character in STANDARD.characters:
        assert str(glyph(character).story)[:20] in sitter.text
        sitter.press("Down")


KANA = (
    "あa いi おo かka きki げge こko しshi せse たta つtsu てte とto なna "
    "にni ねne はha ふfu ほho まma みmi めme もmo ゆyu るru ろro んn ペpe ーe ジji"
)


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
        assert facts.kana.translate(romaji) in japanese


def test_the_row_of_a_cell_typed_out_of_time_takes_no_mission():
    sitter = at_table(hanzi()).press("1 a1 b1 Space a1")
    assert sitter.lines[-1] == "1 flip b1" and "'a1' does nothing here" in sitter.text


def test_a_mark_that_can_not_cancel_is_explained_and_a_peek_marks_only_with_a_cancel():
    sitter = at_table(holding(hanzi(), "果", "骨").do("1 play 果"))
    assert "Pick a card that cancels" in sitter.press("h :").type("allow").prose
    assert "Nobody who was marked had a cancel card" in sitter.press("h 2 Space").prose


def test_a_mission_that_the_master_has_spoilt_says_so():
    table = hanzi(1, "showdown", master="a2").do(
        "1 create 母; 1 flip a1; 1 flip b1; 1 take 鼻; 1 step a3"
    )
    sitter = at_table(table.put(missions={1: ("有", "告")}, supply=("舌", "骨")))
    assert "有 have can't be completed" in sitter.press("Left").prose


def test_a_doubled_key_does_not_open_the_hand_that_it_closed():
    sitter = at_table(holding(hanzi(), "果")).press("h h").press("h", after=0.1)
    assert "果" not in sitter.text and "果" in sitter.press("h").text


@pytest.mark.parametrize("played", ["女", "母 手 男"])
def test_the_cancel_prompt_says_whose_mission_is_at_stake(played):
    table = holding(hanzi(3), played[0], "白").put(missions={3: ("男",)}).do(f"1 play {played}")
    assert "男 man. That one is Cy's." in at_table(table).prose


@pytest.mark.parametrize(
    ("score", "verdict"),
    [(0, "The Master wins!"), (2, "a tie goes to him"), (4, "wins with 4 points!")],
)
def test_the_end_of_a_showdown_explains_a_tie_with_the_master(score, verdict):
    table = only_cells(hanzi(1, "showdown", master="e5"), "e5").put(scores={1: score})
    assert verdict in at_table(table.do("1 pass")).press("Space").prose


@pytest.mark.parametrize("confirm", ["Space", "Enter"])
def test_a_number_and_either_key_cancel_at_a_prompt_that_a_space_brought_up(confirm):
    sitter = at_table(holding(hanzi(), "果古", "白").do("1 play 果")).press("2 Space")
    assert "type your number and then Space" in sitter.prose
    assert sitter.press(f"1 {confirm}").lines[-1] == "1 cancel 古"


def test_enter_where_space_goes_on_says_so():
    sitter = at_table(hanzi()).press("1 c1 d1 Enter")
    assert sitter.stage is Stage.PAUSE and "Press Space to go on" in sitter.text


def test_a_hint_that_is_not_for_a_card_says_to_put_the_cards_down():
    assert "First put the cards down" in at_table(holding(hanzi(), "白")).press("h i").prose
    sitter = at_table(holding(hanzi(), "相")).press("h i")
    assert "Hint: Play 相" in sitter.prose and "First put" not in sitter.prose


def test_the_cursor_passes_over_a_mission_that_the_master_has_spoilt():
    table = hanzi(1, "showdown").put(boxed_tablets=("母/p", "有/a"))
    assert at_table(table).press("Enter c1 d1 Space Enter").lines[-1] == "1 take 鼻"


def test_the_masters_score_stays_in_sight_while_a_tablet_is_shown_large():
    sitter = at_table(hanzi(1, "showdown", master="e5")).press("1 c1 d1")
    assert "oracle bone" in sitter.text and "Master 2 pts" in sitter.text
