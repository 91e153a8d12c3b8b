"""A review that is made in the background, while keys are heard."""

from functools import partial

from core.play.match import AnyMatch
from core.play.review import Review
from tui.features.review.words import ReviewWords, check_reviewable
from tui.kit.stack import App
from tui.kit.waiting import Task
from tui.presentation.voice import NAME_COLUMNS, voice_for

_SECONDS_A_FRAME = 0.1


class Making:
    """The review of a finished game, which several screens may share."""

    def __init__(self, app: App, match: AnyMatch) -> None:
        self._app, self.match = app, match
        self.words: ReviewWords | None = None
        """Once `look` has found it ready."""
        self._task: Task[Review] | None = None

    @property
    def share_done(self) -> float:
        """While it is under way."""
        return self._task.share_done if self._task else 0.0

    def start(self) -> None:
        """Begin, unless it is under way or done. Raises GameError if there can be no review."""
        check_reviewable(self.match)
        if not (self._task or self.words):
            self._task = Task(self._app, partial(Review, self.match.copy(), self.match.setup.seats))
            self.look()

    def look(self) -> None:
        """Take the review, if it has been made."""
        if self._task and self._task.future.done():
            voice = voice_for(self.match.setup, self._app.look, NAME_COLUMNS)
            self.words = ReviewWords(self._task.future.result(), self._app.presentation, voice)
            self._task = None

    def next_look(self) -> float | None:
        """When to look again, while it is under way."""
        return self._app.clock() + _SECONDS_A_FRAME if self._task else None

    def stop(self) -> None:
        """Give up one that is still under way."""
        if self._task:
            self._task.stop()
        self._task = None
