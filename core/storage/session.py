"""A match at a table: saved as it goes, with its dice, its computers and its undo."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.log.replay import Log
from core.log.summary import PARENT, read_date
from core.play.computer import Computer
from core.play.match import AnyMatch, fresh_seed
from core.record import local_time
from core.rules.errors import GameError
from core.rules.game import AnyGame
from core.rules.messages import Message, sentences
from core.rules.moves import CHANCE, Move, Seat
from core.storage.autosave import Autosave, reopened


class CannotUndo(GameError):
    """An undo was refused."""

    def __init__(self, reason: Message) -> None:
        super().__init__(sentences(Message("That can't be undone."), reason))


class Session:
    """A match that people are playing: it rolls chance, saves each move, and can undo."""

    def __init__(self, match: AnyMatch, seed: int | None = None, parent: str = "") -> None:
        """`parent` names the log that a branch is played on from."""
        self.match = match
        self.seed = fresh_seed() if seed is None else seed
        self._autosave = Autosave(self.seed, parent)
        self._computers: dict[Seat, Computer[Any]] = {}
        self._choices: list[int] = []
        """The steps at which a person had a real choice."""
        self._opened_at = len(match.steps)
        self._sealed: tuple[int, Message] | None = None
        """How many of the first steps can't be undone, and why."""

    @classmethod
    def resume(
        cls, game: AnyGame, file: str, warn: Callable[[Message], None], seed: int | None = None
    ) -> "Session":
        """Go on with the game in a log. The seed is for a log that has none."""
        held, journal, log = reopened(game, file, warn)
        session = cls(log.match, seed if log.seed is None else log.seed)
        session._autosave.go_on(held, journal, log)
        return session

    def save_as(self, path: Path | None = None) -> None:
        """Start saving in a new file, by default among the saved games."""
        self._autosave.begin(self.match, path)

    def move_to(self, text: str) -> None:
        """Move the log to a file that a player has named. Raises LogError if it can't be."""
        self._autosave.move(self.match, text)

    @property
    def path(self) -> Path | None:
        """The file that the game is being saved in, if there is one."""
        return self._autosave.file.path if self._autosave.file else None

    @property
    def log(self) -> Log:
        """The game with its headers, whether or not it has been saved."""
        return Log(self.match, {**self._autosave.notes, "seed": str(self.seed)})

    @property
    def fault(self) -> Message | None:
        """Why the log on disk is behind the game, if it is."""
        return self._autosave.file.fault if self._autosave.file else None

    @property
    def notices(self) -> list[Message]:
        """What has happened to the log, and where the game is now. The latest is last."""
        return self._autosave.notices

    def close(self) -> None:
        """Stop saving, and free the file. A game that nobody has moved in leaves none of ours."""
        self._autosave.close(self.match, is_blank=self._is_blank)

    @property
    def _is_blank(self) -> bool:
        """Has nobody played yet? A move that was made for a person doesn't count."""
        movers = {step.seat for step in self.match.steps.without_effects(self._opened_at)}
        movers.discard(CHANCE)
        if self._choices or self._sealed or self.match.over:
            return not movers
        return movers <= set(self.match.setup.people)

    @property
    def when(self) -> str:
        """The date that the record gives this game."""
        if date := read_date(self._autosave.notes["date"]):
            return date
        with suppress(OSError):
            return local_time(self.path.stat().st_mtime if self.path else None)
        return local_time()

    @property
    def is_branch(self) -> bool:
        """Was it played on from the middle of another game?"""
        return bool(self._autosave.notes[PARENT])

    def play(self, seat: Seat, move: Move, *, chosen: bool = True) -> None:
        """Make a move and save it.

        One that was not `chosen` was forced or a computer's, so undo never stops at it.
        """
        self.match.play(seat, move)
        if chosen:
            self._choices.append(len(self.match.steps) - 1)
        self._record()

    def roll(self) -> None:
        """Make the move of chance that is due, and save it."""
        self.match.roll(self.seed)
        self._record()

    def computer(self, seat: Seat) -> Computer[Any]:
        """The computer in a seat. It lasts from move to move, so it need not start afresh."""
        if seat not in self._computers:
            level = self.match.setup.level(seat) or "random"
            self._computers[seat] = Computer(self.match, seat, self.seed, level)
        return self._computers[seat]

    @property
    def last_choice(self) -> int | None:
        """The step at which a person last had a real choice."""
        return self._choices[-1] if self._choices else None

    def seal(self, reason: Message) -> None:
        """Forbid undoing any move so far, for a reason that the moves themselves don't show."""
        self._sealed = (len(self.match.steps), reason)

    def undo(self) -> None:
        """Go back to the last real choice, or raise CannotUndo."""
        choice = self._choices[-1] if self._choices else self._opened_at
        since, reveals = self.match.steps[choice:], self.match.game.reveals

        if self.match.over:
            raise CannotUndo(Message("The game is over."))
        if all(step.seat == CHANCE for step in since):
            raise CannotUndo(Message("No move has been made since this game was opened."))
        # This reason comes first: the others could tell that a hidden hand had no choice.
        if any(
            step.seat == CHANCE or not reveals or any(map(reveals, step.effects)) for step in since
        ):
            raise CannotUndo(Message("A new card has been seen since."))
        if not self._choices:
            raise CannotUndo(Message("Nobody has made a choice since this game was opened."))
        if self._sealed and choice < self._sealed[0]:
            raise CannotUndo(self._sealed[1])
        if any(step.seat != since[0].seat for step in since):
            raise CannotUndo(Message("Another player has moved since."))
        self.match = self.match.first(self._choices.pop())
        self._computers.clear()
        self._record()

    def _record(self) -> None:
        self._autosave.record(self.match)
