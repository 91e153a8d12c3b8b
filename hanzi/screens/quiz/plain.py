"""The quiz in plain mode."""

from core.rules.messages import commas
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules.cards import Mission
from hanzi.screens.figures import forms_in_words, glyph
from hanzi.screens.mastery import tally, what_is_next
from hanzi.screens.names import Names
from hanzi.screens.quiz.course import Course
from hanzi.screens.quiz.questions import Question, Quiz
from hanzi.screens.quiz.words import (
    asking,
    face_in_words,
    meeting,
    place_in,
    score,
    verdict,
)
from tui.features.album import albums_in_hand
from tui.kit.console import Console
from tui.kit.form_plain import fill_in
from tui.kit.stack import App
from tui.language import gettext, labelled, one_after_another, with_full_stop, worded
from tui.presentation.voice import name_without_a_seat


def quiz_in_words(app: App, console: Console) -> None:
    """Ask who it is, and then one round of questions. An empty line stops it."""
    course, names = Course(app), Names(STANDARD, app.look)
    notebook, told = course.notebook, course.notebook.notice
    if not (name := fill_in(course.who(), console)):
        return
    quiz = course.quiz(name, albums_in_hand(GAME, name))
    console.say(gettext("Answer with a number. An empty line stops the quiz."))
    while (question := quiz.question) and (answer := _ask(console, quiz, question, names)):
        quiz.answer(answer)
        console.say(one_after_another(verdict(question, answer, names), glyph(question.item).story))
        if notebook.notice and notebook.notice != told:
            console.say(worded(told := notebook.notice))
    if quiz.results:
        counts = with_full_stop(commas(words for _, words in tally(notebook, name)))
        console.say()
        console.say(score(quiz))
        console.say(
            one_after_another(
                labelled(name_without_a_seat(name, app.look.charset), counts),
                what_is_next(notebook, name),
            )
        )


def _ask(console: Console, quiz: Quiz, question: Question, names: Names) -> Mission | None:
    for character in question.to_meet:
        console.say()
        console.say(meeting(quiz, character))
        console.say(labelled(names.in_full(character), glyph(character).story))
        console.say(one_after_another(*map(with_full_stop, forms_in_words(character))))
    console.say()
    console.say(labelled(place_in(quiz, len(quiz.results) + 1), asking(question)))
    clue = face_in_words(question, question.shown, question.item, names)
    options = [face_in_words(question, question.asked, one, names) for one in question.options]
    picked = console.pick(clue, [(option, "") for option in options])
    return None if picked is None else question.options[picked]
