"""The moves of a match, kept so that even a million of them take little memory."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar, overload

from core.rules.effects import Effect, as_seen
from core.rules.game import GameDefinition
from core.rules.moves import CHANCE, Move, Seat, Viewpoint

_RUN = 64
"""The moves from one checkpoint to the next."""
_RUNS_KEPT_WHOLE = 8
"""More than most games have, so that they never replay a move."""


class Step(NamedTuple):
    """One move as it was made: by whom, and what it did."""

    seat: Seat
    move: Move
    effects: Sequence[Effect] = ()

    def line(self) -> str:
        """The move as a line of a log."""
        return f"{'*' if self.seat == CHANCE else self.seat} {self.move}"


State = TypeVar("State")

Made = tuple[Seat, Move, Sequence[Effect]]
"""A step as it is stored, since a bare tuple is several times quicker to make."""


class _Run(NamedTuple):
    """So many moves, and the state before them. It never changes, so histories can share it."""

    checkpoint: Any
    seats: bytes
    moves: tuple[Move, ...]
    whole: Sequence[Made]
    """Empty once the run is old."""


class History(Sequence[Step], Generic[State]):
    """The moves of a match so far, which read like a list of steps.

    Of an old step it keeps only the seat and the move. Its effects, like any earlier state, are a
    short replay from a checkpoint.
    """

    def __init__(self, game: GameDefinition[Any, State, Any], start: State) -> None:
        self._game = game
        self._runs: list[_Run] = []
        self._checkpoint = start
        self._latest: list[Made] = []
        """The steps since that checkpoint, too few to be a run."""
        self._one_of_each: dict[Move, Move] = {}
        self._replayed: tuple[int, Sequence[Made]] = (-1, ())
        """The last old run that was replayed, after its number."""

    def append(self, made: Made, state_after: State) -> None:
        """Add the move that has just been made."""
        self._latest.append(made)
        if len(self._latest) == _RUN:
            self._close_run(state_after)

    def _close_run(self, state_after: State) -> None:
        seats, moves, _ = zip(*self._latest, strict=True)
        moves = tuple(map(self._one_of_each.setdefault, moves, moves))
        self._runs.append(_Run(self._checkpoint, bytes(seats), moves, self._latest))
        self._checkpoint, self._latest = state_after, []
        if (old := len(self._runs) - _RUNS_KEPT_WHOLE - 1) >= 0:
            self._runs[old] = self._runs[old]._replace(whole=())

    def __len__(self) -> int:
        return len(self._runs) * _RUN + len(self._latest)

    @overload
    def __getitem__(self, index: int) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...

    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return list(map(self._step, numbers[index]))
        return self._step(numbers[index])

    def __iter__(self) -> Iterator[Step]:
        return self.between(0)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def between(self, start: int, stop: int | None = None) -> Iterator[Step]:
        """The steps from `start` up to `stop`, one at a time."""
        return map(self._step, range(len(self))[start:stop])

    def without_effects(self, start: int = 0) -> Iterator[Step]:
        """The seats and moves from `start` on, which takes no replaying."""
        first, skipped = divmod(start, _RUN)
        for number in range(first, len(self._runs)):
            run = self._runs[number]
            yield from map(Step, run.seats[skipped:], run.moves[skipped:])
            skipped = 0
        for seat, move, _ in self._latest[max(0, start - len(self._runs) * _RUN) :]:
            yield Step(seat, move)

    def seen(
        self, viewpoint: Viewpoint, start: int = 0, stop: int | None = None
    ) -> Iterator[Effect]:
        """What a run of moves did, as it may be known from a viewpoint."""
        for step in self.between(start, stop):
            yield from as_seen(step.effects, viewpoint)

    def leads_to(self, other: "History[Any]") -> bool:
        """Are these the other's moves, or its first ones?"""
        pairs = zip(self.without_effects(), other.without_effects(), strict=False)
        return len(self) <= len(other) and all(ours == theirs for ours, theirs in pairs)

    def state_after(self, moves: int) -> State:
        """The state after so many moves."""
        number, beyond = divmod(moves, _RUN)
        state = self._checkpoint_of(number)
        for step in islice(self.without_effects(moves - beyond), beyond):
            state, _ = self._game.apply(state, step.move)
        return state

    def first(self, moves: int) -> "History[State]":
        """A separate history of the first so many moves."""
        number, beyond = divmod(moves, _RUN)
        earlier = History(self._game, self._checkpoint_of(number))
        earlier._runs, earlier._latest = self._runs[:number], list(self._whole(number)[:beyond])
        return earlier

    def _checkpoint_of(self, number: int) -> State:
        return self._checkpoint if number == len(self._runs) else self._runs[number].checkpoint

    def _step(self, index: int) -> Step:
        number, beyond = divmod(index, _RUN)
        return Step(*self._whole(number)[beyond])

    def _whole(self, number: int) -> Sequence[Made]:
        """The steps of a run, with their effects."""
        if number == len(self._runs):
            return self._latest
        run = self._runs[number]
        if run.whole:
            return run.whole
        if self._replayed[0] != number:
            state, steps = run.checkpoint, []
            for seat, move in zip(run.seats, run.moves, strict=True):
                state, effects = self._game.apply(state, move)
                steps.append((seat, move, effects))
            self._replayed = (number, steps)
        return self._replayed[1]
