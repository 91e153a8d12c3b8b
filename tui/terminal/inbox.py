"""What the timing of keys says about them: a burst, a paste, or one that is doubled or held."""

from collections import deque

from tui.terminal import keys
from tui.terminal.decoder import Decoder

_DIFFERENT_CHARACTERS_IN_A_PASTE = 4
A_PASTE_GOES_ON_WITHIN = 0.1
"""A long one comes in several reads, and the last may be a single character."""
ENTER_MAY_FOLLOW = 3.0
"""Seconds after a key has played a card, in which an Enter may be meant to confirm it."""
DOUBLED_WITHIN = 0.4
_REPEAT_STARTS_WITHIN = 0.7
_REPEATING_WITHIN = 0.09


class Inbox:
    """The events of the last read that have not yet been handled.

    Not every terminal marks a paste. So outside a field, four or more different characters in one
    read are taken for one. Fewer are keys, since ssh and quick fingers send those.
    """

    def __init__(self, encoding: str = "utf-8") -> None:
        self.decoder = Decoder(encoding)
        self._events: deque[keys.Event] = deque()
        self._is_burst = self._is_paste = False
        self._last_heard = self._pasting_until = 0.0

    @property
    def due(self) -> float | None:
        """When to call `add` even if nothing has come."""
        timeout = self.decoder.timeout
        return None if timeout is None else self._last_heard + timeout

    def add(self, data: bytes, now: float) -> None:
        """Take in the bytes of one read, which are none if it timed out."""
        if not data and (self.due is None or now < self.due):
            return
        self._last_heard = now
        self._events.extend(self.decoder.feed(data) if data else self.decoder.silence())
        different = len(set(filter(_could_be_pasted, self._events)))
        fewest = 1 if now < self._pasting_until else _DIFFERENT_CHARACTERS_IN_A_PASTE
        self._is_burst, self._is_paste = len(self._events) > 1, different >= fewest

    def take(self, *, typing: bool = False) -> keys.Event | None:
        """The next event, if any. In a line being typed, waiting characters come as one paste."""
        if not self._events:
            moved, self.decoder.mouse_moved = self.decoder.mouse_moved, None
            return moved
        if self._is_paste and not typing:
            self._events.clear()
            self._pasting_until = self._last_heard + A_PASTE_GOES_ON_WITHIN
            return keys.STRAY_TEXT
        if typing and self._is_burst and keys.is_character(self._events[0]):
            typed = []
            while self._events and keys.is_character(self._events[0]):
                typed.append(str(self._events.popleft()))
            return keys.Paste("".join(typed))
        event = self._events.popleft()
        if self._is_burst and isinstance(event, str) and event != keys.REPAINT:
            return keys.InBurst(event, self._last_heard)
        return event


def _could_be_pasted(event: keys.Event) -> bool:
    return keys.is_character(event) or event in (keys.ENTER, keys.TAB)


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
