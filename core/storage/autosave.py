"""The files that one game is kept in. While any disk will take it, one of them holds it whole."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from core.log.replay import Log
from core.log.summary import PARENT, STARTED
from core.log.writing import new_notes
from core.play.match import AnyMatch
from core.record import local_time
from core.rules.errors import LogError, message_of
from core.rules.messages import Message, sentences
from core.storage import copies, saves
from core.storage.journal import Journal, Lost, Overtaken
from core.storage.listing import index_log
from core.storage.tidying import TITLE


class Autosave:
    """Keeps a game's log files up to date, and starts a new one if one is lost."""

    def __init__(self, seed: int, parent: str = "") -> None:
        """A branch has a parent, which is the name of the log that it was played on from."""
        self._seed = seed
        self.notes = {
            "date": local_time(),
            STARTED: time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
            PARENT: copies.label(parent),
            TITLE: "",
        }
        """The headers that every file of this game has, unless they are empty."""
        self._origin = ""
        """The label of the game's first file."""
        self._journals: list[Journal] = []
        self._is_open = False
        """Is there anything to write? Not in a game that was over when it was resumed."""
        self.notices: list[Message] = []

    @property
    def latest(self) -> Journal | None:
        """The file that the players were last told of."""
        return self._journals[-1] if self._journals else None

    def go_on(self, journal: Journal, log: Log, warn: Callable[[Message], None]) -> None:
        """Take up a resumed log, and its copies, which would otherwise fall behind."""
        self.notes = {key: log.notes.value(key) for key in self.notes}
        self._origin = copies.origin(journal.path, log)
        self._is_open = not log.match.over
        for path, twin in copies.twins_of(journal.path, log) if self._is_open else ():
            if len(twin.match.steps) > len(log.match.steps):
                warn(
                    Message(
                        "{file} is an old copy: {other} holds more of this game.",
                        file=journal.path,
                        other=path,
                    )
                )
                continue
            with suppress(LogError):  # it stays behind, and is not listed
                self._journals.append(Journal.reopen(log.match.game, str(path), _quietly)[0])
        self._keep(log.match, journal)
        self.record(log.match)

    def add(self, match: AnyMatch, path: Path | None = None) -> None:
        """Keep the game in one more file. Raises LogError if the path is taken."""
        if path:
            self._keep(match, self._create(match, path))
        else:
            journal = self._create_first_free(match, saves.new_paths(match.game))
            journal.is_named = False
            self._keep(match, journal)

    def add_typed(self, match: AnyMatch, text: str) -> None:
        """Like `add`, but a file that can't be written is an error, and is not tried again."""
        journal = self._create(match, Path(os.path.expanduser(text)))
        if journal.fault:
            journal.close()
            raise LogError(
                text, None, sentences(Message("The game can't be saved there."), journal.fault)
            )
        self._keep(match, journal)

    def record(self, match: AnyMatch) -> None:
        """Bring every file up to this position, and note what has happened to any of them."""
        news, lost = [], []
        for journal in list(self._journals) if self._is_open else ():
            try:
                if changed := journal.record(match):
                    news.append(changed)
                    self._remember(match, journal)
            except Lost as loss:
                journal.close()
                self._journals.remove(journal)
                news.append(message_of(loss))
                lost.append(journal.path)
                if isinstance(loss, Overtaken):  # as its copy, ours would seem to be behind
                    self._origin = ""
        if lost and (not self.latest or self.latest.fault):
            self._keep(match, self._replacement(match, lost[-1]))
        if news and self.latest and not self.latest.fault:
            saved = Message("The whole game is saved in {file}", file=self.latest.path)
            self.notices.append(sentences(news[-1], saved))

    def close(self, match: AnyMatch, *, is_blank: bool) -> None:
        """Let the files go, after one more look: one may have been changed since the last move.

        A blank game leaves only the files that the user named.
        """
        self.record(match)
        for journal in list(self._journals):
            discard = is_blank and not journal.is_named
            if not journal.close(discard=discard) and discard:
                self._journals.remove(journal)
            elif self._is_open and match.over and not journal.fault:
                with suppress(OSError):
                    index_log(match.game, journal.path)
        self._is_open = False

    def _replacement(self, match: AnyMatch, lost: Path) -> Journal:
        """Under the old name if that is free, or else beside it, or else with the saved games."""
        journal = self._create_first_free(match, saves.numbered(lost))
        if not journal.fault:
            return journal
        journal.close()
        return self._create_first_free(match, saves.new_paths(match.game))

    def _create_first_free(self, match: AnyMatch, paths: Iterable[Path]) -> Journal:
        for path in paths:
            with suppress(LogError):
                return self._create(match, path)
        raise AssertionError("the names to try never run out")

    def _create(self, match: AnyMatch, path: Path) -> Journal:
        notes = {**self.notes, **new_notes(match.game, self._seed), copies.HEADER: self._origin}
        journal = Journal.create(path, match, {key: value for key, value in notes.items() if value})
        self._is_open = True
        return journal

    def _keep(self, match: AnyMatch, journal: Journal) -> None:
        self._journals.append(journal)
        self._origin = self._origin or copies.label(journal.path.name)
        self._remember(match, journal)

    def _remember(self, match: AnyMatch, journal: Journal) -> None:
        is_copy = copies.label(journal.path.name) != self._origin
        saves.remember(match.game, journal.path, is_copy=is_copy)


def _quietly(notice: Message) -> None:
    """The log that was asked for has had its warnings."""
