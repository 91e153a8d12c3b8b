"""The script of a guided game."""

from collections.abc import Sequence
from typing import NamedTuple

from core.rules.messages import Message, Template

PRESS = Template("Press {key}.")


class Beat(NamedTuple):
    """One move of a lesson, with what the coach says before it and while it is on show."""

    move: str
    before: Message | None = None
    keys: Message | None = None
    """How to make it at the table. Plain mode says what to type instead."""
    after: Message | None = None


class Lesson(NamedTuple):
    """A guided game: its players, its moves, and the coach's last words."""

    players: Sequence[str]
    """As in a log."""
    beats: Sequence[Beat]
    closing: Beat
    """It has no move."""
    variants: Sequence[str] = ()
    prelude: Sequence[str] = ()
    """The moves made before the pupil sits down, for a lesson on the end of a game."""


class FurtherLesson(NamedTuple):
    """A lesson beyond the basics, with its entry in the start menu."""

    label: Message
    detail: Message
    lesson: Lesson
