"""Events waiting their turn, and what their arrival together says about them."""

from collections import deque

from tui.terminal import keys
from tui.terminal.decoder import Decoder

_DIFFERENT_CHARACTERS_IN_A_PASTE = 4
A_PASTE_GOES_ON_WITHIN = 0.1
"""A long one comes in several reads, and the last may be a single character."""


class Inbox:
    """The events of the last read that have not yet been handled.

    Not every terminal marks a paste. So outside a field, four or more different characters in one
    read are taken for one. Fewer are keys, since ssh and quick fingers send those.
    """

    def __init__(self, encoding: str = "utf-8") -> None:
        self._decoder = Decoder(encoding)
        self._events: deque[keys.Event] = deque()
        self._is_burst = self._is_paste = False
        self._last_heard = self._pasting_until = 0.0

    @property
    def due(self) -> float | None:
        """When to call `add` even if nothing has come."""
        timeout = self._decoder.timeout
        return None if timeout is None else self._last_heard + timeout

    def add(self, data: bytes, now: float) -> None:
        """Take in the bytes of one read, which are none if it timed out."""
        if not data and (self.due is None or now < self.due):
            return
        self._last_heard = now
        self._events.extend(self._decoder.feed(data) if data else self._decoder.silence())
        different = len(set(filter(_could_be_pasted, self._events)))
        fewest = 1 if now < self._pasting_until else _DIFFERENT_CHARACTERS_IN_A_PASTE
        self._is_burst, self._is_paste = len(self._events) > 1, different >= fewest

    def take(self, *, typing: bool = False) -> keys.Event | None:
        """The next event, if any. In a line being typed, waiting characters come as one paste."""
        if not self._events:
            return None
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
