"""`Game`: a match as programs get it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from core.library import arguments
from core.library.facts import AnyFacts, as_a_line
from core.library.turn import SeenSoFar, Turn
from core.log.writing import log_text
from core.play import computer
from core.play.history import History
from core.play.match import AnyMatch
from core.rules.errors import GameError, IllegalMove, MalformedMove, SetupError
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.rules.moves import CHANCE, ROOM, Move, Seat, eyes_of
from core.rules.setup import read_player


class _Written(dict[Move, str]):
    """The text of each legal move so far. `functools.cache` would take twice as long."""

    def __missing__(self, move: Move) -> str:
        return self.setdefault(move, str(move))


_written = _Written().__getitem__


@lru_cache(maxsize=16384)
def _read(game: AnyGame, text: str) -> Move:
    if re.match(r"[0-9] ", text):
        raise MalformedMove(
            Message("{line} is a log's line; leave out its seat.", line=arguments.shown(text))
        )
    return game.notation.parse(text)


class Game:
    """A game in progress, from `new_game`, `load`, `loads` or `sample`.

    Chance plays by itself, so a player is to move until the end. Seats count from 1, and moves
    are text, as in a log. `print(game)` draws the table as the room sees it.
    """

    def __init__(
        self,
        facts: AnyFacts,
        match: AnyMatch,
        seed: int,
        notes: Mapping[str, str] | None,
        retracing: tuple[History[Any], int] | None = None,
    ) -> None:
        # A sample has no notes, since its moves are made up and go in no log.
        self._facts, self._match, self._seed, self._notes = facts, match, seed, notes
        # These three are replaced and never changed, so that a copy can share them.
        self._seen: Mapping[Seat, SeenSoFar] = {}
        self._lines: tuple[str, ...] = ()
        self._retracing = retracing
        """The moves of a game that this was taken from, and how many are known to be ours too."""
        self._roll()

    @property
    def players(self) -> list[str]:
        """The names, by seat."""
        return [player.name for player in self._match.setup.players]

    @property
    def variants(self) -> list[str]:
        """The variants in use."""
        return list(self._match.setup.variants)

    @property
    def rules(self) -> dict[str, int | str]:
        """The house rules, as `new_game` takes them."""
        return self._match.setup.house_rule_values

    @property
    def to_move(self) -> int | None:
        """The seat to move, from 1, or None at the end."""
        return self._match.to_move

    @property
    def over(self) -> bool:
        """Has the game ended?"""
        return self._match.to_move is None

    @property
    def legal(self) -> list[str]:
        """The moves of the seat to move, written as in a log."""
        return list(map(_written, self._match.legal()))

    @property
    def scores(self) -> list[int]:
        """The points, by seat."""
        return list(self._match.outcome().scores)

    @property
    def winners(self) -> list[int]:
        """The seats that have won. It is empty until the end, and if no player wins."""
        return list(self._match.outcome().winners)

    @property
    def moves(self) -> list[str]:
        """The move lines of its log, chance's included. A sample raises GameError."""
        self._past()
        latest = self._match.steps.without_effects(len(self._lines))
        self._lines += tuple(step.line() for step in latest)
        return list(self._lines)

    def play(self, move: str) -> None:
        """Make a move for the seat to move, or raise MoveError and change nothing."""
        if not isinstance(move, str):
            raise MalformedMove(
                Message(
                    "A move is text, such as an item of game.legal, not {given}.",
                    given=arguments.shown(move),
                )
            )
        match = self._match
        match.play(match.to_move or CHANCE, _read(match.game, move))
        if match.to_move == CHANCE:
            self._roll()

    def hint(self, level: str = "hard", *, seed: int = 0) -> str:
        """The move that a computer of this level would make: random, easy, normal or hard."""
        advice = computer.hint(self._match, read_player(f"bot:{level}").level or level, seed)
        if advice is None:
            raise IllegalMove(Message("The game is over, so there is no move to suggest."))
        return str(advice.move)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The table as that seat sees it; by default as the room does."""
        match, viewpoint = self._match, ROOM if seat is None else eyes_of(self._seat(seat))
        return self._facts.whole_view(match.view(viewpoint), match.setup, match.to_move)

    def turn(self, seat: int | None = None) -> Turn:
        """All that a seat knows now; by default the seat to move."""
        seat = self.to_move if seat is None else self._seat(seat)
        if seat is None:
            raise GameError(Message("The game is over, so nobody is to move; name a seat."))
        seen = self._seen.get(seat, SeenSoFar()).caught_up(self._facts, self._match.steps, seat)
        self._seen = {**self._seen, seat: seen}
        legal = self.legal if seat == self.to_move else []
        return Turn(seat, legal, self.view(seat), seen.told())

    def log(self) -> str:
        """The text of its move log. A sample raises GameError."""
        return log_text(self._match, self._past())

    def copy(self) -> "Game":
        """A separate game with the same hidden cards, and the same shuffles to come."""
        twin = object.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        twin._match = self._match.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def at(self, n: int) -> "Game":
        """A separate game after the first n of `moves`, and any chance that then followed.

        While it is given the moves that were made here, it gets the same cards too. A sample
        raises GameError.
        """
        notes = self._past()
        n = min(arguments.whole_number("n", n, 0), len(self._match.steps))
        retracing = (self._retraced() or self._match.steps, n)
        return Game(self._facts, self._match.first(n), self._seed, notes, retracing)

    def __repr__(self) -> str:
        end = f"winners={self.winners}" if self.over else f"to_move={self.to_move}"
        about = f"players={self.players} scores={self.scores} {end}"
        return f"<{self._match.game.name}.Game {about}>"

    def __str__(self) -> str:
        house = self._match.outcome().house
        about = {
            "game": self._match.game.name,
            "variants": self.variants,
            "rules": list(self._match.setup.house_rules),
            "to_move": self.to_move,
            "winners": (self.winners or (house and house.name)) if self.over else None,
        }
        return "\n".join([as_a_line(about), "", *self._facts.picture(self.view())])

    def _seat(self, seat: int) -> Seat:
        seats = self._match.setup.seats
        if seat in seats:
            return int(seat)
        if arguments.index(seat) is not None:
            raise SetupError(
                Message(
                    "There is no seat {seat}; seats run from 1 to {last}.",
                    seat=seat,
                    last=len(seats),
                )
            )
        raise SetupError(
            Message("A seat is a whole number, not {given}.", given=arguments.shown(seat))
        )

    def _past(self) -> Mapping[str, str]:
        """The notes of its log, if it has one."""
        if self._notes is None:
            raise GameError(Message("A sample has no past, so it has no log and no moves."))
        return self._notes

    def _roll(self) -> None:
        match = self._match
        while match.to_move == CHANCE:
            made, retraced = len(match.steps), self._retraced()
            if retraced and made < len(retraced):
                match.play(CHANCE, next(retraced.without_effects(made)).move)
            else:
                match.roll(self._seed)

    def _retraced(self) -> History[Any] | None:
        """The moves of the game that this was taken from, as long as it has kept to them."""
        if self._retracing is None:
            return None
        theirs, checked = self._retracing
        ours = list(self._match.steps.without_effects(checked))
        if ours != list(islice(theirs.without_effects(checked), len(ours))):
            self._retracing = None
            return None
        self._retracing = (theirs, checked + len(ours))
        return theirs
