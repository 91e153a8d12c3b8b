"""The one decoder from a terminal's bytes to keys, clicks, turns of the wheel and pastes."""

import codecs
import re
from collections import deque
from collections.abc import Generator
from typing import TypeVar

from tui.terminal import keys

_ESC, _BELL, _SILENCE = 0x1B, 0x07, -1
_EIGHT_BIT_STARTS = {"\x9b": b"\x1b[", "\x8f": b"\x1bO"}
_STRING_STARTS = tuple(b"]PX^_")
_MOUSE_REPORT = re.compile(r"\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_RXVT_SHIFTED_KEY = re.compile(r"\[\d+\$")
_ANSWER = re.compile(r"\[\?[\d;]*c|\[[\d;]+t|\[I|_G.*")
_LONGEST_SEQUENCE, _LONGEST_PASTE = 128, 64 * 1024
"""Bytes beyond these are swallowed without being kept."""
_MOST_ANSWERS = 256

# How many seconds of silence end the wait for the next byte.
_AFTER_ESC, _AFTER_A_LONE_ESC, _INSIDE_A_SEQUENCE, _INSIDE_A_PASTE = 0.05, 0.5, 1.0, 3.0

Result = TypeVar("Result")
_Reading = Generator[float | None, int, Result]
"""Yields how long it will wait for a byte, and is sent that byte or `_SILENCE`."""


class Decoder:
    r"""Turns a terminal's bytes into events.

    It takes a byte at a time, so it makes no difference how the input is divided.

    >>> Decoder().feed(b"a\x1b[A\x1b[99;5q\x1b[200~1 2\x1b[201~")
    ['a', 'Up', Paste(text='1 2')]
    """

    def __init__(self, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._unread: deque[int] = deque()
        self._events: list[keys.Event] = []
        self._pressed_at: tuple[int, int] | None = None
        self.answers: deque[str] = deque(maxlen=_MOST_ANSWERS)
        """What the terminal has said of itself, each without its escape character."""
        self.expects_answer = False
        self.mouse_moved: keys.Hover | None = None
        """These are no events, so they never make a burst of the key that they come with."""
        self._reader = self._read_for_ever()
        self.timeout = next(self._reader)
        """After so many seconds with no input, call `silence`. None if nothing is unfinished."""

    def feed(self, data: bytes) -> list[keys.Event]:
        """The events that these bytes complete."""
        self._unread.extend(data)
        while self._unread:
            self.timeout = self._reader.send(self._unread.popleft())
        events, self._events = self._events, []
        return events

    def silence(self) -> list[keys.Event]:
        """The events once nothing comes: a lone escape was Esc, and half a sequence is lost."""
        self._unread.append(_SILENCE)
        return self.feed(b"")

    def _emit(self, event: keys.Event | None) -> None:
        if event is not None:
            self._events.append(event)
            self._pressed_at = None  # the screen may no longer show what was pressed

    def _read_for_ever(self) -> _Reading[None]:
        previous = ""
        while True:
            char = yield from self._character((yield None))
            if char == chr(_ESC):
                yield from self._after_escape()
            elif char in _EIGHT_BIT_STARTS:
                self._unread.extendleft(reversed(_EIGHT_BIT_STARTS[char]))
            elif char in keys.CONTROLS and previous + char != "\r\n":
                self._emit(keys.CONTROLS[char])
            elif char and (char.isprintable() or char == keys.WIDE_SPACE):
                self._emit(char)
            previous = char

    def _character(self, first: int) -> _Reading[str]:
        """Empty if the bytes make none."""
        decoder, byte = codecs.getincrementaldecoder(self._encoding)(), first
        while byte != _SILENCE:
            begun = decoder.getstate()[0]
            try:
                if text := decoder.decode(bytes([byte])):
                    return text[0]
            except UnicodeDecodeError:
                if not begun:
                    return chr(byte) if chr(byte) in _EIGHT_BIT_STARTS else ""
                self._unread.appendleft(byte)
                break
            byte = yield _INSIDE_A_SEQUENCE
        return ""

    def _after_escape(self) -> _Reading[None]:
        with_alt, byte = False, (yield _AFTER_ESC)
        while byte == _ESC:
            byte = yield _AFTER_ESC
            with_alt = byte in tuple(b"[O")  # as rxvt sends Alt with an arrow or the keypad
            self._emit(None if with_alt else keys.ESC)
        if byte == _SILENCE:
            is_in_doubt = self.expects_answer
            self._emit(None if is_in_doubt else keys.ESC)
            # Over a slow link the rest may be on its way, and must not arrive as keys.
            byte = yield _AFTER_A_LONE_ESC
            if byte not in tuple(b"[O]_"):
                self._emit(keys.ESC if is_in_doubt else None)
                self._unread.appendleft(byte)
                return
        if byte in tuple(b"[O"):
            yield from self._act_on((yield from self._sequence(chr(byte))), with_alt)
        elif byte in _STRING_STARTS:
            self._keep_if_answer((yield from self._string(chr(byte))))
        elif byte in tuple(b"N#%()*+"):  # Alt with that key, unless one more byte comes at once
            if (yield _AFTER_ESC) == _ESC:
                self._unread.appendleft(_ESC)
        else:
            yield from self._character(byte)  # Alt with a key, which is no key of ours

    def _sequence(self, text: str) -> _Reading[str]:
        """Up to its final byte. Empty if it is broken off."""
        while 0x20 <= (byte := (yield _INSIDE_A_SEQUENCE)) < 0x7F:
            text = text[:_LONGEST_SEQUENCE] + chr(byte)
            if (byte >= 0x40 and text != "[[") or _RXVT_SHIFTED_KEY.fullmatch(text):
                return text
        if byte == _ESC:
            self._unread.appendleft(byte)
        return ""

    def _string(self, text: str) -> _Reading[str]:
        """Up to a bell, or to ESC-backslash."""
        while (byte := (yield _INSIDE_A_SEQUENCE)) not in (_ESC, _BELL, _SILENCE):
            text = text[:_LONGEST_SEQUENCE] + chr(byte)
        if byte == _ESC and (byte := (yield _INSIDE_A_SEQUENCE)) != ord("\\"):
            self._unread.extendleft([byte, _ESC])
        return text

    def _keep_if_answer(self, text: str) -> bool:
        if is_answer := bool(_ANSWER.fullmatch(text)):
            self.answers.append(text)
        return is_answer

    def _act_on(self, sequence: str, with_alt: bool) -> _Reading[None]:
        if sequence == keys.PASTE_BEGINS:
            yield from self._paste()
        elif sequence == "[M":
            yield from self._old_mouse_report()
        elif report := _MOUSE_REPORT.fullmatch(sequence):
            button, column, row = map(int, report.groups()[:3])
            self._mouse(button, column, row, released=report[4] == "m")
        elif not (self._keep_if_answer(sequence) or with_alt):
            self._emit(keys.SEQUENCES.get(sequence))

    def _paste(self) -> _Reading[None]:
        pasted, end = bytearray(), keys.PASTE_ENDS
        while not pasted.endswith(end) and (byte := (yield _INSIDE_A_PASTE)) != _SILENCE:
            pasted.append(byte)
            if len(pasted) > _LONGEST_PASTE + len(end):
                del pasted[_LONGEST_PASTE]
        self._emit(keys.Paste(pasted.removesuffix(end).decode(self._encoding, "replace")))

    def _old_mouse_report(self) -> _Reading[None]:
        """Three raw bytes, each a number plus 32."""
        numbers: list[int] = []
        while len(numbers) < 3:
            byte = yield _INSIDE_A_SEQUENCE
            if byte in (_ESC, _SILENCE):
                self._unread.appendleft(byte)
                return
            numbers.append(byte - 32)
        button, column, row = numbers
        released = button == keys.ANY_BUTTON_RELEASED
        self._mouse(keys.LEFT_BUTTON if released else button, column, row, released)

    def _mouse(self, button: int, column: int, row: int, released: bool) -> None:
        place, pressed_at = (column - 1, row - 1), self._pressed_at
        if button & keys.MOUSE_MOVED:
            self.mouse_moved = keys.Hover(*place)
            return
        self._pressed_at = None
        if button in (keys.WHEEL_UP, keys.WHEEL_DOWN) and not released:
            self._emit(keys.Wheel(down=button == keys.WHEEL_DOWN))
        elif button != keys.LEFT_BUTTON or min(place) < 0:
            return
        elif not released:
            self._pressed_at = place
        elif pressed_at:
            self._emit(keys.Click(*place, None if pressed_at == place else pressed_at))
