"""What programs may use, through a game's own package. docs/library.md lists it all.

Only plain data crosses this line, so that everything behind it is free to change.
"""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from core.log.decoding import read_file
from core.log.replay import log_text, new_notes, read_log
from core.play import computer
from core.play.match import AnyMatch, Match
from core.play.seeds import fresh_seed
from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.errors import IllegalMove, SetupError
from core.rules.game import AnyGame
from core.rules.house_rules import OFF, ON
from core.rules.messages import Message
from core.rules.moves import CHANCE, ROOM, Move, Seat, eyes_of
from core.rules.setup import Player, read_player
from core.rules.words import quoted
from core.simulation.games import Entrant, Plan, play_all
from core.simulation.totals import Totals


@dataclass(frozen=True)
class Turn:
    """All that a bot is told when it must move."""

    seat: int
    legal: list[str]
    view: dict[str, Any]
    seen: list[dict[str, Any]]


OwnBot = Callable[[Turn], str]


class Library:
    """Binds the public functions to one game, and says which of its facts are public."""

    def __init__(self, game: AnyGame, view_keys: Sequence[str], events: Mapping[type, str]) -> None:
        self.game, self._view_keys, self._events = game, view_keys, events

    def new_game(
        self,
        players: Sequence[str],
        *,
        variants: Iterable[str] = (),
        rules: Mapping[str, int | str] | None = None,
        seed: int | None = None,
    ) -> "Game":
        """Deal a game to these players."""
        seed = fresh_seed() if seed is None else seed
        setup = self.game.new_setup(_listed(players), _listed(variants), _spelled(rules))
        return Game(self, Match(self.game, setup), seed, new_notes(self.game, seed))

    def load(self, path: str | os.PathLike[str]) -> "Game":
        """Replay a log, or raise LogError. The file is left as it is."""
        log = read_log(self.game, read_file(os.fspath(path)), _warn_the_caller)
        return Game(self, log.match, fresh_seed() if log.seed is None else log.seed, log.notes)

    def simulate(
        self,
        players: Sequence[str | OwnBot],
        games: int,
        *,
        variants: Iterable[str] = (),
        rules: Mapping[str, int | str] | None = None,
        seed: int = 0,
    ) -> dict[str, Any]:
        """Play our bots and yours against each other. Gives what `simulate --json` prints."""
        entrants = [self._entrant(player) for player in _listed(players)]
        names = [entrant.player.name for entrant in entrants]
        setup = self.game.new_setup(names, _listed(variants), _spelled(rules))
        plan = Plan(self.game, entrants, setup.variants, games, seed, None, setup.house_rules)
        totals = Totals(len(entrants))
        for played in play_all(plan, jobs=1):
            totals.add(played)
        return totals.summary()

    def _entrant(self, player: str | OwnBot) -> Entrant:
        if callable(player):
            return Entrant(Player("own bot"), partial(_Guest, self, player))
        if not read_player(player).level:
            raise SetupError(
                Message("{player} is neither bot:LEVEL nor a function.", player=quoted(player))
            )
        return Entrant(read_player(player))

    def public_view(self, view: object) -> dict[str, Any]:
        """The promised keys of a view, as plain data."""
        return {key: _plain(getattr(view, key)) for key in self._view_keys}

    def public_event(self, effect: Effect) -> dict[str, Any] | None:
        """An effect as plain data, or None if it is not among the promised events."""
        name = self._events.get(type(effect))
        return {"event": name, **_plain(vars(effect))} if name else None


class Game:
    """A game in progress. Chance plays by itself, so a player is always to move until the end."""

    def __init__(
        self, library: Library, match: AnyMatch, seed: int, notes: Mapping[str, str]
    ) -> None:
        self._library, self._match, self._seed, self._notes = library, match, seed, notes
        self._roll()

    @property
    def players(self) -> list[str]:
        """The names, by seat."""
        return [player.name for player in self._match.setup.players]

    @property
    def to_move(self) -> int | None:
        """The seat to move, from 1, or None at the end."""
        return self._match.to_move

    @property
    def over(self) -> bool:
        """Has the game ended?"""
        return self._match.over

    @property
    def legal(self) -> list[str]:
        """The moves of the seat to move, written as in a log."""
        return list(map(str, self._match.legal()))

    @property
    def scores(self) -> list[int]:
        """The points, by seat."""
        return list(self._match.outcome().scores)

    @property
    def winners(self) -> list[int]:
        """The seats that have won. It is empty until the end, and if no player wins."""
        return list(self._match.outcome().winners)

    def play(self, move: str) -> None:
        """Make a move for the seat to move, or raise MoveError and change nothing."""
        parsed = self._library.game.notation.parse(move)
        self._match.play(self._match.to_move or CHANCE, parsed)
        self._roll()

    def hint(self, level: str = "hard", *, seed: int = 0) -> str:
        """The move that a computer of this level would make."""
        advice = computer.hint(self._match, read_player(f"bot:{level}").level or level, seed)
        if advice is None:
            raise IllegalMove(Message("The game is over, so there is no move to suggest."))
        return str(advice.move)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The table as that seat sees it; by default as the room does."""
        if seat is not None and seat not in self._match.setup.seats:
            raise SetupError(
                Message(
                    "There is no seat {seat}; seats run from 1 to {last}.",
                    seat=seat,
                    last=len(self.players),
                )
            )
        return self._library.public_view(self._match.view(eyes_of(seat) if seat else ROOM))

    def log(self) -> str:
        """The text of its move log."""
        return log_text(self._match, self._notes)

    def _roll(self) -> None:
        while self._match.to_move == CHANCE:
            self._match.roll(self._seed)


class _Guest:
    """Someone's function, seated as a bot."""

    def __init__(self, library: Library, decide: OwnBot, seat: Seat) -> None:
        self._library, self._decide, self._seat = library, decide, seat
        self._seen: list[dict[str, Any]] = []

    def observe(self, effect: Effect) -> None:
        if event := self._library.public_event(effect):
            self._seen.append(event)

    def choose(self, view: object, legal: Sequence[Move], dice: Dice) -> Advice:
        turn = Turn(self._seat, list(map(str, legal)), self._library.public_view(view), self._seen)
        answer = self._decide(turn)
        if not isinstance(answer, str):
            raise IllegalMove(
                Message(
                    "A bot must return a move as text, not {answer}.", answer=quoted(repr(answer))
                )
            )
        return Advice(self._library.game.notation.parse(answer))


def _warn_the_caller(notice: Message) -> None:
    warnings.warn(str(notice), stacklevel=4)


def _listed(items: Iterable[Any]) -> list[Any]:
    """One name where a list was meant must not become a list of letters."""
    return [items] if isinstance(items, str) else list(items)


def _spelled(rules: Mapping[str, int | str] | None) -> list[str]:
    """House rules as a log has them."""
    if rules is not None and not isinstance(rules, Mapping):
        raise SetupError(
            Message(
                "rules must be a dict from names to values, not {given}.", given=quoted(repr(rules))
            )
        )
    return [
        f"{name}={ON if value is True else OFF if value is False else value}"
        for name, value in (rules or {}).items()
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(member) for key, member in value.items()}
    return [_plain(member) for member in value] if isinstance(value, tuple) else value
