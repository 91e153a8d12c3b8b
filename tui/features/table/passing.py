"""What comes and goes at the table by the clock: notes under the buttons, and animations."""

from collections.abc import Callable

from core.storage.session import Session
from tui.drawing.style import GOLD, MUTED, PLAIN, WARNING, Span
from tui.features.review.ranking import Ranking
from tui.kit.chooser import Chooser
from tui.kit.stack import App
from tui.language import gettext, one_after_another, worded
from tui.presentation.menu import Refusal

_NEWS_STAYS = 8.0
"""Seconds for which keys don't dismiss news of the log."""
_FRAME = 0.05


class NoteLine:
    """A note lasts until the next key. News of the log stays until there was time to read it."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self._session, self._clock = session, clock
        self._note: Span = ("", PLAIN)
        self.ranking: Ranking | None = None
        """The moves that go with a hint."""
        self._news, self._news_until, self._news_seen = "", 0.0, 0

    def tell(self, text: str, ranking: Ranking | None = None) -> None:
        """Show something that was asked for, or is worth knowing."""
        self._note, self.ranking = (text, GOLD), ranking

    def warn(self, text: str) -> None:
        """Show why something was refused, or what is amiss."""
        self._note = (text, WARNING)

    def announce(self, news: str) -> None:
        """Show something that moves and keys don't dismiss until there was time to read it."""
        self._news, self._news_until = news, self._clock() + _NEWS_STAYS

    def clear(self) -> None:
        """Take the note away."""
        self._note, self.ranking = ("", PLAIN), None

    def key_pressed(self) -> None:
        """Take the note away, and any news that has had its time."""
        self.clear()
        if self._clock() >= self._news_until:
            self._news = ""

    def line(self, chooser: Chooser) -> Span:
        """What to show now. With nothing else to say, it explains the choice under the cursor."""
        notices = self._session.notices
        if len(notices) > self._news_seen:
            self._news_seen = len(notices)
            self.announce(worded(notices[-1]))
        text, style = self._note
        if text or self._news:
            return one_after_another(text, self._news), style if text else GOLD
        if chooser.typed:
            return gettext("Column {column}: now type the row.", column=chooser.typed), PLAIN
        pointed = chooser.choices.get(chooser.cursor or chooser.menu.start or "")
        if pointed and isinstance(pointed.then, Refusal) and not pointed.quiet:
            return worded(pointed.then.reason), MUTED
        return pointed.detail if pointed else "", PLAIN


class Motion:
    """Times one animation at a time. With motion off, each is over at once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._began = self._suspense = self._seconds = 0.0

    def start(self, seconds: float, suspense: float) -> None:
        """Begin an animation of so many seconds, after so many of building up to it."""
        self._began, self._suspense, self._seconds = self._app.clock(), suspense, seconds
        if self._app.setting("motion") != "on":
            self.stop()

    def stop(self) -> None:
        """Skip to its end."""
        self._suspense = self._seconds = 0.0

    @property
    def in_suspense(self) -> bool:
        """Is an outcome still being held back?"""
        return self._app.clock() < self._began + self._suspense

    def now(self) -> tuple[float | None, float | None]:
        """The seconds of suspense so far, or else how far the animation has got, from 0 to 1."""
        elapsed = self._app.clock() - self._began
        if elapsed < self._suspense:
            return elapsed, None
        if elapsed < self._suspense + self._seconds:
            return None, (elapsed - self._suspense) / self._seconds
        self.stop()
        return None, None

    def next_frame(self) -> float | None:
        """When to draw again, if it is still going."""
        return self._app.clock() + _FRAME if self._suspense or self._seconds else None
