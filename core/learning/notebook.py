"""The file of each player's progress. docs/learning.md has its format."""

from datetime import date
from functools import partial, reduce
from typing import Any, NamedTuple

from core.learning import schedule
from core.learning.schedule import Standing
from core.rules.game import AnyGame
from core.rules.messages import Message, Plural, sentences
from core.rules.setup import name_key
from core.rules.words import printable, quoted
from core.storage import saves
from core.storage.json_file import NO_OBJECT, Broken, JsonFile, Newer

FORMAT = 1
Stored = dict[str, Any]


class _Answer(NamedTuple):
    name: str
    item: str
    is_right: bool
    day: date
    log: str


class _ProgressFile(JsonFile[Stored]):
    unused = Message("The progress can't be read, so none of it is used.")

    def blank(self) -> Stored:
        return {"format": FORMAT, "players": {}}

    def sifted(self, stored: Any) -> tuple[Stored, Message | None]:
        if not isinstance(stored, dict):
            raise Broken(NO_OBJECT)
        stored = stored or self.blank()
        if type(number := stored.get("format")) is int and number > FORMAT:
            raise Newer(Message("A newer version wrote it; upgrade to use it."))
        if number != FORMAT or not isinstance(stored.get("players"), dict):
            raise Broken(Message("It lacks its format or its players."))
        sound: Stored = {}
        unsound: list[str] = []
        for name, page in stored["players"].items():
            if isinstance(page, dict) and name.strip() and printable(name) == name:
                sound[name] = {item: one for item, one in page.items() if _is_sound(item, one)}
                unsound += (f"{name}: {item}" for item in page if item not in sound[name])
            else:
                unsound.append(name)
        damage = Plural(
            "The progress entry {entry} can't be read, and is not used.",
            "{count} progress entries can't be read, and are not used. The first is {entry}.",
            len(unsound),
            entry=quoted(next(iter(unsound), "")),
        )
        return {**stored, "players": sound}, damage if unsound else None


class Notebook:
    """Every player's standing with each thing that they have been asked.

    An answer is applied to the file as it is then, under a lock, so two programs can share it.
    """

    def __init__(self, game: AnyGame) -> None:
        self._file = _ProgressFile(saves.folder(game) / "progress.json")
        self._stored = self._file.read()
        self._unsaved: list[_Answer] = []
        self.notice = self._file.notice
        """What is wrong with the file, or what has been done about that."""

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
            self._stored = self._file.change(partial(reduce, _apply, self._unsaved))
            self._unsaved, self.notice = [], self._file.notice
        except OSError as error:
            self.notice = sentences(unsaved, self._file.save_fault(error))
        except Newer as newer:
            self.notice = sentences(unsaved, newer.message)


def _is_sound(item: str, entry: Any) -> bool:
    try:
        level, _, misses = _standing(entry)
        f"{item}{entry.get('log')}".encode()  # JSON can hold half a character
    except (KeyError, TypeError, ValueError):
        return False
    return all(type(number) is int and 0 <= number < 10**9 for number in (level, misses))


def _standing(entry: Stored) -> Standing:
    return Standing(entry["level"], date.fromisoformat(entry["due"]), entry["misses"])


def _spellings(stored: Stored, name: str) -> list[str]:
    return [other for other in stored["players"] if name_key(other) == name_key(name)]


def _page(stored: Stored, name: str) -> Stored:
    pages = (stored["players"][spelling] for spelling in _spellings(stored, name))
    return {item: entry for page in pages for item, entry in page.items()}


def _apply(stored: Stored, answer: _Answer) -> Stored:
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
    return stored
