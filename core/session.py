"""A match at a table: saved as it goes, with its dice, its computers and its undo."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from core import saves
from core.computer import Computer
from core.dice import fresh_seed
from core.errors import GameError, LogError
from core.game import AnyGame
from core.journal import Journal
from core.log import new_notes
from core.match import Match
from core.moves import CHANCE, Move, Seat


class CannotUndo(GameError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"can't undo: {reason}")


class Session:
    def __init__(self, match: Match, seed: int | None = None) -> None:
        self.match = match
        self.seed = fresh_seed() if seed is None else seed
        self._journals: list[Journal] = []
        self._computers: dict[Seat, Computer] = {}
        self._choices: list[int] = []
        """The steps at which a person had a real choice."""
        self._opened_at = len(match.steps)
        self._sealed = (0, "")

    @classmethod
    def resume(
        cls, game: AnyGame, file: str, warn: Callable[[str], None], seed: int | None = None
    ) -> "Session":
        """The seed is for a log that has none."""
        journal, log = Journal.reopen(game, file, warn)
        session = cls(log.match, seed if log.seed is None else log.seed)
        session._journals.append(journal)
        saves.remember(game, journal.path)
        return session

    def save_as(self, path: Path | None = None) -> None:
        """Keep the log in a new file, by default among the saved games.

        An earlier file is kept up too, or it would be taken later for a game to resume.
        """
        game = self.match.game
        notes = new_notes(game, self.seed, time.strftime("%Y-%m-%d %H:%M"))
        if not path:
            with suppress(OSError):  # the journal will report it
                saves.folder(game).mkdir(parents=True, exist_ok=True)
        for candidate in [path] if path else saves.new_paths(game):
            try:
                self._journals.append(Journal.create(candidate, self.match, notes))
            except LogError:
                if path:
                    raise
            else:
                saves.remember(game, candidate)
                return

    def save_as_typed(self, text: str) -> None:
        """Like `save_as`, but a file that can't be written is an error, and is not tried again."""
        self.save_as(Path(os.path.expanduser(text)))
        if fault := self.fault:
            self._journals.pop().close()
            raise LogError(text, None, f"the game can't be saved there: {fault}")

    @property
    def journal(self) -> Journal | None:
        """The latest."""
        return self._journals[-1] if self._journals else None

    @property
    def fault(self) -> str | None:
        """Why the log on disk is behind the game, if it is."""
        return self.journal.fault if self.journal else None

    def close(self) -> None:
        for journal in self._journals:
            journal.close()

    def play(self, seat: Seat, move: Move, *, chosen: bool = True) -> None:
        """A move that was not `chosen` was forced or a computer's, so undo never stops at it."""
        self.match.play(seat, move)
        if chosen:
            self._choices.append(len(self.match.steps) - 1)
        self._record()

    def roll(self) -> None:
        self.match.roll(self.seed)
        self._record()

    def computer_move(self, seat: Seat) -> Move:
        if seat not in self._computers:
            level = self.match.setup.level(seat) or "random"
            self._computers[seat] = Computer(self.match, seat, self.seed, level)
        return self._computers[seat].advise().move

    @property
    def last_choice(self) -> int | None:
        """The step at which a person last had a real choice."""
        return self._choices[-1] if self._choices else None

    def seal(self, reason: str) -> None:
        """No move so far may be undone, for a reason that the moves themselves don't show."""
        self._sealed = (len(self.match.steps), reason)

    def undo(self) -> None:
        """Go back to the last real choice, or raise CannotUndo."""
        choice = self._choices[-1] if self._choices else self._opened_at
        since, reveals = self.match.steps[choice:], self.match.game.reveals
        sealed_before, reason = self._sealed
        if self.match.over:
            raise CannotUndo("the game is over")
        if all(step.seat == CHANCE for step in since):
            raise CannotUndo("no move has been made since this game was opened")
        # This reason comes first: the others could tell that a hidden hand had no choice.
        if any(
            step.seat == CHANCE or not reveals or any(map(reveals, step.effects)) for step in since
        ):
            raise CannotUndo("a new card has been seen since")
        if not self._choices:
            raise CannotUndo("nobody has made a choice since this game was opened")
        if choice < sealed_before:
            raise CannotUndo(reason)
        if any(step.seat != since[0].seat for step in since):
            raise CannotUndo("another player has moved since")
        self.match = self.match.first(self._choices.pop())
        self._computers.clear()
        self._record()

    def _record(self) -> None:
        for journal in self._journals:
            journal.record(self.match.steps)
