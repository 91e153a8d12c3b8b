"""What the quiz asks and says, on its screens and in plain mode."""

from core.rules.messages import Message
from hanzi.rules.cards import Mission
from hanzi.screens.figures import form_of
from hanzi.screens.names import Names
from hanzi.screens.quiz.questions import Kind, Question, Quiz
from tui.language import gettext, one_after_another, worded

TITLE = Message("Quiz")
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


def face_of(face: str, kind: Kind, character: Mission, names: Names) -> str:
    """One face of a character, with nothing of the other in the question."""
    if face == MEANING:
        return names.clue(character) if MODERN in kind else names.meaning(character)
    return names.reading(character) if face == READING else character


def face_in_words(question: Question, face: str, character: Mission, names: Names) -> str:
    """The same, with an ancient form described."""
    if face == ANCIENT:
        return worded(form_of(character, bool(question.version)).looks)
    return face_of(face, (question.shown, question.asked), character, names)


def meeting(quiz: Quiz, character: Mission) -> str:
    """What is said of a character that is shown before it is asked."""
    if character in quiz.notebook.standings(quiz.name):
        return gettext("Have another look at this one.")
    if character in quiz.won:
        return gettext("You have won this one. Have a good look.")
    return gettext("Here is a new one. Have a good look.")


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
    """Such as "Question 3 of 10". One that is asked again is not counted."""
    firsts = [not question.is_repeat for question in quiz.questions]
    return gettext("Question {number} of {all}", number=sum(firsts[:number]), all=sum(firsts))


def score(quiz: Quiz) -> str:
    """How a round has gone."""
    tries = quiz.first_tries.values()
    return gettext("{right} of {all} right at the first try.", right=sum(tries), all=len(tries))
