"""A review that is made in the background, while keys are heard."""

from concurrent.futures import Future
from functools import partial
from threading import Event

from core.play.match import AnyMatch
from core.play.review import Review
from tui.features.review.words import ReviewWords, check_reviewable
from tui.kit.stack import App
from tui.presentation.voice import NAME_COLUMNS, voice_for

_SECONDS_A_FRAME = 0.1


class _Abandoned(Exception):
    """Nobody waits for the review any more."""


class Making:
    """The review of a finished game, which several screens may share."""

    def __init__(self, app: App, match: AnyMatch) -> None:
        self._app, self.match = app, match
        self.share_done = 0.0
        self.words: ReviewWords | None = None
        """Once `look` has found it ready."""
        self._future: Future[Review] | None = None
        self._stop = Event()

    def start(self) -> None:
        """Begin, unless it is under way or done. Raises GameError if there can be no review."""
        check_reviewable(self.match)
        if not (self._future or self.words):
            copy, self._stop = self.match.copy(), Event()
            progress = partial(self._progress, self._stop)
            self._future = self._app.in_background(lambda: Review(copy, copy.setup.seats, progress))
            self.look()

    def _progress(self, stop: Event, share: float) -> None:
        if stop.is_set():
            raise _Abandoned
        self.share_done = share

    def look(self) -> None:
        """Take the review, if it has been made."""
        if self._future and self._future.done():
            voice = voice_for(self.match.setup, self._app.look, NAME_COLUMNS)
            self.words = ReviewWords(self._future.result(), self._app.presentation, voice)
            self._future = None

    def next_look(self) -> float | None:
        """When to look again, while it is under way."""
        return self._app.clock() + _SECONDS_A_FRAME if self._future else None

    def stop(self) -> None:
        """Give up one that is still under way."""
        self._stop.set()
        self._future = None
