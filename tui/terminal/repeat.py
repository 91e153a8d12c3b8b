"""Seeing that the key which brings something up never dismisses it, doubled or held."""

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
    """Keeps the key that brought something up from dismissing it too. It goes by time alone."""

    def __init__(self) -> None:
        self._last_key, self._last_time = "", 0.0
        self._echo, self._may_be_held = Echo(), False

    def admits(self, key: str, now: float) -> bool:
        """Should this press be acted on? Another key between shows that it is meant."""
        if key != self._last_key:
            self._echo.forget()
            self._may_be_held = False
        repeating = self._may_be_held and now - self._last_time < _REPEATING_WITHIN
        self._last_key, self._last_time = key, now
        return not (self._echo.heard(now) or repeating)

    def expect_echo(self) -> None:
        """The last key has brought something up, and the same key hard behind it is not meant."""
        self._echo.expect(self._last_time)
        self.beware_of_holding()

    def beware_of_holding(self) -> None:
        """The last key may be typed ahead, but does nothing more while it is repeating."""
        self._may_be_held = True
