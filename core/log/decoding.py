"""From a log's bytes to its text: encodings, line ends and limits."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from core.rules.errors import LogError, os_cause, working_folder_fault
from core.rules.words import quoted, visible

LARGEST_LOG = 16 * 1024 * 1024
LONGEST_LINE = 64 * 1024
_CHUNK = LONGEST_LINE // 4
"""Too small to hold a long line whole, so only lines that span chunks need measuring."""

_UTF16_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE_END = re.compile(r"\r\n|\r|\n")
_TOO_LARGE = "the file is over 16 MB, far more than any game's log"


class Line(NamedTuple):
    number: int
    start: int
    """Its place in the text."""
    text: str
    ended: bool
    """False for what follows the last line end, which is usually nothing."""


class LogText(NamedTuple):
    file: str
    text: str
    """With its byte-order mark, so that encoding it again gives the file's bytes."""
    encoding: str = "utf-8"
    ends_mid_character: bool = False

    def lines(self, line_end: re.Pattern[str] = _LINE_END) -> Iterator[Line]:
        text, number = self.text, 0
        start = int(text.startswith("\ufeff"))
        for number, end in enumerate(line_end.finditer(text), 1):
            yield Line(number, start, text[start : end.start()], True)
            start = end.end()
        yield Line(number + 1, start, text[start:], False)

    def unpadded(self) -> "LogText":
        """Without the zeros that a power cut can leave where the last write should be."""
        return self._replace(text=self.text.rstrip("\0"))

    def line_end(self) -> str:
        first = _LINE_END.search(self.text)
        return first.group() if first else "\n"


def open_log(path: str) -> BinaryIO:
    if os.path.isdir(path):
        raise LogError(path, None, "this is a folder; name a log file inside it")
    try:
        return open(path, "rb")
    except FileNotFoundError:
        raise LogError(path, None, _why_missing(path)) from None
    except OSError as error:
        raise LogError(path, None, f"the file can't be read: {os_cause(error)}") from None
    except ValueError:
        raise LogError(path, None, "no file can have this name") from None


def _why_missing(path: str) -> str:
    if hidden := next((char for char in path if not visible(char)), None):
        return f"there is no such file; this name holds the invisible character {quoted(hidden)}"
    return working_folder_fault(path) or "there is no such file"


def read_file(path: str) -> LogText:
    with open_log(path) as stream:
        return read_stream(stream, path)


def read_stream(stream: BinaryIO, file: str) -> LogText:
    """Decode a chunk at a time, and stop as soon as a limit is passed."""
    try:
        if _size_on_disk(stream) > LARGEST_LOG:
            raise LogError(file, None, _TOO_LARGE)
        chunk = stream.read(_CHUNK)
        decoding = _Decoding(file, _encoding_of(chunk, file))
        while chunk:
            decoding.add(chunk)
            chunk = stream.read(_CHUNK)
    except OSError as error:
        raise LogError(file, None, f"the file can't be read: {os_cause(error)}") from None
    return decoding.finish()


def _size_on_disk(stream: BinaryIO) -> int:
    try:
        status = os.fstat(stream.fileno())
    except OSError:
        return 0
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


def _encoding_of(start: bytes, file: str) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise LogError(file, None, "the file is in UTF-32; save it as UTF-8")
    if start[:2] in _UTF16_MARKS:
        return _UTF16_MARKS[start[:2]]
    if re.match(rb"([\t -~]\0){4}|(\0[\t -~]){4}", start):
        raise LogError(file, None, "the file is UTF-16 with no byte-order mark; save it as UTF-8")
    if b"\0" in start[:64]:
        raise LogError(file, None, "this is a binary file, not a move log")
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
            raise self._fault("the line is over 64 kB, far longer than any move")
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
            return LogError(self._file, None, "this is a binary file, not a move log")
        self._pieces.append(error.object[: error.start].decode(self._encoding))
        return self._fault("the text is in an encoding other than UTF-8; save it as UTF-8")

    def _fault(self, cause: str) -> LogError:
        text = "".join(self._pieces)
        line_ends = text.count("\n") + text.count("\r") - text.count("\r\n")
        return LogError(self._file, line_ends + 1, cause)
