"""From a log's bytes to its text, within the limits on its size."""

import json
import os
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from core.rules.errors import LogError
from core.rules.messages import Message, sentences
from core.rules.words import quoted, visible
from core.system import os_cause, working_folder_fault

LARGEST_LOG = 16 * 1024 * 1024
LONGEST_LINE = 64 * 1024
NO_SUCH_NAME = Message("No file can have this name.")

_LINE_END = re.compile(r"\r\n|\r|\n")
_LONG_LINE = re.compile(rb"[\r\n][^\r\n]{%d}" % (LONGEST_LINE + 1))


class Line(NamedTuple):
    """One line of a log, numbered from 1."""

    number: int
    start: int
    """Its place in the text."""
    text: str
    ended: bool
    """False for what follows the last line end, which is usually nothing."""


class LogText(NamedTuple):
    """A log's text, and the name of its file."""

    file: str
    text: str
    ends_mid_character: bool = False

    def lines(self, line_end: re.Pattern[str] = _LINE_END) -> Iterator[Line]:
        """Its lines, ending with whatever follows the last line end."""
        text, number, start = self.text, 0, 0
        for number, end in enumerate(line_end.finditer(text), 1):
            yield Line(number, start, text[start : end.start()], True)
            start = end.end()
        yield Line(number + 1, start, text[start:], False)

    def unpadded(self) -> "LogText":
        """The text without the zeros that a power cut can leave in place of the last write."""
        return self._replace(text=self.text.rstrip("\0"))

    def line_end(self) -> str:
        """The line end that the file uses."""
        first = _LINE_END.search(self.text)
        return first.group() if first else "\n"

    def refusal(self, line: int | None, cause: Message) -> LogError:
        """The error for a fault in it. In a file that is no log at all, the fault would mislead."""
        start = self.text[:64].lstrip()
        if "\0" in start or start.startswith(("<", "{", "%")):
            first = _LINE_END.split(start)[0][: 4 if "\0" in start else 20]
            cause = Message("This is no plain-text log; it starts {start}.", start=quoted(first))
            return LogError(self.file, None, cause)
        return LogError(self.file, line, cause)


def read_file(path: str) -> LogText:
    """The text of the log at this path. Raises LogError."""
    return decoded(read_bytes(path), path)


def read_stream(stream: BinaryIO, file: str) -> LogText:
    """The same for an open stream, which errors call by this name."""
    return decoded(_bounded(stream, file), file)


def read_bytes(path: str) -> bytes:
    """The bytes of a log, or just too many for one. Raises LogError."""
    if os.path.isdir(path):
        raise LogError(path, None, Message("This is a folder; name a log file inside it."))
    try:
        with open(path, "rb") as stream:
            return _bounded(stream, path)
    except FileNotFoundError:
        raise LogError(path, None, _why_missing(path)) from None
    except OSError as error:
        raise _unreadable(path, error) from None
    except ValueError:
        raise LogError(path, None, NO_SUCH_NAME) from None


def _bounded(stream: BinaryIO, file: str) -> bytes:
    try:
        return stream.read(LARGEST_LOG + 1)
    except OSError as error:
        raise _unreadable(file, error) from None


def _unreadable(file: str, error: OSError) -> LogError:
    return LogError(file, None, sentences(Message("The file can't be read."), os_cause(error)))


def _why_missing(path: str) -> Message:
    if hidden := next((char for char in path if not visible(char)), None):
        return Message(
            "There is no such file; this name holds the invisible character {character}.",
            character=quoted(hidden),
        )
    return working_folder_fault(path) or Message("There is no such file.")


def decoded(raw: bytes, file: str) -> LogText:
    """The text of a log in UTF-8, UTF-16 or UTF-32. Raises LogError."""
    if len(raw) > LARGEST_LOG:
        raise LogError(file, None, Message("The file is over 16 MB, far more than any game's log."))
    encoding = json.detect_encoding(raw)
    try:
        source = LogText(file, raw.decode(encoding))
    except UnicodeDecodeError as error:
        source = LogText(file, error.object[: error.start].decode(encoding), True)
        if any(error.object[error.end :]):  # so it is more than a crash that cut the file short
            cause = Message("The text is in an encoding other than UTF-8; save it as UTF-8.")
            whole = LogText(file, raw.decode(encoding, "replace"))
            raise whole.refusal(sum(1 for _ in source.lines()), cause) from None
    if long := _LONG_LINE.search(plain := b"\n" + source.text.encode()):
        cause = Message("The line is over 64 kB, far longer than any move.")
        raise source.refusal(len(plain[: long.end()].splitlines()) - 1, cause)
    return source


def is_plain_utf8(raw: bytes) -> bool:
    """Can a line in UTF-8 be added to these bytes? A byte-order mark counts as another encoding."""
    return json.detect_encoding(raw) == "utf-8"
