"""Saving a game in its one file, and starting another file when that one is lost."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from core.log.replay import Log, read_log
from core.log.summary import PARENT, STARTED
from core.log.writing import Journal, new_notes
from core.play.match import AnyMatch
from core.record import local_time
from core.rules.errors import GameError, LogError, located
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.storage import copies, disk, elsewhere, saves, tidying
from core.storage.listing import index_log, replayed
from core.storage.logfile import LogFile, Lost, check_free
from core.system import real_path


class Autosave:
    """Keeps one game's log up to date, and says when it has had to go elsewhere."""

    def __init__(self, seed: int, parent: str = "") -> None:
        """`parent` names the log that a branch was played on from."""
        self._seed = seed
        self.notes = {
            "date": local_time(),
            STARTED: time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            PARENT: copies.label(parent),
            copies.HEADER: "",
            tidying.TITLE: "",
        }
        """The log's own headers, unless they are empty."""
        self.file: LogFile | None = None
        self._journal: Journal | None = None
        self._first_lost: Path | None = None
        """Further files are numbered after this one."""
        self._is_unnamed = False
        """Was the file made among the saved games, for want of a name?"""
        self._is_open = False
        """Is there anything to write? Not in a game that was over when it was resumed."""
        self.notices: list[Message] = []

    def go_on(self, file: LogFile, journal: Journal, log: Log) -> None:
        """Take up what `reopened` gave."""
        self.notes = {key: log.note(key) for key in self.notes}
        self._journal, self._is_open = journal, not log.match.over
        self._keep(log.match, file)
        self.record(log.match)

    def begin(self, match: AnyMatch, path: Path | None) -> None:
        """Start saving, by default among the saved games. Raises LogError if the path is taken."""
        self._is_open, self._is_unnamed = True, not path
        paths = saves.new_paths(match.game)
        self._keep(match, self._create(match, path) if path else self._first_free(match, paths))

    @disk.signals_held()
    def move(self, match: AnyMatch, typed: str) -> None:
        """Go on in a new file, and delete the old one. Raises LogError and changes nothing."""
        old, origin = self.file, self.notes[copies.HEADER]
        old_paths = copies.files_of(match.game, old.path) if old and old.is_as_left() else []
        if old:
            self._leave_behind(match, old)
        try:
            new = self._create(match, Path(os.path.expanduser(typed)))
            if new.fault:
                new.close()
                cause = sentences(Message("The game can't be saved there."), new.fault)
                raise LogError(typed, None, cause)
        except LogError:
            self._name_origin(match, origin)
            raise
        self._is_open, self._is_unnamed, self._first_lost = True, False, None
        self._keep(match, new)
        if old:
            old.close()
        try:
            tidying.refile(match.game, list(filter(os.path.lexists, old_paths)), deleted=True)
        except GameError as error:
            still_there = Message("The old log is still listed.")
            self.notices.append(sentences(still_there, error.message))

    @disk.signals_held()
    def record(self, match: AnyMatch) -> None:
        """Bring the log up to this position."""
        if not (self.file and self._is_open):
            return
        try:
            was_unsaved = self.file.fault
            self.file.save(self._journal_of(match).content(match))
            if was_unsaved and not self.file.fault:  # it may not have been there to list
                self._keep(match, self.file)
        except Lost as loss:
            self._leave_behind(match, self.file)
            self.file.unlock()
            self._keep(match, new := self._replacement(match, self.file.path))
            saved = Message("The whole game is saved in {file}", file=real_path(new.path))
            self.notices.append(sentences(loss.message, None if new.fault else saved))

    def close(self, match: AnyMatch, *, is_blank: bool) -> None:
        """Let the file go, after one more look: it may have been changed since the last move.

        A blank game leaves a file only if the user named it.
        """
        if self._is_open and not self._is_edited_but_whole(match):
            self.record(match)
        if not (file := self.file):
            return
        discard = is_blank and self._is_unnamed
        file.close(discard=discard)
        if discard and not os.path.lexists(file.path):
            self.file = None
        elif self._is_open and match.over and not file.fault:
            with suppress(OSError):
                index_log(match.game, file.path)
        self._is_open = False

    def _is_edited_but_whole(self, match: AnyMatch) -> bool:
        """Has another program changed the file, yet left every move in it?"""
        if not self.file or self.file.is_as_left():
            return False
        return _moves_at(self.file.path, match) == len(match.steps)

    def _journal_of(self, match: AnyMatch) -> Journal:
        if not self._journal:
            notes = {**self.notes, **new_notes(match.game, self._seed)}
            self._journal = Journal.new(match, {key: text for key, text in notes.items() if text})
        return self._journal

    def _replacement(self, match: AnyMatch, lost: Path) -> LogFile:
        """A file for a lost log: under its old name, beside it, or with the saved games."""
        self._first_lost = self._first_lost or lost
        file = self._first_free(match, chain([lost], saves.numbered(self._first_lost)))
        if not file.fault:
            return file
        file.close()
        self._mark_as_a_copy(match, lost)  # an unplugged drive may return
        return self._first_free(match, saves.new_paths(match.game))

    def _leave_behind(self, match: AnyMatch, old: LogFile) -> None:
        """See that the old file is never listed as a second game, if it still holds this one."""
        if old.is_as_left() or _moves_at(old.whereabouts(), match) is not None:
            self._mark_as_a_copy(match, old.whereabouts())

    def _mark_as_a_copy(self, match: AnyMatch, lost: Path) -> None:
        self._name_origin(match, self.notes[copies.HEADER] or copies.label(lost.name))

    def _name_origin(self, match: AnyMatch, origin: str) -> None:
        if origin != self.notes[copies.HEADER]:
            self.notes[copies.HEADER] = origin
            self._journal_of(match).note(copies.HEADER, origin)

    def _first_free(self, match: AnyMatch, paths: Iterable[Path]) -> LogFile:
        for path in paths:
            with suppress(LogError):
                return self._create(match, path)
        raise AssertionError("the names to try never run out")

    @disk.signals_held()
    def _create(self, match: AnyMatch, path: Path) -> LogFile:
        check_free(path)
        try:
            (file := LogFile(path)).save(self._journal_of(match).content(match))
        except Lost:
            cause = Message("Another program has just taken this name.")
            raise LogError(str(path), None, cause) from None
        return file

    def _keep(self, match: AnyMatch, file: LogFile) -> None:
        self.file, is_copy = file, bool(self.notes[copies.HEADER])
        if notice := elsewhere.remember(match.game, file.path, is_copy=is_copy):
            self.notices.append(notice)


