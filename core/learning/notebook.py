"""The file of each player's progress. docs/scripting/files.md has its format."""

from datetime import date
from functools import partial, reduce
from typing import Any, NamedTuple

from core.learning import schedule
from core.learning.schedule import Standing
from core.rules.messages import Message, Plural, sentences
from core.rules.setup import name_key
from core.rules.words import printable, quoted
from core.storage import saves
from core.storage.json_file import NO_OBJECT, Broken, JsonFile, Newer, refuse_newer
from core.storage.people import People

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
        refuse_newer(stored, FORMAT)
        if stored.get("format") != FORMAT or not isinstance(stored.get("players"), dict):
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

    def __init__(self, game: saves.Named) -> None:
        self._people = People()
        self._file = _ProgressFile(saves.folder(game) / "progress.json")
        self._stored = self._file.read()
        self._unsaved: list[_Answer] = []
        self.notice = self._file.notice
        """What is wrong with the file, or what has been done about that."""

    @property
    def names(self) -> list[str]:
        """Every name in it, as it was then, the latest to answer first."""
        return list(reversed(self._stored["players"]))

    def standings(self, name: str) -> dict[str, Standing]:
        """A player's standing with each thing that they have answered."""
        return {item: _standing(entry) for item, entry in self._page(self._stored, name).items()}

    def log_of(self, name: str, item: str) -> str:
        """The log that was kept with an answer, if one was."""
        return str(self._page(self._stored, name)[item].get("log", ""))

    def note(self, name: str, item: str, is_right: bool, log: str = "") -> None:
        """Take an answer and save it. If that fails, `notice` says why, and the next tries too."""
        answer = _Answer(self._people.now(name), item, is_right, schedule.today(), log)
        self._apply(self._stored, answer)
        self._unsaved.append(answer)
        unsaved = Message("Your progress is not being saved.")
        try:
            self._stored = self._file.change(partial(reduce, self._apply, self._unsaved))
            self._unsaved, self.notice = [], self._file.notice
        except OSError as error:
            self.notice = sentences(unsaved, self._file.save_fault(error))
        except Newer as newer:
            self.notice = sentences(unsaved, newer.message)

    def _page(self, stored: Stored, name: str) -> Stored:
        """The entries under all of a person's names. Of two, that with the longer past."""
        key, pages = self._people.key(name), stored["players"]
        own = (pages[other] for other in pages if self._people.key(other) == key)
        entries = [pair for page in own for pair in page.items()]
        return dict(sorted(entries, key=lambda pair: (pair[1]["misses"], pair[1]["level"])))

    def _apply(self, stored: Stored, answer: _Answer) -> Stored:
        """A former name keeps its page, so that joining two names can be undone."""
        name, item, is_right, day, log = answer
        entry, pages = dict(self._page(stored, name).get(item, {})), stored["players"]
        level, due, misses = (_standing(entry) if entry else Standing()).after(is_right, day)
        entry.update(level=level, due=due.isoformat(), misses=misses)
        if log:
            entry["log"] = log
        page: Stored = {}
        for spelling in [other for other in pages if name_key(other) == name_key(name)]:
            page |= pages.pop(spelling)
        pages[name] = {**page, item: entry}
        return stored


def _is_sound(item: str, entry: Any) -> bool:
    try:
        level, _, misses = _standing(entry)
        f"{item}{entry.get('log')}".encode()  # JSON can hold half a character
    except (KeyError, TypeError, ValueError):
        return False
    return all(type(number) is int and 0 <= number < 10**9 for number in (level, misses))


def _standing(entry: Stored) -> Standing:
    return Standing(entry["level"], date.fromisoformat(entry["due"]), entry["misses"])
