"""The file of names and tables that both games share. docs/scripting/files.md has its format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from core.rules.errors import GameError
from core.rules.messages import Message, sentences
from core.rules.setup import is_computer, is_name, name_key, repeated_name
from core.rules.words import quoted
from core.storage import saves
from core.storage.json_file import NO_OBJECT, Broken, JsonFile, Newer, refuse_newer

FORMAT = 1
_MOST_TABLES = 8
Stored = dict[str, Any]


class Seating(NamedTuple):
    """Who sat down to a game, and by what rules, all as a log has them."""

    players: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()

    @property
    def company(self) -> frozenset[str]:
        """The keys of its people's names."""
        return frozenset(name_key(name) for name in self.players if not is_computer(name))

    @property
    def kind(self) -> tuple[tuple[str, ...], frozenset[str]]:
        """The same for two that differ only in the order of their seats, or in handicaps."""
        shared = (rule for rule in self.rules if "." not in rule)
        return tuple(sorted(map(name_key, self.players))), frozenset([*self.variants, *shared])


def most_wanted(tables: Iterable[Seating], most: int | None = None) -> list[Seating]:
    """Each kind of table once, in their order. One player's many games push no company out.

    With no `most`, every company stays.
    """
    kinds: dict[object, Seating] = {}
    companies: dict[object, Seating] = {}
    for table in tables:
        kinds.setdefault(table.kind, table)
        companies.setdefault(table.company, table)
    ranked = list(dict.fromkeys([*companies.values(), *kinds.values()]))
    kept = set(ranked[: most or len(companies) + _MOST_TABLES])
    return [table for table in kinds.values() if table in kept]


class _PeopleFile(JsonFile[Stored]):
    unused = Message("The list of people can't be read, so names are as the games have them.")

    def blank(self) -> Stored:
        return {"format": FORMAT, "renamed": {}, "hidden": [], "tables": {}}

    def sifted(self, stored: Any) -> tuple[Stored, Message | None]:
        if not isinstance(stored, dict):
            raise Broken(NO_OBJECT)
        whole = {**self.blank(), **stored}
        refuse_newer(whole, FORMAT)
        renamed, hidden, tables = (
            whole[key] if isinstance(whole[key], type(empty)) else empty
            for key, empty in list(self.blank().items())[1:]
        )
        sound: Stored = {
            "format": FORMAT,
            "renamed": {old: new for old, new in renamed.items() if is_name(old) and is_name(new)},
            "hidden": list(filter(is_name, hidden)),
            "tables": {
                game: list(filter(_is_a_table, own))
                for game, own in tables.items()
                if isinstance(own, list)
            },
        }
        unsound = next((key for key in sound if sound[key] != whole[key]), "")
        damage = Message(
            "In the list of people, part of {entry} can't be read, and is not used.",
            entry=quoted(unsound),
        )
        sound["renamed"] = {old.strip(): new.strip() for old, new in sound["renamed"].items()}
        sound["hidden"] = [name.strip() for name in sound["hidden"]]
        return {**whole, **sound}, damage if unsound else None


def _is_a_table(entry: Any) -> bool:
    lists = [entry.get(key, []) for key in Seating._fields] if isinstance(entry, dict) else [None]
    return all(isinstance(one, list) and all(isinstance(w, str) for w in one) for one in lists)


class People:
    """What people are called now, who is hidden, and the last tables of each game.

    A change is made to the file as it is then, so two programs can share it.
    """

    def __init__(self) -> None:
        self._file = _PeopleFile(saves.app_folder() / "people.json")
        self._take(self._file.read())

    def _take(self, stored: Stored) -> None:
        self.notice = self._file.notice
        """What is wrong with the file, or what has been done about that."""
        self.renamed: dict[str, str] = stored["renamed"]
        """Each name that was changed, with what it was changed to."""
        self.hidden = frozenset(map(name_key, stored["hidden"]))
        """The keys of the names that no list shows."""
        self._new_names = {name_key(old): new for old, new in self.renamed.items()}
        self._tables = stored["tables"]

    def now(self, name: str) -> str:
        """What somebody who had this name is called now."""
        met = set()
        while (key := name_key(name)) in self._new_names and key not in met:
            met.add(key)
            name = self._new_names[key]
        return name

    def key(self, name: str) -> str:
        """The same for all of one person's names."""
        return name_key(self.now(name))

    def at_one_table(self, names: Sequence[str]) -> Sequence[str]:
        """The names as they are now, unless two would be one person, whose game can't count."""
        now = list(map(self.now, names))
        return names if repeated_name(now) else now

    def former_names(self, name: str) -> list[str]:
        """Those that have been changed, in one step or more, to the one that a person has now."""
        return [old for old in self.renamed if old != name and self.key(old) == name_key(name)]

    def tables(self, game: str) -> Iterator[Seating]:
        """Those that the new game form has dealt, the latest first."""
        return map(_seating, self._tables.get(game, ()))

    def rename(self, old: str, new: str) -> None:
        """Have one name count as another, which somebody may have. Raises GameError."""
        is_former = self.key(new) == self.key(old)

        def change(stored: Stored) -> None:
            _forget(stored, old, *([new] if is_former else []))
            stored["renamed"][old] = new

        self._change(change)

    def undo(self, old: str) -> None:
        """Let a name that was changed be its own again. Raises GameError."""
        self._change(lambda stored: _forget(stored, old))

    def hide(self, name: str) -> None:
        """Take a name off the lists. Raises GameError."""
        self._change(lambda stored: stored["hidden"].append(name))

    def show(self, name: str) -> None:
        """Put it back. Raises GameError."""
        if name_key(name) in self.hidden:
            self._change(lambda stored: _show(stored, [name]))

    def remember(self, game: str, table: Seating) -> None:
        """Keep a table that has been dealt. Whoever is at it is shown. Raises GameError."""

        def change(stored: Stored) -> None:
            _show(stored, table.players)
            every = [table, *map(_seating, stored["tables"].get(game, ()))]
            stored["tables"][game] = [one._asdict() for one in most_wanted(every)]

        self._change(change)

    def _change(self, change: Callable[[Stored], None]) -> None:
        def changed(stored: Stored) -> Stored:
            change(stored)
            return stored

        unsaved = Message("The list of people can't be saved.")
        try:
            self._take(self._file.change(changed))
        except OSError as error:
            raise GameError(sentences(unsaved, self._file.save_fault(error))) from None
        except Newer as newer:
            raise GameError(sentences(unsaved, newer.message)) from None


def _seating(entry: Stored) -> Seating:
    return Seating._make(tuple(map(str.strip, entry.get(key, ()))) for key in Seating._fields)


def _forget(stored: Stored, *names: str) -> None:
    keys = set(map(name_key, names))
    stored["renamed"] = {o: new for o, new in stored["renamed"].items() if name_key(o) not in keys}


def _show(stored: Stored, names: Iterable[str]) -> None:
    keys = set(map(name_key, names))
    stored["hidden"] = [name for name in stored["hidden"] if name_key(name) not in keys]
