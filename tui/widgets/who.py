"""Asking whose progress it is to be."""

from collections.abc import Callable, Sequence
from functools import partial

from core.rules.errors import GameError
from core.rules.messages import Message
from tui.app.learners import WHO, read_name
from tui.app.stack import App, Screen
from tui.drawing.text import clip
from tui.language import gettext
from tui.presentation.voice import name_without_a_seat
from tui.widgets.field import extended, tail
from tui.widgets.form import Form, Row


class Who(Form):
    """The names that are known, and a line for a new one. The chosen name opens the next screen."""

    title = WHO

    def __init__(
        self, app: App, names: Sequence[str], then: Callable[[str], Screen], notice: Message | None
    ) -> None:
        super().__init__(app)
        self._names, self._then, self._typed = names, then, ""
        self.complaint = notice

    def rows(self) -> list[Row]:
        note = gettext("Progress is kept for each name, on this computer.")
        labels = {name: name_without_a_seat(name, self.app.look.charset) for name in self._names}
        rows = [Row(clip(labels[n], 60), note=note, enter=partial(self._go, n)) for n in labels]
        new = Row(
            gettext("Another name"),
            tail(self._typed, 44),
            gettext("Type a name, and press Enter."),
            enter=self._go_as_typed,
            type=lambda text: self._retype(extended(self._typed, text)),
            erase=lambda: self._retype(self._typed[:-1]),
            gap_above=True,
        )
        return [*rows, new]

    def _retype(self, text: str) -> None:
        self._typed = text

    def _go_as_typed(self) -> None:
        try:
            if self._typed.strip():
                self._go(read_name(self._typed))
        except GameError as error:
            self.complaint = error

    def _go(self, name: str) -> None:
        self.app.replace(self._then(name))
