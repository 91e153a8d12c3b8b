"""The moves of a match, kept so that even a million of them take little memory."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar, overload

from core.rules.effects import Effect, as_seen
from core.rules.game import GameDefinition
from core.rules.moves import CHANCE, Move, Seat, Viewpoint

_CHECKPOINT_EVERY = 64
_KEPT_WHOLE = 8 * _CHECKPOINT_EVERY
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


class History(Sequence[Step], Generic[State]):
    """The moves of a match so far, which read like a list of steps.

    Of an old step it keeps only the seat and the move. Its effects, like any earlier state, are a
    short replay from a checkpoint.
    """

    def __init__(self, game: GameDefinition[Any, State, Any], start: State) -> None:
        self._game, self._checkpoints = game, [start]
        self._old_seats = bytearray()
        self._old_moves: list[Move] = []
        self._one_of_each: dict[Move, Move] = {}
        self._recent: list[Step] = []
        self._replayed: tuple[int, list[Step]] = (-1, [])
        """The last checkpoint that was replayed, and the steps after it."""

    def append(self, step: Step, state_after: State) -> None:
        """Add the move that has just been made."""
        recent = self._recent
        recent.append(step)
        if len(recent) % _CHECKPOINT_EVERY:
            return
        self._checkpoints.append(state_after)
        if len(recent) > _KEPT_WHOLE:
            for seat, move, _ in recent[:_CHECKPOINT_EVERY]:
                self._old_seats.append(seat)
                self._old_moves.append(self._one_of_each.setdefault(move, move))
            del recent[:_CHECKPOINT_EVERY]

    def __len__(self) -> int:
        return len(self._old_moves) + len(self._recent)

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
        old = len(self._old_moves)
        for number in range(start, old):
            yield Step(self._old_seats[number], self._old_moves[number])
        for seat, move, _ in self._recent[max(0, start - old) :]:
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
        checkpoint, beyond = divmod(moves, _CHECKPOINT_EVERY)
        state = self._checkpoints[checkpoint]
        for step in islice(self.without_effects(moves - beyond), beyond):
            state, _ = self._game.apply(state, step.move)
        return state

    def first(self, moves: int) -> "History[State]":
        """A separate history of the first so many moves."""
        checkpoint = moves // _CHECKPOINT_EVERY
        old = min(len(self._old_moves), checkpoint * _CHECKPOINT_EVERY)
        earlier = History(self._game, self._checkpoints[0])
        earlier._checkpoints = self._checkpoints[: checkpoint + 1]
        earlier._old_seats, earlier._old_moves = self._old_seats[:old], self._old_moves[:old]
        earlier._recent = self[old:moves]
        return earlier

    def _step(self, number: int) -> Step:
        if number >= len(self._old_moves):
            return self._recent[number - len(self._old_moves)]
        checkpoint, beyond = divmod(number, _CHECKPOINT_EVERY)
        if self._replayed[0] != checkpoint:
            state, steps = self._checkpoints[checkpoint], []
            for seat, move, _ in islice(self.without_effects(number - beyond), _CHECKPOINT_EVERY):
                state, effects = self._game.apply(state, move)
                steps.append(Step(seat, move, effects))
            self._replayed = (checkpoint, steps)
        return self._replayed[1][beyond]
