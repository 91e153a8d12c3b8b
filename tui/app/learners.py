"""Who is about to practise or be quizzed, for the screens and plain mode alike."""

from collections.abc import Iterable

from core.learning.notebook import Notebook
from core.record import Logged, Record
from core.rules.errors import SetupError
from core.rules.messages import Message
from core.rules.setup import is_computer, name_key, new_player
from core.rules.words import printable
from core.storage.listing import indexed_games
from tui.app.stack import App
from tui.presentation.voice import name_on_offer

WHO = Message("Who is playing?")


def known_names(app: App, notebook: Notebook, logs: Iterable[Logged] = ()) -> list[str]:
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


def read_name(text: str) -> str:
    """A name that somebody has typed. Raises SetupError."""
    player = new_player(text)
    if player.level:
        raise SetupError(Message("That is a computer's name; type your own."))
    return player.name
