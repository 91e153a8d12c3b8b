"""The quiz on the characters."""

from core.rules.messages import Message
from hanzi.screens.quiz.plain import quiz_in_words
from hanzi.screens.quiz.screen import open_quiz
from hanzi.screens.quiz.words import TITLE
from tui.kit.stack import Entry

QUIZ = Entry(TITLE, Message("Learn the characters."), open_quiz, quiz_in_words)
