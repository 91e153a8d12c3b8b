"""Everybody who plays on this computer, in any game. No game is replayed to find them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain

from core.learning.notebook import Notebook
from core.log.decoding import LogText, decoded
from core.log.headers import HOUSE_FORMAT, read_header
from core.rules.errors import GameError, SetupError
from core.rules.messages import Message
from core.rules.setup import is_name, name_key, new_person, read_player
from core.rules.words import quoted
from core.storage import saves
from core.storage.listing import log_files
from core.storage.people import People, Seating

_HEAD = 8192
"""Bytes, which hold the headers of any game that this program began."""


class Household:
    """The people, and the tables that they have sat at, under the names that they have now."""

    def __init__(self, game: saves.Named, in_settings: Callable[[str], Seating]) -> None:
        """`in_settings` gives the table that a game's earlier versions kept there, by its name."""
        self.people, self._game = People(), game.name
        self._tables: dict[str, list[Seating]] = {}
        self._met: dict[str, None] = {}
        for one in (game, *(other for other in saves.games() if other.name != game.name)):
            every = chain(self.people.tables(one.name), [in_settings(one.name)], _logged(one))
            tables = self._tables[one.name] = list(filter(any, dict.fromkeys(every)))
            self._met |= dict.fromkeys(name for table in tables for name in table.players)
            self._met |= dict.fromkeys(Notebook(one).names)

    @property
    def tables(self) -> Iterator[Seating]:
        """This game's, the latest first, but those of the new game form before any others."""
        return map(self._as_now, self._tables[self._game])

    def names(self, first: Iterable[str] = (), *, with_hidden: bool = False) -> list[str]:
        """Each person once: those named first, and then whoever played this game last."""
        names: dict[str, str] = {}
        every = [*first, *self._met, *self.people.renamed]
        for name in map(self.people.now, filter(is_name, every)):
            names.setdefault(name_key(name), name)
        return [names[key] for key in names if with_hidden or key not in self.people.hidden]

    def _as_now(self, table: Seating) -> Seating:
        return table._replace(players=tuple(self.people.at_one_table(table.players)))

    def met_by(self, name: str) -> set[str]:
        """The keys of all who have sat at a table with somebody, and so are other people."""
        key, tables = self.people.key(name), chain.from_iterable(self._tables.values())
        companies = (set(map(self.people.key, table.company)) for table in tables)
        return {other for company in companies if key in company for other in company} - {key}

    def rename(self, old: str, typed: str) -> None:
        """Rename somebody, or join them to whoever has that name. Raises GameError."""
        new = new_person(typed)
        if (key := self.people.key(new)) != name_key(old):  # another keeps their own spelling
            new = next((one for one in self.names(with_hidden=True) if name_key(one) == key), new)
        if key in self.met_by(old):
            raise SetupError(
                Message(
                    "{one} and {other} have sat at one table, so they can't be one person.",
                    one=quoted(old),
                    other=quoted(new),
                )
            )
        if new != old:
            self.people.show(new)
            self.people.rename(old, new)


def _logged(game: saves.Named) -> Iterator[Seating]:
    """The tables in a game's logs that have a person at them. The lists tell of any fault."""
    with suppress(GameError):
        for path, *_ in log_files(game):
            with suppress(OSError, GameError), open(path, "rb") as log:
                if (table := _table_in(decoded(log.read(_HEAD), path))).company:
                    yield table


def _table_in(log: LogText) -> Seating:
    values: dict[str, list[str]] = {"format": [], "player": [], "variant": [], "rule": []}
    for line in log.lines():
        if line.text.startswith("*") or not line.ended:
            break
        if (header := read_header(line.number, line.text)) and header.key in values:
            values[header.key].append(header.value)
    players = tuple(read_player(name).name for name in values["player"])
    rules = values["rule"] if HOUSE_FORMAT in values["format"] else []
    return Seating(players, tuple(map(str.lower, values["variant"])), tuple(rules))
