"""Who takes the quiz, and what it asks of them as each character becomes known."""

from collections.abc import Sequence
from functools import partial

from core.learning.albums import Albums
from core.learning.notebook import Notebook
from core.rules.messages import Message
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.game import GAME
from hanzi.screens.names import Names
from hanzi.screens.quiz.questions import Kind, Quiz, Subject
from hanzi.screens.quiz.words import ANCIENT, MEANING, MODERN, READING, face_of
from tui.kit.form import Row, Values
from tui.kit.stack import App
from tui.kit.who import Who
from tui.language import gettext, worded

NEVER, LAST, ONLY = "never", "last", "only"
_READINGS = {
    NEVER: Message("not asked"),
    LAST: Message("once the rest is known"),
    ONLY: Message("ask nothing else"),
}


def stages(readings: str, *, has_modern: bool) -> list[list[Kind]]:
    """The meaning, the ancient form, the reading, and then any of them.

    A meaning goes with a reading only in ASCII, which is English: in Japanese they may be alike.
    """
    sign = MODERN if has_modern else MEANING
    meaning = _both_ways(MODERN, MEANING) if has_modern else [(ANCIENT, MEANING)]
    ancient = [*_both_ways(ANCIENT, MEANING), *(_both_ways(ANCIENT, MODERN) if has_modern else ())]
    reading = _both_ways(sign, READING)
    return {
        NEVER: [meaning, ancient, ancient, [*meaning, *ancient]],
        LAST: [meaning, ancient, reading, [*meaning, *ancient, *reading]],
        ONLY: [reading],
    }[readings]


def _both_ways(one: str, other: str) -> list[Kind]:
    return [(one, other), (other, one)]


class Course:
    """The quizzes of one sitting."""

    def __init__(self, app: App) -> None:
        self._app, self._names, self.notebook = app, Names(STANDARD, app.look), Notebook(GAME)
        self.readings = LAST if self._names.shows_readings else NEVER

    def who(self) -> Who:
        """The form that asks for a name, and whether to ask for readings."""
        return Who(self._app, self.notebook, self._options)

    def _options(self) -> Sequence[Row]:
        choose = partial(setattr, self, "readings")
        values = Values(self.readings, list(_READINGS), choose, lambda one: worded(_READINGS[one]))
        note = gettext("Should the quiz ask how the characters sound?")
        return [Row(gettext("Readings"), note, values, gap_above=True)]

    def quiz(self, name: str, albums: Albums) -> Quiz:
        """A round among the faces that this terminal can show."""
        names, album = self._names, albums.get(name, {})
        subject = Subject(
            partial(face_of, names=names),
            stages(self.readings, has_modern=names.look.chinese),
            read_look_alikes(glyph_file(), STANDARD),
        )
        won = sorted(album, key=lambda character: -album[character].times)
        return Quiz(subject, name, self.notebook, won, self._app.take_seed())
