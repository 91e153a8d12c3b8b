"""The quiz, the album's marks, and the captions."""

import re
import unicodedata

import pytest

from core.learning.notebook import Notebook
from hanzi.card_data import STANDARD
from tests.playing import FIXTURES
from tests.saving import filed
from tests.sitting import HANZI, at_start, at_table, new_match, run, stored

PROGRESS = (FIXTURES.with_name("progress1") / "hanzi.json").read_text(encoding="utf-8")
SOUNDS = re.findall("[zcs]h|.", "bpmfdtnlgkhjqxzhchshrzcs")
INITIALS = dict(zip(SOUNDS, "ㄅㄆㄇㄈㄉㄊㄋㄌㄍㄎㄏㄐㄑㄒㄓㄔㄕㄖㄗㄘㄙ", strict=True))
FINALS = {
    "u": "ㄨ", "ao": "ㄠ", "ou": "ㄡ", "you": "ㄧㄡ", "i": "ㄧ", "e": "ㄜ", "ai": "ㄞ",
    "ui": "ㄨㄟ", "uo": "ㄨㄛ", "an": "ㄢ", "iang": "ㄧㄤ", "ei": "ㄟ", "ü": "ㄩ", "ua": "ㄨㄚ",
    "er": "ㄦ", "wei": "ㄨㄟ", "ye": "ㄧㄝ", "ing": "ㄧㄥ",
}  # fmt: skip
TONES = {"\u0304": "", "\u0301": "ˊ", "\u030c": "ˇ", "\u0300": "ˋ"}


def mark_on(sitter, character):
    place = sitter.app.canvas.spots[character]
    return sitter.app.canvas._chars[place.y + 1][place.x]


def test_each_zhuyin_spells_its_pinyin():
    for facts in STANDARD.characters.values():
        letters = unicodedata.normalize("NFD", facts.pinyin)
        (mark,) = set(letters) & set(TONES)
        toneless = unicodedata.normalize("NFC", letters.replace(mark, ""))
        initial, final = re.fullmatch("([zcs]h|[^aeiouyw])?(.*)", toneless).groups()
        rest = "" if toneless == "zi" else FINALS[final]
        assert facts.zhuyin == INITIALS.get(initial, "") + rest + TONES[mark]


@pytest.mark.parametrize(
    ("size", "characters"), [((80, 24), "full"), ((80, 24), "ascii"), ((160, 48), "blocks")]
)
def test_a_round_of_the_quiz_is_played_and_the_album_marks_it(size, characters):
    sitter = at_start(HANZI, size=size, characters=characters)
    sitter.app.take_seed = lambda: size[0]
    quiz = sitter.enter("Quiz").press("End").type("Mei").screen.quiz
    first = quiz.question.item
    while question := quiz.question:
        for character in question.to_meet:
            assert "Have a good look" in sitter.text
            assert STANDARD.characters[character].keyword in sitter.text
            assert "oracle bone" in sitter.text or "bronze" in sitter.text
            sitter.press("Space", after=0)
        answered = len(quiz.results)
        assert len(sitter.press("Enter").screen.quiz.results) == answered
        keyword = STANDARD.characters[question.item].keyword
        if "meaning" not in (question.shown, question.asked) and characters != "ascii":
            assert not re.search(rf"\b{keyword}\b(?! form)", sitter.text)
        number = question.options.index(question.item) + (not quiz.results)
        sitter.press(str(number % 4 + 1))
        assert ("Right!" if quiz.results[-1] else "No, you chose") in sitter.prose
        assert sitter.text.isascii() is (characters == "ascii")
        sitter.press("Space", after=0)
    assert "9 of 10 right at the first try." in sitter.prose and len(quiz.results) == 11
    album = at_start(HANZI, "Album")
    assert mark_on(album, first) == "○" and "×" not in album.text
    assert "Mei ★ 0 known ▲ 9 learning ○ 1 to try again 17 new" in album.prose


def test_the_album_has_each_players_marks_and_says_what_it_can_not_read():
    filed("progress.json", PROGRESS)
    sitter = at_start(HANZI, "Album")
    assert mark_on(sitter, "手") == "▲" and mark_on(sitter, "母") != "★"
    assert mark_on(sitter.press("n"), "母") == "★" and mark_on(sitter, "舌") == "○"
    filed("progress.json", "{")
    said = "none of it is used. Line 1 is not valid JSON. To get it back, mend progress.json. See /"
    assert said in at_start(HANZI, "Album").prose


