"""A real program in a pseudo-terminal, read back through pyte."""

import codecs
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from functools import cached_property
from pathlib import Path

from tests.glass import Glass, Stream
from tui.drawing.text import width
from tui.features.table.hotseat import Stage

ROOT = Path(__file__).parent.parent
SEQUENCES = {
    "Up": "\x1bOA", "Down": "\x1bOB", "Right": "\x1bOC", "Left": "\x1bOD",
    "Enter": "\r", "Space": " ", "Esc": "\x1b", "Backspace": "\x7f",
}  # fmt: skip
_REPEAT = re.compile(r"(.)\x1b\[(\d+)b")
_STRING = re.compile(r"\x1b([_P].*?)\x1b\\", re.S)
_UNFINISHED = re.compile(r"\x1b[_P][^\x1b]*\x1b?\Z|\x1b(\[[\d;?]*)?\Z")
_PATIENCE = 15
ANSWERS = {
    "text": b"\x1b[?62;22c",
    "kitty": b"\x1b_Gi=31;OK\x1b\\\x1b[6;12;6t\x1b[?62;c",
    "sixel": b"\x1b[6;12;6t\x1b[?63;1;4;22c",
    "both": b"\x1b_Gi=31;OK\x1b\\\x1b[6;12;6t\x1b[?62;1;4c",
    "none": b"",
}
CELL = (6, 12)
_SURROUNDINGS = {"LC_ALL": "C.UTF-8", "NO_COLOR": "", "TMUX": "", "STY": ""}


class Terminal:
    """Its own kind is `screen`, whose few escapes pyte knows."""

    def __init__(self, argv, size=(80, 24), term="screen-256color", env=None, cwd=ROOT, has="text"):
        self.screen, self.raw, self._unfinished = Glass(*size, CELL), b"", ""
        self.answer, self.times_asked, self._last = ANSWERS[has], 0, ""
        self._stream = Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._ours, self._theirs = os.openpty()
        self.modes_before = self.modes()
        self._set_size(*size)
        self.process = subprocess.Popen(
            argv,
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            cwd=cwd,
            env={**os.environ, **_SURROUNDINGS, "TERM": term, **(env or {})},
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.process.kill()
        self.process.wait()
        os.close(self._theirs)
        self.hang_up()

    def hang_up(self):
        if self._ours is not None:
            os.close(self._ours)
        self._ours = None

    def modes(self):
        return termios.tcgetattr(self._theirs)

    def _set_size(self, columns, rows):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        vars(self).pop("text", None)
        self._set_size(columns, rows)

    @cached_property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join(
            "".join(row[x].data for x in range(self.screen.columns)).replace("\xa0", " ").rstrip()
            for row in rows
        )

    def send(self, *keys):
        return self.write("".join(SEQUENCES.get(key, key) for key in keys).encode())

    def press(self, *keys):
        """Each in a read of its own."""
        for key in keys:
            self._until_all_is_read().send(key)
        return self._until_all_is_read()

    def _until_all_is_read(self):
        return self.until(lambda: not select.select([self._theirs], [], [], 0)[0], every=0.001)

    def at_the_curtain(self):
        """Wait until the curtain has been down long enough to be lifted."""
        while self.read(0):
            pass
        self.shows("Pass the keyboard")
        time.sleep(0.75)
        return self

    def press_for(self, twin, key):
        """Press a key that a sitter at the same game is about to."""
        return (self.at_the_curtain() if twin.stage is Stage.CURTAIN else self).press(key)

    def write(self, data):
        os.write(self._ours, data)
        return self

    def place_of(self, text):
        """Its column and row, counted from 1 as a mouse report does."""
        for y, row in enumerate(self.text.split("\n"), 1):
            if text in row:
                return width(row[: row.index(text)]) + 1, y
        raise AssertionError(f"{text} is not on\n{self.text}")

    def read(self, seconds):
        """False if nothing came."""
        if not select.select([self._ours], [], [], seconds)[0]:
            return False
        data = os.read(self._ours, 65536)
        self.raw += data
        vars(self).pop("text", None)
        text = self._unfinished + self._decoder.decode(data)
        end = unfinished.start() if (unfinished := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[end:]
        for number, part in enumerate(_STRING.split(text[:end])):
            if number % 2:
                self.screen.take_string(part)
                continue
            repeated = _REPEAT.sub(lambda at: at[1] * (1 + int(at[2])), self._last + part)
            self._stream.feed(repeated[len(self._last) :])
            self._last = part[-1:] or self._last
            for _ in range(part.count("\x1b[c")):
                self.times_asked += 1
                self.write(self.answer)
        return True

    def until(self, condition, every=0.02):
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, with this on screen:\n{self.text}"
            self.read(every)
        return self

    def shows(self, text):
        return self.until(lambda: text in self.text)

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def pressed(x, y):
    return f"\x1b[<0;{x};{y}M"


def released(x, y):
    return f"\x1b[<0;{x};{y}m"


def _take_the_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for ignored_in_the_background in (signal.SIGINT, signal.SIGQUIT, signal.SIGTSTP):
        signal.signal(ignored_in_the_background, signal.SIG_DFL)
