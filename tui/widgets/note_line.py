"""The line under the table's buttons, where refusals, hints and news of the log appear."""

from collections.abc import Callable

from core.storage.session import Session
from tui.drawing.style import GOLD, MUTED, PLAIN, WARNING, Span
from tui.language import gettext, one_after_another, worded
from tui.presentation.menu import Refusal
from tui.widgets.chooser import Chooser

_NEWS_STAYS = 8.0
"""Seconds for which keys don't dismiss news of the log."""


class NoteLine:
    """A note lasts until the next key. News of the log stays until there was time to read it."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        self._session, self._clock = session, clock
        self._note: Span = ("", PLAIN)
        self._news, self._news_until, self._news_seen = "", 0.0, 0

    def tell(self, text: str) -> None:
        """Show something that was asked for, or is worth knowing."""
        self._note = (text, GOLD)

    def warn(self, text: str) -> None:
        """Show why something was refused, or what is amiss."""
        self._note = (text, WARNING)

    def announce(self, news: str) -> None:
        """Show something that moves and keys don't dismiss until there was time to read it."""
        self._news, self._news_until = news, self._clock() + _NEWS_STAYS

    def clear(self) -> None:
        """Take the note away."""
        self._note = ("", PLAIN)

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
        if pointed and isinstance(pointed.then, Refusal):
            return worded(pointed.then.reason), MUTED
        return pointed.detail if pointed else "", PLAIN
