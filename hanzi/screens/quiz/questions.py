"""A quiz: one face of a thing is shown, and another is picked from among four."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from core.learning import schedule
from core.learning.notebook import Notebook
from core.learning.schedule import Standing
from core.rules.dice import Dice

QUESTIONS, OPTIONS = 10, 4
_MOST_REPEATS = 3
_BACK_AFTER = 3
"""So many other questions come between a miss and its repeat, while there are as many."""
_SHOWN_TOGETHER = 3
"""So many are shown before any of them is asked, so that there is a little to remember."""

Kind = tuple[str, str]
"""The face that is shown, and the one that is asked for."""


class Subject(NamedTuple):
    """What there is to learn."""

    face: Callable[[str, Kind, str], str]
    """An item's face in a kind of question. Items whose texts are equal can't be told apart."""
    stages: Sequence[Sequence[Kind]]
    """What is asked at each level. The last holds for all the higher ones."""
    look_alikes: Mapping[str, Sequence[str]]
    """For every item, in the order in which they are to be met."""


class Question(NamedTuple):
    """Which of the options has the `asked` face that goes with the item's `shown` one?"""

    item: str
    shown: str
    asked: str
    options: Sequence[str]
    """Items, of which one is the item itself."""
    version: int
    """0 or 1, for a face that comes in two versions."""
    to_meet: Sequence[str] = ()
    """The items to show first, with all their faces."""
    is_repeat: bool = False


class Quiz:
    """One round for one player."""

    def __init__(
        self, subject: Subject, name: str, notebook: Notebook, won: Sequence[str], seed: int
    ) -> None:
        """Of the items that are new, those that have been `won` are met first."""
        self.name, self.notebook, self.subject, self.won = name, notebook, subject, won
        self._dice, self._standings = Dice(seed, "quiz"), notebook.standings(name)
        wanted = self._most_wanted()
        unknown = [item for item in wanted if not self._level(item)]
        self.questions: list[Question] = []
        for start in range(0, len(unknown), _SHOWN_TOGETHER):
            group = unknown[start : start + _SHOWN_TOGETHER]
            first, *rest = map(self._question, self._dice.shuffled(group))
            self.questions += [first._replace(to_meet=group), *rest]
        self.questions += map(
            self._question, self._dice.shuffled(list(filter(self._level, wanted)))
        )
        self.results: list[bool] = []
        """Of the questions answered so far."""

    @property
    def question(self) -> Question | None:
        """The one to answer now, or None at the end."""
        return next(iter(self.questions[len(self.results) :]), None)

    @property
    def first_tries(self) -> dict[str, bool]:
        """Whether each item was known when it was first asked."""
        answered = zip(self.questions, self.results, strict=False)
        return {one.item: is_right for one, is_right in answered if not one.is_repeat}

    def answer(self, option: str) -> None:
        """Take an answer. A repeat has only just been shown its answer, so it is not noted."""
        question = self.questions[len(self.results)]
        self.results.append(is_right := option == question.item)
        if not question.is_repeat:
            self.notebook.note(self.name, question.item, is_right)
        if not is_right and sum(one.is_repeat for one in self.questions) < _MOST_REPEATS:
            options = self._dice.shuffled(question.options)
            again = question._replace(options=options, to_meet=(), is_repeat=True)
            self.questions.insert(len(self.results) + _BACK_AFTER, again)

    def _level(self, item: str) -> int:
        return self._standings.get(item, Standing()).level

    def _most_wanted(self) -> list[str]:
        """What is newly won; what is due, the least known first; what is new; what is due next."""
        standings, day, items = self._standings, schedule.today(), self.subject.look_alikes
        met = self._dice.shuffled([item for item in items if item in standings])
        due = [item for item in met if standings[item].is_due(day)]
        every = [
            *(item for item in self.won if item in items and item not in standings),
            *sorted(due, key=self._level),
            *(item for item in items if item not in standings),
            *sorted(met, key=lambda item: standings[item].due),
        ]
        return list(dict.fromkeys(every))[:QUESTIONS]

    def _question(self, item: str) -> Question:
        """A question whose wrong options are all wrong, so none sounds the same as the answer."""
        face, stages, items = self.subject
        kind = self._dice.pick(stages[min(self._level(item), len(stages) - 1)])
        clue, answers = ({one: face(side, kind, one) for one in items} for side in kind)
        fitting, options = {answers[one] for one in items if clue[one] == clue[item]}, [item]
        others = list(dict.fromkeys(self._nearest_first(item)))
        for other in others if self._level(item) else reversed(others):
            if answers[other] not in {*fitting, *(answers[option] for option in options)}:
                options.append(other)
        options = self._dice.shuffled(options[:OPTIONS])
        return Question(item, *kind, options, self._dice.below(2))

    def _nearest_first(self, item: str) -> Iterator[str]:
        """Its look-alikes, those that it is a look-alike of, theirs, and then all the rest."""
        alike, shuffled = self.subject.look_alikes, self._dice.shuffled
        yield from shuffled(alike[item])
        yield from shuffled([other for other in alike if item in alike[other]])
        yield from shuffled([further for other in alike[item] for further in alike[other]])
        yield from shuffled(list(alike))
