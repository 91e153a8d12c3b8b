"""A quiz: one face of a thing is shown, and another is picked from among its look-alikes'."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from core.learning import schedule
from core.learning.notebook import Notebook
from core.rules.dice import Dice

QUESTIONS, OPTIONS = 10, 4
_MOST_REPEATS = 3
_BACK_AFTER = 3
"""So many other questions come between a miss and its repeat, while there are as many."""


class Subject(NamedTuple):
    """What there is to learn."""

    faces: Mapping[str, Mapping[str, str]]
    """For each kind of face, each item's. Items whose texts are equal can't be told apart by it."""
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
    is_repeat: bool = False


class Quiz:
    """One round for one player."""

    def __init__(self, subject: Subject, name: str, notebook: Notebook, seed: int) -> None:
        self.name, self.notebook = name, notebook
        self._subject, self._dice = subject, Dice(seed, "quiz")
        kinds = self._dice.shuffled(list(permutations(subject.faces, 2)))
        self.questions = [
            self._question(item, *kinds[number % len(kinds)])
            for number, item in enumerate(self._dice.shuffled(self._most_wanted()))
        ]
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

    def answer(self, option: str) -> bool:
        """Is it right? A repeat has only just been shown its answer, so it is not noted."""
        question = self.questions[len(self.results)]
        self.results.append(is_right := option == question.item)
        if not question.is_repeat:
            self.notebook.note(self.name, question.item, is_right)
        if not is_right and sum(one.is_repeat for one in self.questions) < _MOST_REPEATS:
            again = question._replace(options=self._dice.shuffled(question.options), is_repeat=True)
            self.questions.insert(len(self.results) + _BACK_AFTER, again)
        return is_right

    def _most_wanted(self) -> list[str]:
        """What is due, the least known first; then what is new; then what is due soonest."""
        standings, day = self.notebook.standings(self.name), schedule.today()
        items = list(self._subject.look_alikes)
        met = self._dice.shuffled([item for item in items if item in standings])
        due = [item for item in met if standings[item].is_due(day)]
        return [
            *sorted(due, key=lambda item: standings[item].level),
            *(item for item in items if item not in standings),
            *sorted((item for item in met if item not in due), key=lambda i: standings[i].due),
        ][:QUESTIONS]

    def _question(self, item: str, shown: str, asked: str) -> Question:
        """A question whose wrong options are all wrong, so none sounds the same as the answer."""
        clue, answers, options = self._subject.faces[shown], self._subject.faces[asked], [item]
        fitting = {answers[other] for other in clue if clue[other] == clue[item]}
        for other in self._nearest_first(item):
            if answers[other] not in {*fitting, *(answers[option] for option in options)}:
                options.append(other)
        options = self._dice.shuffled(options[:OPTIONS])
        return Question(item, shown, asked, options, self._dice.below(2))

    def _nearest_first(self, item: str) -> Iterator[str]:
        """Its look-alikes, those that it is a look-alike of, theirs, and then all the rest."""
        alike, shuffled = self._subject.look_alikes, self._dice.shuffled
        yield from shuffled(alike[item])
        yield from shuffled([other for other in alike if item in alike[other]])
        yield from shuffled([further for other in alike[item] for further in alike[other]])
        yield from shuffled(list(alike))
