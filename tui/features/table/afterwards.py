"""What follows a game at the table: the series, a rematch, the replay, the review, or leaving."""

from collections.abc import Callable

from core.record import Logged
from core.rules.errors import GameError
from core.rules.messages import Message
from core.storage.listing import summaries
from core.storage.session import Session
from tui.features.record.words import series_line
from tui.features.replay.screen import Viewer
from tui.features.review.screen import ReviewScreen
from tui.kit.stack import SMALLEST, App, Screen
from tui.kit.waiting import SECONDS_A_FRAME, Search
from tui.language import gettext
from tui.presentation.keymap import Command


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


class Afterwards:
    """The ways on from one table. None of them loses a game without a warning."""

    def __init__(self, app: App, session: Session, table: Callable[..., Screen]) -> None:
        """`table` opens another, for a rematch or a branch."""
        self._app, self._session, self._table = app, session, table
        self.series: Series | None = None
        """At the end of the game, and at the start of a rematch until it has been announced."""
        self.returns_to_replay = any(isinstance(screen, Viewer) for screen in app.screens)
        self.lesson_is_done = False
        """The pupil has played on by themselves, in a game that is not saved unless they ask."""
        self._review: ReviewScreen | None = None
        self._has_warned = False

    def find_series(self) -> None:
        """Start looking for the month's wins, as they stand now."""
        self._stop_looking()
        self.series = Series(self._app, self._session)

    def rematch(self) -> None:
        """Put a new table in this one's place."""
        self._check_nothing_is_lost()
        session = self._app.begin(self._session.match.rematch())
        self._stop_looking()
        self._app.replace(self._table(self._app, session, is_rematch=True))

    def watch(self) -> None:
        """Open the replay. After a review, it names the faults."""
        session = self._session
        file = session.path.name if session.path else "-"
        viewer = Viewer(self._app, self._table, session.match, session.seed, file=file)
        viewer.review = self._review
        self._app.open(viewer)

    def review(self) -> None:
        """Open the review."""
        self._review = ReviewScreen(self._app, self._session.match)
        self._app.open(self._review)

    def start_over(self) -> None:
        """Go to the start screen."""
        self._check_nothing_is_lost()
        self._stop_looking()
        self._session.close()
        self._app.start_over()

    def quit(self, *, from_a_lesson: bool) -> None:
        """End the program. From a lesson or a branch, go back to where that was opened."""
        self._check_nothing_is_lost()
        self._stop_looking()
        if from_a_lesson or self.returns_to_replay:
            self._session.close()
            self._app.close()
        else:
            self._app.quit()

    def _stop_looking(self) -> None:
        if self.series:
            self.series.stop()

    def _check_nothing_is_lost(self) -> None:
        session = self._session
        is_unsaved = self.lesson_is_done and not (session.path or session.match.over)
        if (session.fault or is_unsaved) and not self._has_warned:
            self._has_warned = True
            raise GameError(
                Message(
                    "This game is not saved. Press {key} to save it, or do that again to leave.",
                    key=self._app.presentation.keymap.key(Command.SAVE),
                )
            )
