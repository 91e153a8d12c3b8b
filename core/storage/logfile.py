"""The file that a game is saved in: locked, and written only while it is as we left it."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from core.log.decoding import LARGEST_LOG, NO_SUCH_NAME, LogText, decoded, is_plain_utf8, read_bytes
from core.rules.errors import Fault, LogError
from core.rules.messages import Message
from core.storage import disk, saves

_COMPARED = 64 * 1024
"""All of any real log. An edit further back that keeps the size can't spoil what is appended."""


class Lost(Fault):
    """The path no longer holds what we left there. Whatever it holds has not been touched."""


def check_free(path: Path) -> None:
    """Raise LogError if something is at this path already."""
    if os.path.isdir(path):
        raise LogError(str(path), None, Message("This is a folder; name a new file inside it."))
    if os.path.lexists(path):
        raise LogError(
            str(path),
            None,
            Message("This file exists and won't be overwritten; choose a new name."),
        )


def check_not_in_play(path: Path) -> None:
    """Raise LogError if a program is playing this log."""
    with suppress(OSError):  # a read-only log can't be in play
        _locked(path).close()


class LogFile:
    """One path, and the bytes that were left there. A failed write is tried again later.

    Everything goes through the descriptor that holds the lock, since SMB refuses any other.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: Message | None = None
        """Why the file is behind the game, if it is."""
        self._file: FileIO | None = None
        self._left = b""
        """Empty until the file has been taken up or written."""

    def take_up(self, name: str) -> LogText:
        """Lock a log that exists, and read it. Raises LogError, with the name as it was given."""
        if os.path.isfile(self.path):
            with suppress(OSError):  # a read-only log can still be played on
                self._file = _locked(self.path)
        self._left = _read(self._file) if self._file else read_bytes(name)
        return decoded(self._left, name)

    def save(self, content: bytes) -> None:
        """Make the file hold this, and see it reach the disk. Raises Lost, or sets `fault`."""
        try:
            file = self._opened()
            if is_plain_utf8(self._left):
                self._write(file, content)
            elif content != decoded(self._left, "").text.encode():
                self._rewrite(content)
            self.fault = None
        except OSError as error:
            self.fault = disk.write_fault(error)
        except ValueError:
            self.fault = NO_SUCH_NAME

    def is_as_left(self) -> bool:
        """Does the path hold the bytes that we left, in our own file or in one put in its place?"""
        start = max(0, len(self._left) - _COMPARED)
        with suppress(OSError):
            if self._file and self._is_at_its_path(self._file):
                return _read(self._file, start) == self._left[start:]
            if os.path.isfile(self.path):
                with FileIO(self.path) as other:
                    return _read(other, start) == self._left[start:]
        return False

    def whereabouts(self) -> Path:
        """Its path, or the one beside it that the open file has been renamed to."""
        with suppress(OSError):
            if self._file and not os.path.lexists(self.path):
                ours = os.fstat(self._file.fileno())
                beside = self.path.parent.iterdir()
                return next((p for p in beside if os.path.samestat(ours, p.lstat())), self.path)
        return self.path

    def close(self, *, discard: bool = False) -> None:
        """Free the lock. A file with nothing in it goes, as it would be in a second try's way."""
        is_unwanted = self._file and (discard or not self._left) and self.is_as_left()
        self.unlock()
        if is_unwanted:
            with suppress(OSError):
                self.path.unlink()

    def unlock(self) -> None:
        """Close the file, and leave it whatever it holds."""
        file, self._file = self._file, None
        if file:
            with suppress(OSError):  # all that was written has been synced
                file.close()

    def _is_at_its_path(self, file: FileIO) -> bool:
        return os.path.samestat(os.fstat(file.fileno()), os.stat(self.path))

    def _opened(self) -> FileIO:
        changed = Lost(Message("{file} was changed by another program.", file=self.path.name))
        is_new = not (self._file or self._left)
        if not (is_new or os.path.lexists(self.path)):
            raise Lost(Message("{file} was moved or deleted.", file=self.path.name))
        if not (is_new or self.is_as_left()):
            raise changed
        if not (self._file and self._is_at_its_path(self._file)):
            self.unlock()
            if is_new and self.path.parent.parent == saves.app_folder():
                disk.make_private_folder(self.path.parent)
            try:
                self._file = _locked(self.path, new=is_new)
            except (FileExistsError, LogError):
                raise changed from None
        return self._file

    def _write(self, file: FileIO, content: bytes) -> None:
        """Write the part that has changed. If that fails, put the file back as it was."""
        old = self._left
        if content == old:
            return
        kept = _common_start(old, content)
        try:
            self._put(file, content, kept)
        except OSError:
            with suppress(OSError):
                self._put(file, old, kept)
            with suppress(OSError):
                self._left = _read(file)
            raise

    def _rewrite(self, content: bytes) -> None:
        """Replace the whole file in one step, so that a crash never mixes two encodings."""
        self.unlock()  # Windows can't replace a file that is open
        try:
            disk.replace_file(self.path, content)
            self._left = content
        finally:
            self._opened()

    def _put(self, file: FileIO, content: bytes, kept: int) -> None:
        if file.seek(0, os.SEEK_END) > kept:
            file.truncate(kept)
        self._left, unwritten = content, memoryview(content)[kept:]
        while unwritten:
            unwritten = unwritten[file.write(unwritten) or 0 :]
        disk.sync(file.fileno())


def _common_start(old: bytes, new: bytes) -> int:
    if new.startswith(old):
        return len(old)
    return next((n for n, byte in enumerate(new) if byte != old[n]), len(new))


def _locked(path: Path, *, new: bool = False) -> FileIO:
    # Appending can't land in the middle of a line, whatever is done to the file meanwhile.
    file = FileIO(path, "x+" if new else "r+", opener=_appending)
    # Nobody is playing a file that we have just made, though the system may have no locks.
    if not disk.lock(file) and not new:
        file.close()
        cause = Message("Another program is playing this game; quit it there first.")
        raise LogError(str(path), None, cause)
    if new:
        disk.sync_folder(path.parent)
    return file


def _appending(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_APPEND, 0o666)


def _read(file: FileIO, start: int = 0) -> bytes:
    """The file's bytes from `start`, up to just past the most that a log may hold."""
    file.seek(start)
    pieces, size = [], 0
    while size <= LARGEST_LOG and (piece := file.read(_COMPARED)):
        pieces.append(piece)
        size += len(piece)
    return b"".join(pieces)
