"""From a log's bytes to its text: encodings, line ends and limits."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from core.rules.errors import LogError
from core.rules.messages import Message, sentences
from core.rules.words import quoted, visible
from core.system import os_cause, working_folder_fault

LARGEST_LOG = 16 * 1024 * 1024
LONGEST_LINE = 64 * 1024
_CHUNK = LONGEST_LINE // 4
"""Too small to hold a long line whole, so only lines that span chunks need measuring."""

_UTF16_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE_END = re.compile(r"\r\n|\r|\n")
_TOO_LARGE = Message("The file is over 16 MB, far more than any game's log.")
_BINARY = Message("This is a binary file, not a move log.")
NO_SUCH_NAME = Message("No file can have this name.")


class Line(NamedTuple):
    """One line of a log, numbered from 1."""

    number: int
    start: int
    """Its place in the text."""
    text: str
    ended: bool
    """False for what follows the last line end, which is usually nothing."""


class LogText(NamedTuple):
    """A log's text, with what is needed to write more of it in the same way."""

    file: str
    text: str
    """With its byte-order mark, so that encoding it again gives the file's bytes."""
    encoding: str = "utf-8"
    ends_mid_character: bool = False

    def lines(self, line_end: re.Pattern[str] = _LINE_END) -> Iterator[Line]:
        """Its lines, ending with whatever follows the last line end."""
        text, number = self.text, 0
        start = int(text.startswith("\ufeff"))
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


def open_log(path: str) -> BinaryIO:
    """Open a log to read its bytes, or raise a LogError that says why it can't be."""
    if os.path.isdir(path):
        raise LogError(path, None, Message("This is a folder; name a log file inside it."))
    try:
        return open(path, "rb")
    except FileNotFoundError:
        raise LogError(path, None, _why_missing(path)) from None
    except OSError as error:
        raise _unreadable(path, error) from None
    except ValueError:
        raise LogError(path, None, NO_SUCH_NAME) from None


def _unreadable(file: str, error: OSError) -> LogError:
    return LogError(file, None, sentences(Message("The file can't be read."), os_cause(error)))


def _why_missing(path: str) -> Message:
    if hidden := next((char for char in path if not visible(char)), None):
        return Message(
            "There is no such file; this name holds the invisible character {character}.",
            character=quoted(hidden),
        )
    return working_folder_fault(path) or Message("There is no such file.")


def read_file(path: str) -> LogText:
    """The text of the log at this path. Raises LogError."""
    with open_log(path) as stream:
        return read_stream(stream, path)


def read_stream(stream: BinaryIO, file: str) -> LogText:
    """The text of a log, decoded a chunk at a time. Raises LogError once a limit is passed."""
    try:
        if _size_on_disk(stream) > LARGEST_LOG:
            raise LogError(file, None, _TOO_LARGE)
        chunk = stream.read(_CHUNK)
        decoding = _Decoding(file, _encoding_of(chunk, file))
        while chunk:
            decoding.add(chunk)
            chunk = stream.read(_CHUNK)
    except OSError as error:
        raise _unreadable(file, error) from None
    return decoding.finish()


def _size_on_disk(stream: BinaryIO) -> int:
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


def _encoding_of(start: bytes, file: str) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise LogError(file, None, Message("The file is in UTF-32; save it as UTF-8."))
    if start[:2] in _UTF16_MARKS:
        return _UTF16_MARKS[start[:2]]
    if re.match(rb"([\t -~]\0){4}|(\0[\t -~]){4}", start):
        raise LogError(
            file, None, Message("The file is UTF-16 with no byte-order mark; save it as UTF-8.")
        )
    if b"\0" in start[:64]:
        raise LogError(file, None, _BINARY)
    return "utf-8"


class _Decoding:
    def __init__(self, file: str, encoding: str) -> None:
        self._file, self._encoding = file, encoding
        self._decoder = codecs.getincrementaldecoder(encoding)()
        self._pieces: list[str] = []
        self._size = self._open_line = 0

    def add(self, chunk: bytes) -> None:
        self._size += len(chunk)
        if self._size > LARGEST_LOG:
            raise LogError(self._file, None, _TOO_LARGE)
        try:
            piece = self._decoder.decode(chunk)
        except UnicodeDecodeError as error:
            raise self._undecodable(error) from None
        first_end = _LINE_END.search(piece)
        self._open_line += self._bytes(piece[: first_end.start()] if first_end else piece)
        if self._open_line > LONGEST_LINE:
            raise self._fault(Message("The line is over 64 kB, far longer than any move."))
        if first_end:
            self._open_line = self._bytes(piece[max(piece.rfind("\n"), piece.rfind("\r")) + 1 :])
        self._pieces.append(piece)

    def finish(self) -> LogText:
        cut_short = bool(self._decoder.getstate()[0])
        return LogText(self._file, "".join(self._pieces), self._encoding, cut_short)

    def _bytes(self, text: str) -> int:
        return len(text.encode(self._encoding))

    def _undecodable(self, error: UnicodeDecodeError) -> LogError:
        if self._encoding == "utf-8" and re.search(rb"[\0-\x08]", error.object):
            return LogError(self._file, None, _BINARY)
        self._pieces.append(error.object[: error.start].decode(self._encoding))
        return self._fault(
            Message("The text is in an encoding other than UTF-8; save it as UTF-8.")
        )

    def _fault(self, cause: Message) -> LogError:
        text = "".join(self._pieces)
        line_ends = text.count("\n") + text.count("\r") - text.count("\r\n")
        return LogError(self._file, line_ends + 1, cause)