def _moves_at(path: Path, match: AnyMatch) -> int | None:
    """How many moves a file holds, if it holds this game or its beginning."""
    log = replayed(match.game, str(path)) if os.path.isfile(path) else None
    return len(log.match.steps) if isinstance(log, Log) and log.match.leads_to(match) else None


def reopened(
    game: AnyGame, name: str, warn: Callable[[Message], None]
) -> tuple[LogFile, Journal, Log]:
    """Replay a log, and hold it to write on. Raises LogError."""
    file = LogFile(Path(name))
    try:
        source = file.take_up(name)
        log = read_log(game, source, warn, mend=True)
    except BaseException:
        file.unlock()
        raise
    if torn := log.torn:
        mended = Message("The last line was cut short, and is now a comment.")
        warn(located(name, torn.number, mended))
    elif source != source.unpadded():
        mended = Message("A crash left zero bytes at the end, which have been dropped.")
        warn(located(name, None, mended))
    for twin in () if log.match.over else copies.Copies(game).of(file.path, log):
        if len(twin.log.match.steps) > len(log.match.steps):
            warn(
                Message(
                    "{file} is an old copy: {other} holds more of this game.",
                    file=file.path,
                    other=real_path(twin.path),
                )
            )
    return file, Journal.resumed(source, log), log
