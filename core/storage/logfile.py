"""A log held open and locked, which knows what it was left holding."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from core.log.decoding import LARGEST_LOG
from core.rules.errors import LogError
from core.rules.messages import Message
from core.storage import disk

_COMPARED = 64 * 1024
"""All of any real log. An edit further back that keeps the size can't spoil what is appended."""


class LogFile:
    """An open, locked log.

    Everything goes through the descriptor that holds the lock, since SMB refuses any other.
    """

    def __init__(self, path: Path, left: bytes | bytearray = b"", *, new: bool = False) -> None:
        """Raises LogError if another program holds it."""
        # Appending can't land in the middle of a line, whatever is done to the file meanwhile.
        self._file = FileIO(path, "x+" if new else "r+", opener=_appending)
        # Nobody is playing a file that we have just made, though the system may have no locks.
        if not disk.lock(self._file) and not new:
            self._file.close()
            cause = Message("Another program is playing this game; quit it there first.")
            raise LogError(str(path), None, cause)
        if new:
            disk.sync_folder(path.parent)
        self.left = bytearray(left)

    def is_at(self, path: Path) -> bool:
        """Does this path still lead to the file?"""
        try:
            return os.path.samestat(os.fstat(self._file.fileno()), os.stat(path))
        except (FileNotFoundError, NotADirectoryError):
            return False

    def new_name(self, folder: Path) -> Path | None:
        """The log in this folder that it has been renamed to."""
        with suppress(OSError):
            return next(filter(self.is_at, folder.glob("*.log")), None)
        return None

    def read(self) -> bytes:
        """What it holds now, which from here on is what it was left holding."""
        self.left = bytearray(self._read_from(0))
        return bytes(self.left)

    def is_as_left(self) -> bool:
        """Has nobody else written to it since we did?"""
        start = max(0, len(self.left) - _COMPARED)
        return self._read_from(start) == self.left[start:]

    def rewrite_from(self, start: int, content: bytes) -> None:
        """Replace everything from a byte on. If that fails, the file is put back as it was."""
        old = bytes(self.left[start:])
        if content == old:
            return
        if content.startswith(old):
            start, content, old = start + len(old), content[len(old) :], b""
        try:
            self._put(start, content)
        except OSError:
            with suppress(OSError):
                self._put(start, old)
            with suppress(OSError):
                self.read()
            raise

    def close(self) -> None:
        """Close the file, which frees its lock."""
        with suppress(OSError):  # all that was written has been synced
            self._file.close()

    def _put(self, start: int, content: bytes) -> None:
        if self._file.seek(0, os.SEEK_END) > start:
            self._file.truncate(start)
        self.left[start:] = content
        unwritten = memoryview(content)
        while unwritten:
            unwritten = unwritten[self._file.write(unwritten) or 0 :]
        disk.sync(self._file.fileno())

    def _read_from(self, start: int) -> bytes:
        """It stops once there is too much for a log."""
        self._file.seek(start)
        pieces, size = [], 0
        while size <= LARGEST_LOG and (piece := self._file.read(_COMPARED)):
            pieces.append(piece)
            size += len(piece)
        return b"".join(pieces)


def _appending(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_APPEND, 0o666)
