"""A log file that keeps step with a game, so that a crash loses nothing."""

import errno
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from io import FileIO
from pathlib import Path

from core.errors import LogError, os_cause
from core.game import AnyGame
from core.headers import header_lines, uncommented
from core.log import Log, read_log
from core.logtext import LogText, open_log, read_stream
from core.match import Match, Step


def check_free(path: Path) -> None:
    if os.path.isdir(path):
        raise LogError(str(path), None, "this is a folder; name a new file inside it")
    if os.path.lexists(path):
        raise LogError(
            str(path), None, "this file exists and won't be overwritten; choose a new name"
        )


class Journal:
    """Only ever appends, or cuts back what it appended. A failed write is tried again later."""

    def __init__(self, path: Path, opening: bytes) -> None:
        self.path = path
        self.fault: str | None = None
        """Why the file is behind the game, if it is."""
        self._file: FileIO | None = None
        self._is_new = True
        self._encoding, self._line_end = "utf-8", "\n"
        self._opening = opening
        """What goes before the first move that we write."""
        self._moves_found = 0
        self._sizes = [0]
        """The file's size as found, and after each move written since."""

    @classmethod
    def create(cls, path: Path, match: Match, notes: Mapping[str, str]) -> "Journal":
        """Raises LogError if the path is taken. Any other trouble becomes the `fault`."""
        check_free(path)
        headers = "\n".join(header_lines(match.game, match.setup, notes)) + "\n\n"
        journal = cls(path, headers.encode())
        journal.record(match.steps)
        return journal

    @classmethod
    def reopen(cls, game: AnyGame, file: str, warn: Callable[[str], None]) -> tuple["Journal", Log]:
        journal = cls(Path(file), b"")
        journal._is_new = False
        with open_log(file) as stream:
            with suppress(OSError):  # a read-only log can still be played on
                journal._open()
            try:
                source = read_stream(stream, file)
                log = read_log(game, source, warn, mend=True)
            except LogError:
                journal.close()
                raise
        journal._follow(source.unpadded(), log)
        if log.torn_line:
            warn(f"{file}:{log.torn_line}: the last line was cut short, and has been dropped")
        elif source != source.unpadded():
            warn(f"{file}: a crash left zero bytes at the end, which have been dropped")
        if not log.match.over:
            journal.record(log.match.steps)
        return journal, log

    def _follow(self, source: LogText, log: Log) -> None:
        """Write on in the file's own encoding and line ends, after its last whole line."""
        self._encoding, self._line_end = source.encoding, source.line_end()
        kept, last_line = source.text, source.lines()[-1]
        if log.torn_line:
            kept, last_line = kept.removesuffix(last_line), last_line[len(uncommented(last_line)) :]
            self._opening = self._encoded(last_line) if last_line else b""
        elif last_line:
            self._opening = self._encoded("")
        self._moves_found = len(log.match.steps)
        self._sizes = [len(kept.encode(self._encoding))]

    def record(self, steps: Sequence[Step]) -> None:
        """Make the file hold these moves, and see that they reach the disk."""
        del self._sizes[len(steps) - self._moves_found + 1 :]
        waiting = steps[self._moves_found + len(self._sizes) - 1 :]
        lines = [self._encoded(step.line()) for step in waiting]
        if len(self._sizes) == 1:
            lines[:1] = [b"".join([self._opening, *lines[:1]])]
        try:
            self._write(b"".join(lines))
        except OSError as error:
            self.fault = os_cause(error)
        except LogError as error:
            self.fault = error.cause
        except ValueError:
            self.fault = "no file can have that name"
        else:
            self.fault = None
            for line in lines[: len(waiting)]:
                self._sizes.append(self._sizes[-1] + len(line))

    def close(self) -> None:
        if not self._file or self._file.closed:
            return
        never_written = self._is_new and not self._file.seek(0, os.SEEK_END)
        self._file.close()
        if never_written:
            with suppress(OSError):  # an empty file would only be in the way of a second try
                self.path.unlink()

    def _encoded(self, line: str) -> bytes:
        return (line + self._line_end).encode(self._encoding)

    def _write(self, content: bytes) -> None:
        file, start = self._file or self._open(), self._sizes[-1]
        if not self.path.exists():
            raise OSError(errno.ENOENT, "the file has been moved or deleted")
        try:
            if file.seek(0, os.SEEK_END) != start:
                file.truncate(file.seek(start))
            while content:
                content = content[file.write(content) or 0 :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):  # leave no half line behind
                file.truncate(start)
            raise

    def _open(self) -> FileIO:
        file = FileIO(self.path, "x" if self._is_new else "r+")
        if not _lock(file):
            file.close()
            cause = "another program is playing this game; quit it there first"
            raise LogError(str(self.path), None, cause)
        self._file = file
        return file


def _lock(file: FileIO) -> bool:
    """False if another program holds the file. The system frees a lock when its holder dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**30)  # past any log's end, since a locked byte can't be read
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A Unix file system that has no locks is no reason not to save.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True