def test_the_album_opens_in_mid_game_on_the_mission_and_leaves_the_table_as_it_was():
    filed("progress.json", PROGRESS)
    sitter = at_table(new_match(HANZI, "Ann Bo"), lang="none").press("1")
    table, goal = sitter.text, sitter.lines[-1][-1]
    assert f"{goal} {STANDARD.characters[goal].pinyin}" in sitter.press("v").text
    assert "oracle bone" in sitter.text and mark_on(sitter, "母") == "★"
    assert sitter.press("Esc").text == table


def test_with_ancient_fronts_the_album_gives_no_tablet_away(typist):
    sitter = at_table(new_match(HANZI, "Ann Bo", "ancient-fronts")).press("1 v")
    assert "are hidden" in sitter.text and "seal" not in sitter.text
    for variants, has_stories in (((), True), (("ancient-fronts",), False)):
        said = typist.play(new_match(HANZI, "Ann Bo", *variants), "album")[1]
        assert "母 mother (mǔ)" in said and ("A kneeling woman" in said) is has_stories


def test_the_quiz_in_plain_mode(typist):
    said = typist.run("hanzi", [], "quiz", "Mei", *"111", "", "album", "quit")
    assert "Question 1 of 10" in said and "right at the first try" in said
    assert said.index("Have a good look. 母 mǔ (mother)") < said.index("Question 1 of 10")
    assert Notebook(HANZI.game).names == ["Mei"] and "collected - Still to be won" in said
    assert "In the quiz, " in said
    said = typist.run("hanzi", [], "quiz", "readings", "3", "Mei", "1", "")
    assert "How is it read?" in said or "Here is a reading." in said


@pytest.mark.parametrize(
    ("lang", "caption"), [("en+zh", "舌 tongue shé."), ("zhuyin", "舌 ㄕㄜˊ."), ("none", "舌.")]
)
def test_the_captions(lang, caption):
    sitter = at_table(new_match(HANZI, "Ann Bo"), seed=3, lang=lang).press("1")
    assert f"Find both tablets of {caption}" in sitter.prose
    arguments = ["--plain", "--players", "Ann", "Bo", "--seed", 3, "--lang", lang]
    assert f"looks for {caption}" in run("hanzi", *arguments, stdin="create 舌\n").stdout


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_with_no_captions_no_meaning_or_reading_is_in_sight(size):
    words = {word for one in STANDARD.characters.values() for word in (one.keyword, one.pinyin)}
    whole = stored("hanzi-two.log").match
    for made in range(4, len(whole.steps) + 1, 3):
        text = at_table(whole.first(made), size=size, lang="none").text.replace("oracle bone", "")
        assert not words & set(re.findall(r"\w+", text)) - {"have", "hand"}, text


@pytest.mark.parametrize("lang", ["en+zh", "zhuyin", "ja"])
@pytest.mark.parametrize("name", ["hanzi-five.log", "showdown-three.log"])
def test_long_captions_push_no_mission_off_the_smallest_table(name, lang):
    whole = stored(name).match
    for made in range(5, len(whole.steps), 5):
        sitter = at_table(match := whole.first(made), lang=lang)
        missions = [one for held in match.state.missions.values() for one in held]
        assert set(sitter.text) >= {*missions, *match.state.supply}, sitter.text
        assert "…" not in sitter.text, sitter.text


def test_the_quiz_takes_clicks_and_arrows_and_a_miss_leaves_its_count_at_ten():
    sitter = at_start(HANZI, "Quiz").click("0").click("next").click("next").click("next")
    quiz = sitter.screen.quiz
    wrong = next(
        n for n, option in enumerate(quiz.question.options) if option != quiz.question.item
    )
    assert "Question 1 of 10" in sitter.click(str(wrong)).text and len(quiz.questions) == 11
    assert "Question 2 of 10" in sitter.click("key Space").text
    sitter.press("Right " * (1 + quiz.question.options.index(quiz.question.item)) + "Enter")
    assert quiz.results == [False, True]
    assert "1 of 2 right at the first try" in sitter.click("key Esc").text
    assert "New game" in sitter.click("key Esc").text
