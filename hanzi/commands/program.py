"""Hànzì as `python -m hanzi` runs it."""

from core.rules.messages import Message
from hanzi.screens.gallery import Gallery, gallery_in_words
from hanzi.screens.presentation import PRESENTATION
from tui.app.stack import Extra
from tui.commands.program import Program

PROGRAM = Program(
    PRESENTATION,
    extras=(
        Extra(Gallery.title, Message("See how each character began."), Gallery, gallery_in_words),
    ),
)
