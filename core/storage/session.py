"""A match at a table: saved as it goes, with its dice, its computers and its undo."""

from collections.abc import Callable
from pathlib import Path

from core.play.computer import Computer
from core.play.match import Match
from core.rules.dice import fresh_seed
from core.rules.errors import GameError
from core.rules.game import AnyGame
from core.rules.moves import CHANCE, Move, Seat
from core.storage.autosave import Autosave
from core.storage.journal import Journal


class CannotUndo(GameError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"can't undo: {reason}")


class Session:
    def __init__(self, match: Match, seed: int | None = None) -> None:
        self.match = match
        self.seed = fresh_seed() if seed is None else seed
        self._autosave = Autosave(self.seed)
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
        session._autosave.go_on(journal, log, warn)
        return session

    def save_as(self, path: Path | None = None) -> None:
        """Keep the log in a new file too, by default among the saved games."""
        self._autosave.add(self.match, path)

    def save_as_typed(self, text: str) -> None:
        self._autosave.add_typed(self.match, text)

    @property
    def journal(self) -> Journal | None:
        return self._autosave.latest

    @property
    def fault(self) -> str | None:
        """Why the log on disk is behind the game, if it is."""
        return self.journal.fault if self.journal else None

    @property
    def notices(self) -> list[str]:
        """What has happened to the log, and where the game is now. The latest is last."""
        return self._autosave.notices

    def close(self) -> None:
        self._autosave.close(self.match)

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
        self._record()  # while an edited log can still be seen to be this game
        self.match = self.match.first(self._choices.pop())
        self._computers.clear()
        self._record()

    def _record(self) -> None:
        self._autosave.record(self.match)
