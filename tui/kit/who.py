"""Asking whose progress it is to be."""

from collections.abc import Iterable
from functools import partial

from core.learning.notebook import Notebook
from core.record import Logged, Record
from core.rules.errors import SetupError
from core.rules.messages import Message, sentences
from core.rules.setup import is_computer, name_key, new_player
from core.rules.words import printable
from core.storage.listing import indexed_games
from tui.drawing.text import clip
from tui.kit.form import Finished, Form, Row, Text
from tui.kit.stack import App
from tui.language import gettext
from tui.presentation.voice import name_on_offer, name_without_a_seat


def _known_names(app: App, notebook: Notebook, logs: Iterable[Logged]) -> list[str]:
    """The people whom this program has met, the latest first. With none, a name to borrow.

    Without logs, it makes do with those that need no replaying.
    """
    logs = logs or indexed_games(app.presentation.game)
    last_players = app.settings.words(f"{app.presentation.game.name} players")
    played = [name for log in reversed(Record(logs).games) for name in log.summary.players]
    names: dict[str, str] = {}
    for name in (*notebook.names, *last_players, *played):
        if name.strip() and printable(name) == name and not is_computer(name):
            names.setdefault(name_key(name), name)
    return list(names.values()) or [name_on_offer(1)]


class Who(Form):
    """The names that are known, and a line for a new one. Its result is a name."""

    title = Message("Who is playing?")
    question = sentences(title, Message("Type a number, or another name. An empty line goes back."))

    def __init__(self, app: App, notebook: Notebook, logs: Iterable[Logged] = ()) -> None:
        super().__init__(app)
        self._names, self._typed = _known_names(app, notebook, logs), ""
        self.notice = notebook.notice

    def rows(self) -> list[Row]:
        note = gettext("Progress is kept for each name, on this computer.")
        labels = {name: name_without_a_seat(name, self.app.look.charset) for name in self._names}
        rows = [Row(clip(labels[name], 60), note, press=partial(Finished, name)) for name in labels]
        new = Row(
            gettext("Another name"),
            gettext("Type a name, and press Enter."),
            text=Text(self._typed, self._retype),
            press=self._as_typed,
            gap_above=True,
        )
        return [*rows, new]

    def _retype(self, text: str) -> None:
        self._typed = text

    def _as_typed(self) -> Finished | None:
        if not self._typed.strip():
            return None
        if (player := new_player(self._typed)).level:
            raise SetupError(Message("That is a computer's name; type your own."))
        return Finished(player.name)
