"""Seeing that the key which brings something up never dismisses it, doubled or held."""

from tui.input import keys

DOUBLED_WITHIN = 0.4
_REPEAT_STARTS_WITHIN = 0.7
_REPEATING_WITHIN = 0.09


class Echo:
    """Tells a key that is pressed afresh from one that was doubled or is being held."""

    def __init__(self) -> None:
        self._until = 0.0

    def expect(self, now: float) -> None:
        self._until = now + _REPEAT_STARTS_WITHIN

    def forget(self) -> None:
        self._until = 0.0

    def heard(self, now: float) -> bool:
        if now >= self._until:
            return False
        self._until = max(self._until, now + _REPEATING_WITHIN)
        return True


class KeyGuard:
    """Space is told from Space by rule, and Enter from Enter by time."""

    def __init__(self) -> None:
        self._last_key, self._last_time = "", 0.0
        self._space_is_spent = self._space_may_be_held = False
        self._echo, self._echoing_key = Echo(), ""

    @property
    def go_on_key(self) -> str:
        return keys.ENTER if self._space_is_spent else keys.SPACE

    def admits(self, key: str, now: float) -> bool:
        repeating = key == self._last_key and now - self._last_time < _REPEATING_WITHIN
        self._last_key, self._last_time = key, now
        if key != self._echoing_key:
            self._echo.forget()
        if key == keys.SPACE:
            return not self._space_is_spent and not (repeating and self._space_may_be_held)
        if key != keys.ENTER:
            self._space_is_spent = False
        return not self._echo.heard(now)

    def moved_on(self, key: str | None) -> None:
        """The screen has changed because of this key; None if by itself or by a click."""
        self._space_is_spent, self._space_may_be_held = key == keys.SPACE, key is None

    def expect_echo(self) -> None:
        """The last key has done its work, and the same key hard behind it is not meant."""
        self._echoing_key = self._last_key
        self._echo.expect(self._last_time)
