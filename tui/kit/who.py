"""Asking whose progress it is to be."""

from collections.abc import Callable, Sequence
from functools import partial

from core.learning.notebook import Notebook
from core.rules.messages import Message, sentences
from core.rules.setup import new_person
from tui.kit.form import Finished, Form, Row, Text
from tui.kit.people import household_of, in_a_list, name_to_borrow
from tui.kit.stack import App
from tui.language import gettext


class Who(Form):
    """The people who play here, and a line for a new one. Its result is a name."""

    title = Message("Who is playing?")
    question = sentences(title, Message("Type a number, or another name. An empty line goes back."))

    def __init__(
        self, app: App, notebook: Notebook, options: Callable[[], Sequence[Row]] = list
    ) -> None:
        """The rows of the `options` come between the names and the line."""
        super().__init__(app)
        self._household, self._options, self._typed = household_of(app), options, ""
        self._names = self._household.names(notebook.names) or [name_to_borrow(self._household)]
        self.notice = notebook.notice or self._household.people.notice

    def rows(self) -> list[Row]:
        note = gettext("Progress is kept for each name, on this computer.")
        rows = [
            Row(in_a_list(self.app, name), note, press=partial(Finished, name))
            for name in self._names
        ]
        new = Row(
            gettext("Another name"),
            gettext("Type a name, and press Enter."),
            text=Text(self._typed, partial(setattr, self, "_typed")),
            press=self._as_typed,
            gap_above=True,
        )
        return [*rows, *self._options(), new]

    def _as_typed(self) -> Finished:
        people = self._household.people
        people.show(name := people.now(new_person(self._typed)))
        return Finished(name)
