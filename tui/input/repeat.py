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
        """From now, and for as long as it repeats, take the key for an echo."""
        self._until = now + _REPEAT_STARTS_WITHIN

    def forget(self) -> None:
        """Take the next press as meant."""
        self._until = 0.0

    def heard(self, now: float) -> bool:
        """Is a press at this moment only an echo?"""
        if now >= self._until:
            return False
        self._until = max(self._until, now + _REPEATING_WITHIN)
        return True


class KeyGuard:
    """Keeps the key that brought a screen up from dismissing it too.

    After a Space it takes Enter to go on. After an Enter, another counts only after a gap.
    """

    def __init__(self) -> None:
        self._last_key, self._last_time = "", 0.0
        self._space_is_spent = self._space_may_be_held = False
        self._echo, self._echoing_key = Echo(), ""

    @property
    def go_on_key(self) -> str:
        """The key that goes on now."""
        return keys.ENTER if self._space_is_spent else keys.SPACE

    def admits(self, key: str, now: float) -> bool:
        """Should this press be acted on?"""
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
