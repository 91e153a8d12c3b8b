"""Which questions are asked, and with which wrong answers."""

from itertools import permutations

import pytest

from core.learning.notebook import Notebook
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.screens.gallery import KNOWN, LEARNING, MISSED, marks_of
from hanzi.screens.names import Names
from hanzi.screens.quiz.words import face_in_words, new_quiz
from tests.sitting import HANZI, Sitter

LOOK_ALIKES = read_look_alikes(glyph_file(), STANDARD)


def quiz_for(name="Ann", seed=0, **settings):
    app = Sitter(HANZI, **settings).app
    app.take_seed = lambda: seed
    return new_quiz(app, name, Notebook(HANZI.game)), Names(STANDARD, app.look)


def take(name="Ann", missing=(), seed=0):
    """Gives the characters in the order asked. Those to be missed are right when repeated."""
    quiz, _ = quiz_for(name, seed)
    while question := quiz.question:
        wrong = next(option for option in question.options if option != question.item)
        is_missed = question.item in missing and not question.is_repeat
        assert quiz.answer(wrong if is_missed else question.item) is not is_missed
    return [question.item for question in quiz.questions]


@pytest.mark.parametrize(
    "settings", [{}, {"lang": "ja"}, {"lang": "zhuyin"}, {"characters": "ascii"}]
)
def test_every_question_has_four_answers_of_which_just_one_fits(settings):
    for seed in range(6):
        quiz, names = quiz_for(seed=seed, **settings)
        assert len({question.item for question in quiz.questions}) == 10
        for question in quiz.questions:
            clue = face_in_words(question, question.shown, question.item, names)
            answers = [face_in_words(question, question.asked, o, names) for o in question.options]
            fitting = {
                face_in_words(question, question.asked, character, names)
                for character in STANDARD.characters
                if face_in_words(question, question.shown, character, names) == clue
            }
            assert len(set(answers)) == 4 and len(fitting & set(answers)) == 1
        take(seed=seed)


def test_all_four_faces_are_shown_and_asked_and_the_wrong_answers_are_the_look_alikes():
    questions = [q for seed in range(5) for q in quiz_for(seed=seed)[0].questions]
    faces = ("ancient", "modern", "meaning", "reading")
    assert {(q.shown, q.asked) for q in questions} == set(permutations(faces, 2))
    assert {q.options.index(q.item) for q in questions} == {0, 1, 2, 3}
    for question in (q for q in questions if "reading" not in (q.shown, q.asked)):
        alike = set(LOOK_ALIKES[question.item])
        assert len(alike & set(question.options)) == min(3, len(alike)) > 0


def test_a_miss_comes_back_in_the_round_and_in_the_next_and_the_rest_wait(days_pass):
    first = take(missing="母")
    assert len(first) == 11 and first.count("母") == 2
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
