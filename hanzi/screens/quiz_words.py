"""What the quiz asks and says, and the quiz in plain mode."""

from core.learning.notebook import Notebook
from core.learning.quiz import Question, Quiz, Subject
from core.rules.messages import Message, commas
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.game import GAME
from hanzi.rules.cards import Mission
from hanzi.screens.glyphs import form_of, glyph
from hanzi.screens.marks import tally, what_is_next
from hanzi.screens.names import Names
from tui.app.learners import known_names
from tui.app.stack import App, Dialogue
from tui.language import gettext, labelled, one_after_another, worded
from tui.plain.learners import ask_who
from tui.presentation.voice import name_without_a_seat

QUIZ = Message("Quiz")
ANCIENT, MODERN, MEANING, READING = "ancient", "modern", "meaning", "reading"
_QUESTIONS = {
    ANCIENT: Message("Which is its ancient form?"),
    MODERN: Message("How is it written today?"),
    MEANING: Message("What does it mean?"),
    READING: Message("How is it read?"),
}
_CLUES = {
    ANCIENT: Message("an ancient form"),
    MODERN: Message("a character"),
    MEANING: Message("a meaning"),
    READING: Message("a reading"),
}


def new_quiz(app: App, name: str, notebook: Notebook) -> Quiz:
    """A round among the faces that this terminal can show."""
    names, characters = Names(STANDARD, app.look), STANDARD.characters
    faces = {
        ANCIENT: {character: character for character in characters},
        MODERN: {character: character for character in characters},
        MEANING: {character: names.meaning(character) for character in characters},
        READING: {character: names.reading(character) for character in characters},
    }
    if not app.look.chinese:
        del faces[MODERN]
    subject = Subject(faces, read_look_alikes(glyph_file(), STANDARD))
    return Quiz(subject, name, notebook, app.take_seed())


def face_in_words(question: Question, face: str, character: Mission, names: Names) -> str:
    """One face of a character, with nothing of its others."""
    return {
        ANCIENT: worded(form_of(character, bool(question.version)).looks),
        MODERN: character,
        MEANING: names.meaning(character),
        READING: names.reading(character),
    }[face]


def asking(question: Question) -> str:
    """Such as "Here is a meaning. How is it read?"."""
    here = gettext("Here is {clue}.", clue=_CLUES[question.shown])
    again = gettext("Once more.") if question.is_repeat else None
    return one_after_another(again, here, _QUESTIONS[question.asked])


def verdict(question: Question, answer: Mission, names: Names) -> str:
    """Whether an answer was right, with all the names of what was meant and what was picked."""
    right = names.in_full(question.item)
    if answer == question.item:
        return gettext("Right! It is {right}.", right=right)
    return gettext(
        "No, you chose {wrong}. It is {right}.", right=right, wrong=names.in_full(answer)
    )


def place_in(quiz: Quiz, number: int) -> str:
    """Such as "Question 3 of 10"."""
    return gettext("Question {number} of {all}", number=number, all=len(quiz.questions))


def score(quiz: Quiz) -> str:
    """How a round has gone."""
    tries = quiz.first_tries.values()
    return gettext("{right} of {all} right at the first try.", right=sum(tries), all=len(tries))


def quiz_in_words(app: App, console: Dialogue) -> None:
    """Ask who it is, and then one round of questions. An empty line stops it."""
    notebook, names = Notebook(GAME), Names(STANDARD, app.look)
    if told := notebook.notice:
        console.say(worded(told))
    if not (name := ask_who(console, known_names(app, notebook), app.look)):
        return
    quiz = new_quiz(app, name, notebook)
    console.say(gettext("Answer with a number. An empty line stops the quiz."))
    while (question := quiz.question) and (answer := _ask(console, quiz, question, names)):
        quiz.answer(answer)
        console.say(one_after_another(verdict(question, answer, names), glyph(question.item).story))
        if notebook.notice and notebook.notice != told:
            console.say(worded(told := notebook.notice))
    if quiz.results:
        counts = gettext("{list}.", list=commas(words for _, words in tally(notebook, name)))
        console.say()
        console.say(score(quiz))
        console.say(
            one_after_another(
                labelled(name_without_a_seat(name, app.look.charset), counts),
                what_is_next(notebook, name),
            )
        )


def _ask(console: Dialogue, quiz: Quiz, question: Question, names: Names) -> Mission | None:
    console.say()
    console.say(labelled(place_in(quiz, len(quiz.results) + 1), asking(question)))
    clue = face_in_words(question, question.shown, question.item, names)
    options = [face_in_words(question, question.asked, one, names) for one in question.options]
    picked = console.pick(clue, [(option, "") for option in options])
    return None if picked is None else question.options[picked]
