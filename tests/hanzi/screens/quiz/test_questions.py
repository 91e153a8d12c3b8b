"""Which questions are asked, and with which wrong answers."""

import re

import pytest

from core.learning.albums import albums_of
from core.learning.notebook import Notebook
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.screens.mastery import KNOWN, LEARNING, MISSED, marks_of
from hanzi.screens.names import CAPTIONS, Names
from hanzi.screens.quiz.course import LAST, ONLY, Course
from hanzi.screens.quiz.questions import Question
from hanzi.screens.quiz.words import face_in_words
from tests.saving import filed, logs_of, retold
from tests.sitting import HANZI, Sitter, stored
from tui.language.locales import LOCALES

LOOK_ALIKES = read_look_alikes(glyph_file(), STANDARD)


def quiz_for(name="Ann", seed=0, readings=None, **settings):
    app = Sitter(HANZI, **settings).app
    app.take_seed = lambda: seed
    course = Course(app)
    course.readings = readings or course.readings
    return course.quiz(name, albums_of(HANZI.game, logs_of(), name)), Names(STANDARD, app.look)


def take(name="Ann", missing=(), seed=0):
    """Gives the characters in the order asked. Those to be missed are right when repeated."""
    quiz, _ = quiz_for(name, seed)
    while question := quiz.question:
        wrong = next(option for option in question.options if option != question.item)
        is_missed = question.item in missing and not question.is_repeat
        quiz.answer(wrong if is_missed else question.item)
        assert quiz.results[-1] is not is_missed
    return [question.item for question in quiz.questions]


def know_all_at(level):
    page = ", ".join(
        f'"{one}": {{"level": {level}, "due": "2020-01-01", "misses": 0}}'
        for one in STANDARD.characters
    )
    filed("progress.json", f'{{"format": 1, "players": {{"Ann": {{{page}}}}}}}')


def questions_at(level, **options):
    know_all_at(level)
    return [q for seed in range(6) for q in quiz_for(seed=seed, **options)[0].questions]


def faces_at(level, **options):
    return {face for q in questions_at(level, **options) for face in (q.shown, q.asked)}


@pytest.mark.parametrize(
    "settings",
    [{}, {"lang": "ja"}, {"lang": "zhuyin"}, {"locale": "zh-Hans"}, {"characters": "ascii"}],
)
def test_every_question_has_four_answers_of_which_just_one_fits(settings):
    for level in range(4):
        know_all_at(level)
        for seed in range(4):
            quiz, names = quiz_for(seed=seed, readings=LAST, **settings)
            assert len({question.item for question in quiz.questions}) == 10
            for question in quiz.questions:
                clue = face_in_words(question, question.shown, question.item, names)
                answers = [
                    face_in_words(question, question.asked, o, names) for o in question.options
                ]
                fitting = {
                    face_in_words(question, question.asked, character, names)
                    for character in STANDARD.characters
                    if face_in_words(question, question.shown, character, names) == clue
                }
                assert len(set(answers)) == 4 and len(fitting & set(answers)) == 1


def test_it_goes_from_meaning_to_ancient_form_to_reading_and_then_mixes_them():
    assert [faces_at(level, lang="zh") for level in range(4)] == [
        {"modern", "meaning"},
        {"ancient", "modern", "meaning"},
        {"modern", "reading"},
        {"ancient", "modern", "meaning", "reading"},
    ]
    assert all("ancient" in (q.shown, q.asked) for q in questions_at(1))


@pytest.mark.parametrize("characters", ["full", "ascii"])
@pytest.mark.parametrize("lang", CAPTIONS.values)
def test_readings_are_only_for_those_whose_captions_show_them_or_who_ask(lang, characters):
    options = {"lang": lang, "characters": characters}
    names = quiz_for(**options)[1]
    is_shown = names.reading("舌") in names.of("舌")
    assert any("reading" in faces_at(level, **options) for level in (2, 5)) is is_shown
    assert "reading" in faces_at(2, readings=LAST, **options)
    assert all("reading" in (q.shown, q.asked) for q in questions_at(0, readings=ONLY, **options))


@pytest.mark.parametrize("locale", LOCALES)
def test_no_question_holds_its_own_answer(locale):
    def holds(text, part):
        return re.search(rf"\b{re.escape(part)}s?\b" if part.isascii() else re.escape(part), text)

    leaks = set()
    for settings in [{"characters": "ascii"}, *({"lang": lang} for lang in CAPTIONS.values)]:
        quiz, names = quiz_for(readings=LAST, locale=locale, **settings)
        kinds = {kind for stage in quiz.subject.stages for kind in stage}
        for item, facts in STANDARD.characters.items():
            for question in (Question(item, *kind, (), n) for kind in kinds for n in (0, 1)):
                clue, answer = (
                    face_in_words(question, face, item, names).replace(
                        facts.simplified or item, item
                    )
                    for face in (question.shown, question.asked)
                )
                leaks |= {(clue, answer)} if holds(clue, answer) or holds(answer, clue) else set()
    assert not leaks


def test_wrong_answers_are_unlike_at_first_and_then_the_look_alikes():
    assert not any(set(LOOK_ALIKES[q.item]) & set(q.options) for q in questions_at(0))
    questions = questions_at(1)
    assert {q.options.index(q.item) for q in questions} == {0, 1, 2, 3}
    for question in questions:
        alike = set(LOOK_ALIKES[question.item])
        assert len(alike & set(question.options)) == min(3, len(alike)) > 0


def test_those_that_were_won_come_first_and_each_is_shown_before_it_is_asked():
    filed("a.log", retold("hanzi-two.log", "Ann", "Bo"))
    won, met = stored("hanzi-two.log").match.state.won[2], []
    for question in quiz_for("bo")[0].questions:
        met += question.to_meet
        assert question.item in met
    assert set(met[: len(set(won))]) == set(won) and len(met) == 10
    assert not any(question.to_meet for question in questions_at(1))


def test_a_miss_comes_back_in_the_round_and_in_the_next_and_the_rest_wait(days_pass):
    first = take(missing="母")
    assert len(first) == 11 and first.count("母") == 2
    assert "母" in quiz_for()[0].question.to_meet
    assert set(first) & set(take(seed=1)) == {"母"}
    assert set(take("Bo")) == set(first)


def test_a_round_ends_however_much_is_missed():
    assert len(take(missing=STANDARD.characters)) == 13


def test_a_character_is_known_after_three_days_not_three_rounds_and_until_it_is_missed(days_pass):
    def marks():
        return set(marks_of(Notebook(HANZI.game), "ann").values())

    for days, expected in ((0, LEARNING), (0, LEARNING), (0, LEARNING), (1, LEARNING), (3, KNOWN)):
        days_pass(days)
        for seed in range(3):
            take(seed=seed)
        assert marks() == {expected}
    take(missing=STANDARD.characters)
    assert marks() == {KNOWN, MISSED}
