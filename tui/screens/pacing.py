"""Seeing that a doubled or held key costs nothing."""

from tui import keys

_DOUBLED_WITHIN = 0.25
_REPEATING_WITHIN = 0.09


class KeyGuard:
    """The key that brings something up never dismisses it."""

    def __init__(self) -> None:
        self._last_key, self._last_time = "", 0.0
        self._space_is_spent = self._space_may_be_held = False
        self._deaf_to_enter_until = 0.0

    @property
    def go_on_key(self) -> str:
        return keys.ENTER if self._space_is_spent else keys.SPACE

    def admits(self, key: str, now: float) -> bool:
        repeating = key == self._last_key and now - self._last_time < _REPEATING_WITHIN
        self._last_key, self._last_time = key, now
        if key != keys.ENTER:
            self._deaf_to_enter_until = 0.0
        if key == keys.SPACE:
            return not self._space_is_spent and not (repeating and self._space_may_be_held)
        if key == keys.ENTER and now < self._deaf_to_enter_until:
            self._deaf_to_enter_until = max(self._deaf_to_enter_until, now + _REPEATING_WITHIN)
            return False
        if key != keys.ENTER:
            self._space_is_spent = False
        return True

    def moved_on(self, key: str | None) -> None:
        """The screen has changed because of this key; None if by itself or by a click."""
        self._space_is_spent, self._space_may_be_held = key == keys.SPACE, key is None

    def expect_echo(self) -> None:
        """Enter has gone on, and a second one hard behind it was not meant to act."""
        self._deaf_to_enter_until = self._last_time + _DOUBLED_WITHIN
