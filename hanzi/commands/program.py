"""Hànzì as `python -m hanzi` runs it."""

from core.rules.messages import Message
from hanzi.screens.gallery import Gallery, gallery_in_words
from hanzi.screens.plain_quiz import quiz_in_words
from hanzi.screens.presentation import PRESENTATION
from hanzi.screens.quiz import open_quiz
from hanzi.screens.quiz_words import QUIZ
from tui.app.stack import Extra
from tui.commands.program import Program

PROGRAM = Program(
    PRESENTATION,
    extras=(
        Extra(
            Gallery.title,
            Message("See how each character began."),
            Gallery,
            lambda app, console: console.show(gallery_in_words(app.look)),
            at_the_table=Gallery,
        ),
        Extra(QUIZ, Message("Learn the characters."), open_quiz, quiz_in_words),
    ),
)
