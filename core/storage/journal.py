"""A log file that keeps step with a game, so that a crash loses nothing."""

import os
from array import array
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from core.log.decoding import NO_SUCH_NAME, LogText, read_file, read_stream
from core.log.replay import Log, read_log
from core.log.writing import header_lines
from core.play.match import AnyMatch
from core.rules.errors import Fault, LogError, located
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.storage import disk, interrupts, saves
from core.storage.logfile import LogFile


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


class Lost(Fault):
    """The file is no longer this game's to write. It has been left as it was found."""


class Overtaken(Lost):
    """The file holds this game, and then moves that were never made here."""


class Journal:
    """One log file, kept in step with a game.

    It deletes no line but its own. A failed write is tried again later.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.fault: Message | None = None
        """Why the file is behind the game, if it is."""
        self.is_named = True
        """Did the user choose the file's name?"""
        self._file: LogFile | None = None
        self._is_new = False
        """Is the file ours to make, with nobody else's text in it?"""
        self._read_only_text = b""
        """What a resumed file held that could not be opened for writing."""
        self._encoding, self._line_end = "utf-8", "\n"
        self._opening = b""
        """What goes before the first move that we write."""
        self._moves_found = 0
        self._sizes = array("q", [0])
        """The file's size with the moves found, and after each move since."""

    @classmethod
    def create(cls, path: Path, match: AnyMatch, notes: Mapping[str, str]) -> "Journal":
        """Begin a new log.

        Raises LogError if the path is taken. Any other trouble becomes the `fault`.
        """
        check_free(path)
        journal = cls(path)
        journal._is_new = True
        journal._opening = "\n".join([*header_lines(match.game, match.setup, notes), "\n"]).encode()
        try:
            journal.record(match)
        except Lost:
            raise LogError(
                str(path), None, Message("Another program has just taken this name.")
            ) from None
        return journal

    @classmethod
    def reopen(
        cls, game: AnyGame, file: str, warn: Callable[[Message], None]
    ) -> tuple["Journal", Log]:
        """Replay a log, and hold it to write on. Nothing is written until the next `record`."""
        journal = cls(Path(file))
        if os.path.isfile(file):
            with suppress(OSError):  # a read-only log can still be played on
                journal._file = LogFile(journal.path)
        try:
            held = journal._file
            source = read_stream(BytesIO(held.read()), file) if held else read_file(file)
            log = read_log(game, source, warn, mend=True)
        except BaseException:
            journal.close()
            raise
        if not held:
            journal._read_only_text = source.text.encode(source.encoding)
        journal._follow(source.unpadded(), log)
        if torn := log.left_out:
            warn(
                located(
                    file, torn.number, Message("The last line was cut short, and is now a comment.")
                )
            )
        elif source != source.unpadded():
            warn(
                located(
                    file,
                    None,
                    Message("A crash left zero bytes at the end, which have been dropped."),
                )
            )
        return journal, log

    def _follow(self, source: LogText, log: Log) -> None:
        """Write on in the file's own encoding and line ends, after its last move.

        What was left out of the log stays, as comments.
        """
        self._encoding, self._line_end = source.encoding, source.line_end()
        kept = source.text[: log.left_out.start] if log.left_out else source.text
        rest = source.text[len(kept) :].splitlines()
        opening = [line if line.startswith("#") else f"# {line}" for line in rest if line]
        if not rest and not kept.endswith(("\n", "\r")):
            opening = [""]
        self._opening = b"".join(map(self._encoded, opening))
        self._moves_found = len(log.match.steps)
        self._sizes = array("q", [len(kept.encode(self._encoding))])

    @interrupts.held()
    def record(self, match: AnyMatch) -> Message | None:
        """Make the file hold this game, and see that it reaches the disk.

        Says what another program has done to the file meanwhile, if the game could go on in it.
        Otherwise raises Lost.
        """
        path, news = self.path, None
        try:
            file = self._held()
            if self.path != path:
                news = Message("{file} was renamed.", file=path.name)
            if not file.is_as_left():
                self._take_over(file, match)
                news = self._changed
            self._write(file, match)
            self.fault = None
        except OSError as error:
            self.fault = disk.write_fault(error)
        except ValueError:
            self.fault = NO_SUCH_NAME
        except LogError as error:
            raise Lost(self._changed) from error
        return news

    def close(self, *, discard: bool = False) -> bool:
        """Let the file go, and say whether it stays. Only one that is all ours can be discarded."""
        file, self._file = self._file, None
        if not file:
            return os.path.lexists(self.path)
        with suppress(OSError):  # an empty file would only be in the way of a second try
            is_unwanted = self._is_new and (discard or not file.left)
            if is_unwanted and file.is_as_left() and file.is_at(self.path):
                file.close()
                self.path.unlink()
                return False
        file.close()
        return True

    @property
    def _changed(self) -> Message:
        return Message("{file} was changed by another program.", file=self.path.name)

    def _held(self) -> LogFile:
        """The file that is at our path now."""
        if not self._file:
            if self._is_new and self.path.parent.parent == saves.app_folder():
                disk.make_private_folder(self.path.parent)
            try:
                self._file = LogFile(self.path, self._read_only_text, new=self._is_new)
            except FileExistsError:
                raise Lost(self._changed) from None
        elif not os.path.lexists(self.path):
            if not (renamed := self._file.new_name(self.path.parent)):
                raise Lost(Message("{file} was moved or deleted.", file=self.path.name))
            self.path, self.is_named = renamed, True
        elif not self._file.is_at(self.path):
            replaced, self._file = self._file, None
            replaced.close()
            try:
                self._file = LogFile(self.path, replaced.left)
            except OSError:
                raise Lost(self._changed) from None
        return self._file

    def _take_over(self, file: LogFile, match: AnyMatch) -> None:
        """Go on after the other party's text, if it is still this game or its beginning."""
        self._is_new = False
        source = read_stream(BytesIO(file.read()), str(self.path))
        log = read_log(match.game, source)
        if not log.match.leads_to(match):
            raise (Overtaken if match.leads_to(log.match) else Lost)(self._changed)
        self._follow(source, log)

    def _write(self, file: LogFile, match: AnyMatch) -> None:
        if len(match.steps) < self._moves_found:  # an undo, in what is now another's text too
            source = read_stream(BytesIO(file.left), str(self.path))
            self._follow(source, read_log(match.game, source, most_moves=len(match.steps)))
        del self._sizes[len(match.steps) - self._moves_found + 1 :]
        waiting = match.steps.without_effects(self._moves_found + len(self._sizes) - 1)
        lines = [self._encoded(step.line()) for step in waiting]
        opening = self._opening if len(self._sizes) == 1 else b""
        file.rewrite_from(self._sizes[-1], opening + b"".join(lines))
        size = self._sizes[-1] + len(opening)
        for line in lines:
            size += len(line)
            self._sizes.append(size)

    def _encoded(self, line: str) -> bytes:
        return (line + self._line_end).encode(self._encoding)
