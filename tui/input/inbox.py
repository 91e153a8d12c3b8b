"""Events waiting their turn, and what the moment of their arrival says about them."""

import re
from collections import deque

from core.rules.words import narrow
from tui.input import keys
from tui.input.decoder import Decoder

_TOO_MANY_FOR_FINGERS = 6
_WORDS_IN_A_SENTENCE = 3
_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}(?![\w/])|[^\x00-\u2fff]")
"""Of letters, or one character of Chinese or Japanese."""
_A_PASTE_GOES_ON_WITHIN = 0.1


class Inbox:
    """The events that have come and not yet been handled."""

    def __init__(self, encoding: str = "utf-8", *, pastes_are_marked: bool = True) -> None:
        """Where a terminal doesn't mark a paste, many characters at once are taken for one."""
        self._decoder, self._pastes_are_marked = Decoder(encoding), pastes_are_marked
        self._events: deque[keys.Event] = deque()
        self._last_heard = self._pasting_until = 0.0

    @property
    def due(self) -> float | None:
        """When to call `add` even if nothing has come."""
        timeout = self._decoder.timeout
        return None if timeout is None else self._last_heard + timeout

    def add(self, data: bytes, now: float, *, typing: bool = False) -> None:
        """Take in the bytes of one read, which are none if it timed out."""
        if not data and (self.due is None or now < self.due):
            return
        self._last_heard = now
        events = self._decoder.feed(data) if data else self._decoder.silence()
        text = "".join(map(_as_text, events))
        if text and (now < self._pasting_until or self._looks_pasted(text, typing)):
            self._pasting_until = now + _A_PASTE_GOES_ON_WITHIN
            events = [keys.Paste(text)]
        self._events.extend(events)

    def _looks_pasted(self, text: str, typing: bool) -> bool:
        if not self._pastes_are_marked:
            # A held key is one character many times over.
            return len(set("".join(text.split()))) >= _TOO_MANY_FOR_FINGERS
        # Even here tmux can paste without marks. Keys typed ahead, however many, make no sentence.
        lines = (line for line in narrow(text).split("\n") if not line.startswith(keys.TYPED_MOVE))
        return not typing and any(
            len(_WORD.findall(line)) >= _WORDS_IN_A_SENTENCE for line in lines
        )

    def take(self, *, typing: bool = False) -> keys.Event | None:
        """The next event, if any. In a line being typed, waiting characters come as one paste."""
        if not self._events:
            return None
        typed = []
        while typing and self._events and keys.is_character(self._events[0]):
            typed.append(_as_text(self._events.popleft()))
        if len(typed) > 1:
            return keys.Paste("".join(typed))
        return typed[0] if typed else self._events.popleft()


def _as_text(event: keys.Event) -> str:
    if event in (keys.ENTER, keys.TAB):
        return "\n"
    return str(event) if keys.is_character(event) else ""
