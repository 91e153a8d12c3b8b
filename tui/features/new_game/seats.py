"""Who is to sit where in the next game."""

from collections.abc import Sequence
from itertools import islice

from core.learning.household import Household
from core.rules.errors import SetupError
from core.rules.messages import Template
from core.rules.moves import Seat
from core.rules.setup import LEVELS, Player, is_computer, name_key
from core.storage.people import Seating
from tui.features.new_game.next_game import NextGame
from tui.kit.people import name_to_borrow
from tui.presentation.voice import is_borrowed

Sitter = Player | str
"""A person, or a computer's level, which plain mode takes as it is typed."""
_LEVELS = (*LEVELS[1:], LEVELS[0])
_FIRST_RIVAL = "bot:easy"


def as_sitter(name: str) -> Sitter:
    """Whom a name stands for. A computer's that is half typed is still a person's."""
    level = name.removeprefix("bot:")
    return level if is_computer(name) and level in LEVELS else Player(name)


class Seats:
    """A name for each seat, as a log would have it. Whoever sits down brings their handicap."""

    def __init__(self, household: Household, next_game: NextGame, last: Sequence[str]) -> None:
        """With no last game, one person faces an easy computer."""
        self._household, self._next = household, next_game
        self._players = list(last) or [
            next(iter(household.names()), name_to_borrow(household)),
            _FIRST_RIVAL,
        ]
        self._typed: dict[Seat, str] = {}
        self._filled = 0
        self.fill()

    @property
    def players(self) -> list[str]:
        """One for each seat in use."""
        return self._players[: self._next.count]

    def meant(self, typed: str) -> str:
        """A former name stands for its person, and a level that is nobody's name for a computer."""
        name = typed.strip()
        if name.lower() in LEVELS and name not in self._household.names():
            return f"bot:{name.lower()}"
        return self._household.people.now(name)

    def as_meant(self) -> list[str]:
        """The players to deal to. Raises SetupError for an empty seat."""
        players = list(map(self.meant, self.players))
        if "" in players:
            empty = Template("In Seat {seat} the name is empty; type one, or pick somebody.")
            raise SetupError(empty(seat=players.index("") + 1))
        return players

    def fill(self) -> None:
        """Seat somebody at each place that has been added: who was there, or else who is free."""
        for seat in range(self._filled + 1, self._next.count + 1):
            self._players += [""] * (seat - len(self._players))
            name, before = self._players[seat - 1], self._players[: seat - 1]
            if not name or (not is_computer(name) and self._keys([name]) <= self._keys(before)):
                name = self._somebody_for(seat)
            self.put(seat, name)
        self._filled = self._next.count

    def follow_the_list(self) -> None:
        """Take up the changes that have been made to names."""
        people = self._household.people
        self._players = [
            "" if people.key(n) in people.hidden else people.now(n) for n in self._players
        ]
        self._typed, self._filled = {}, 0
        self.fill()

    def _keys(self, names: Sequence[str]) -> set[str]:
        return {self._household.people.key(name.strip()) for name in names}

    def _others(self, seat: Seat) -> list[str]:
        return [name for other, name in enumerate(self.players, 1) if other != seat]

    def free(self, seat: Seat) -> list[str]:
        """The people on the list who are in no other seat."""
        taken = self._keys(self._others(seat))
        return [name for name in self._household.names() if name_key(name) not in taken]

    def _somebody_for(self, seat: Seat) -> str:
        named = (name for name in self.free(seat) if not is_borrowed(name))
        return next(named, name_to_borrow(self._household, seat, self._others(seat)))

    def sitter(self, seat: Seat) -> Sitter:
        """Who is in a seat."""
        return as_sitter(self._players[seat - 1])

    def on_offer(self, seat: Seat) -> list[Sitter]:
        """The people who are free, with any name that was typed here, and then the computers."""
        people = {name_key(name): name for name in self.free(seat)}
        own = self._typed.get(seat) or name_to_borrow(self._household, seat, self._others(seat))
        if seat in self._typed or not people:
            people.setdefault(name_key(own), own)
        if isinstance(now := self.sitter(seat), Player):
            people[name_key(now.name)] = now.name
        return [*map(Player, people.values()), *_LEVELS]

    def pick(self, seat: Seat, sitter: Sitter) -> None:
        """Seat one of those on offer."""
        if isinstance(was := self.sitter(seat), Player) and was.name not in self.free(seat):
            self._typed[seat] = was.name
        self.put(seat, sitter.name if isinstance(sitter, Player) else f"bot:{sitter}")

    def put(self, seat: Seat, name: str) -> None:
        """Seat whoever has this name, which may be half typed."""
        self._players[seat - 1] = name
        self._next.bring(seat, *self._last_place(seat, name.strip()))

    def _last_place(self, seat: Seat, name: str) -> tuple[Seating, Seat]:
        """A player's last table, and their seat at it. A computer forgets after one game."""
        key, tables = self._household.people.key(name), self._household.tables
        for table in islice(tables, 1 if is_computer(name) else None):
            own = [n for n, other in enumerate(table.players, 1) if name_key(other) == key]
            if own:
                return table, seat if seat in own else own[0]
        return Seating(), seat
