"""When something is to be asked again: soon if it was missed, and ever later once it is known."""

from datetime import date, datetime, timedelta
from typing import NamedTuple

_DAYS_BY_LEVEL = (0, 1, 3, 7, 16, 35, 90)
KNOWN = 3
"""The level that takes right answers on three different days, with no miss since."""


def today() -> date:
    """The day of learning. It ends at 4 in the morning, so that midnight splits no sitting."""
    return (datetime.now() - timedelta(hours=4)).date()


class Standing(NamedTuple):
    """How well one player knows one thing."""

    level: int = 0
    """How many times in a row it has been answered rightly when it was due."""
    due: date = date.min
    misses: int = 0

    def is_due(self, day: date) -> bool:
        """Is it time to ask it? A day further off than any gap came from a wrong clock."""
        return not 0 < (self.due - day).days <= _DAYS_BY_LEVEL[-1]

    def after(self, is_right: bool, day: date) -> "Standing":
        """What an answer makes of it. A right one counts only once it is due."""
        if not is_right:
            return Standing(0, day, self.misses + 1)
        if not self.is_due(day):
            return self
        level = self.level + 1
        gap = _DAYS_BY_LEVEL[min(level, len(_DAYS_BY_LEVEL) - 1)]
        return Standing(level, day + timedelta(gap), self.misses)
