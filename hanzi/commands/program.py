"""Hànzì as `python -m hanzi` runs it."""

from core.rules.messages import Message
from hanzi.screens.album import OPEN_ALBUM
from hanzi.screens.lessons import SHOWDOWN_LESSON
from hanzi.screens.presentation import PRESENTATION
from hanzi.screens.quiz import QUIZ
from tui.commands.program import Program
from tui.features.table import lesson_entry

_SECOND_LESSON = lesson_entry(
    Message("Second lesson"), Message("Learn to play the Showdown."), SHOWDOWN_LESSON
)

PROGRAM = Program(PRESENTATION, entries=(_SECOND_LESSON, OPEN_ALBUM, QUIZ))
