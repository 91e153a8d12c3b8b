"""The file of each player's progress. docs/learning.md has its format."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from core.learning import schedule
from core.learning.schedule import Standing
from core.rules.errors import Fault, message_of
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.setup import name_key
from core.rules.words import printable
from core.storage import disk, interrupts, json_file, saves
from core.storage.json_file import Broken
from core.system import os_cause

FORMAT = 1
Stored = dict[str, Any]


class _Newer(Fault):
    """The file is in a format that this version must not write over."""


class _Answer(NamedTuple):
    name: str
    item: str
    is_right: bool
    day: date
    log: str


class Notebook:
    """Every player's standing with each thing that they have been asked.

    An answer is applied to the file as it is then, under a lock, so two programs can share it.
    """

    def __init__(self, game: AnyGame) -> None:
        self._path = saves.folder(game) / "progress.json"
        self._stored: Stored = _blank()
        self._unsaved: list[_Answer] = []
        self.notice: Message | None = None
        """What is wrong with the file, or what has been done about that."""
        try:
            self._stored, damage = self._read()
        except OSError as error:
            damage = os_cause(error)
        except _Newer as newer:
            damage = message_of(newer)
        if damage:
            unread = Message("Some progress can't be read, and is kept as it is.")
            self.notice = sentences(unread, damage, Message("See {file}", file=self._path))

    @property
    def names(self) -> list[str]:
        """Everybody in it, the latest to answer first."""
        return list(reversed(self._stored["players"]))

    def standings(self, name: str) -> dict[str, Standing]:
        """A player's standing with each thing that they have answered."""
        return {item: _standing(entry) for item, entry in _page(self._stored, name).items()}

    def log_of(self, name: str, item: str) -> str:
        """The log that was kept with an answer, if one was."""
        return str(_page(self._stored, name)[item].get("log", ""))

    def note(self, name: str, item: str, is_right: bool, log: str = "") -> None:
        """Take an answer and save it. If that fails, `notice` says why, and the next tries too."""
        answer = _Answer(name, item, is_right, schedule.today(), log)
        _apply(self._stored, answer)
        self._unsaved.append(answer)
        unsaved = Message("Your progress is not being saved.")
        try:
            self._save()
        except OSError as error:
            self.notice = sentences(unsaved, json_file.save_fault(self._path, error))
        except _Newer as newer:
            self.notice = sentences(unsaved, message_of(newer))

    def _save(self) -> None:
        with disk.taking_turns(self._path.with_suffix(".lock")), interrupts.held():
            (stored, damage), notice = self._read(), None
            if self._path.exists():
                self._path.open("r+b").close()  # replacing it would not heed a read-only file
            if damage:
                copy = json_file.set_aside(self._path)
                notice = Message("The progress that can't be read is kept in {file}", file=copy)
            for answer in self._unsaved:
                _apply(stored, answer)
            text = json.dumps(stored, indent=1, ensure_ascii=False)
            disk.replace_file(self._path, f"{text}\n".encode(errors="backslashreplace"))
            self._stored, self._unsaved, self.notice = stored, [], notice

    def _read(self) -> tuple[Stored, Message | None]:
        """All that can be read, and what is wrong with the rest. Raises OSError or _Newer."""
        try:
            stored = json_file.read_object(self._path) or _blank()
        except Broken as broken:
            return _blank(), message_of(broken)
        number = stored.get("format")
        if type(number) is int and number > FORMAT:
            raise _Newer(Message("A newer version wrote it; upgrade to use it."))
        if number != FORMAT or not isinstance(stored.get("players"), dict):
            return _blank(), Message("It lacks its format or its players.")
        sound: Stored = {}
        for name, page in stored["players"].items():
            if isinstance(page, dict) and name.strip() and printable(name) == name:
                sound[name] = dict(_sound_entries(page))
        damage = None if sound == stored["players"] else Message("An entry is not as it should be.")
        return {**stored, "players": sound}, damage


def _blank() -> Stored:
    return {"format": FORMAT, "players": {}}


def _sound_entries(page: Stored) -> Iterator[tuple[str, Stored]]:
    for item, entry in page.items():
        try:
            level, _, misses = _standing(entry)
        except (KeyError, TypeError, ValueError):
            continue
        if all(type(number) is int and 0 <= number < 10**9 for number in (level, misses)):
            yield item, entry


def _standing(entry: Stored) -> Standing:
    return Standing(entry["level"], date.fromisoformat(entry["due"]), entry["misses"])


def _spellings(stored: Stored, name: str) -> list[str]:
    return [other for other in stored["players"] if name_key(other) == name_key(name)]


def _page(stored: Stored, name: str) -> Stored:
    pages = (stored["players"][spelling] for spelling in _spellings(stored, name))
    return {item: entry for page in pages for item, entry in page.items()}


def _apply(stored: Stored, answer: _Answer) -> None:
    page = _page(stored, answer.name)
    for spelling in _spellings(stored, answer.name):
        del stored["players"][spelling]
    stored["players"][answer.name] = page
    entry = page.setdefault(answer.item, {})
    level, due, misses = (_standing(entry) if entry else Standing()).after(
        answer.is_right, answer.day
    )
    entry.update(level=level, due=due.isoformat(), misses=misses)
    if answer.log:
        entry["log"] = answer.log
