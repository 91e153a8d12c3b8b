"""The month's wins of the players at a table, found while the table goes on."""

from core.record import Logged
from core.storage.listing import summaries
from core.storage.session import Session
from tui.app.search import SECONDS_A_FRAME, Search
from tui.app.stack import SMALLEST, App
from tui.language import gettext
from tui.play.record_words import series_line


class Series:
    """Its `line` is empty until the saved games have been looked through."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        self._search = Search(app, summaries(app.presentation.game))
        self._line: str | None = None
        self.is_final = session.match.over
        """Does it count the game at the table?"""
        self.look()

    @property
    def line(self) -> str:
        """Such as "Ann 7, Bo 5 this month."."""
        return self._line or ""

    def look(self) -> None:
        """Take the line if the search has ended. A frame must follow, or nobody would see it."""
        if self._line is None and self._search.future.done():
            logs = (one for one in self._search.stop() if isinstance(one, Logged))
            line = series_line(logs, self._session, self._app.look, SMALLEST[0] - 2)
            self._line = gettext("The saved games can't be read.") if self._search.fault else line

    def next_look(self) -> float | None:
        """When to look again, if the line is still to come."""
        return self._app.clock() + SECONDS_A_FRAME if self._line is None else None

    def stop(self) -> None:
        """Nobody waits for it any more."""
        self._search.stop()
