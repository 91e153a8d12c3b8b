"""One game being played: it checks each move, and keeps the moves made."""

from collections.abc import Iterator, Sequence
from typing import Any

from core.play.history import History, Step
from core.rules import chance
from core.rules.errors import IllegalMove
from core.rules.game import AnyGame, Outcome
from core.rules.moves import CHANCE, Effect, Move, Seat, Viewpoint, as_seen, eyes_of
from core.rules.setup import Setup
from core.rules.words import printable

_MOVES_IN_A_REFUSAL = 12


class Match:
    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self.state = game.start(setup)
        self.steps = History(game, self.state)

    @property
    def to_move(self) -> Seat | None:
        return self.game.to_move(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    def legal(self) -> Sequence[Move]:
        return self.game.legal(self.state)

    def view(self, viewpoint: Viewpoint) -> Any:
        return self.game.view(self.state, viewpoint)

    def outcome(self) -> Outcome:
        return self.game.outcome(self.state)

    def seen(self, viewpoint: Viewpoint, start: int = 0, stop: int | None = None) -> list[Effect]:
        return list(self.each_seen(viewpoint, start, stop))

    def each_seen(
        self, viewpoint: Viewpoint, start: int = 0, stop: int | None = None
    ) -> Iterator[Effect]:
        """Like `seen`, for a run of moves that may be too long to hold the effects of."""
        for step in self.steps.between(start, stop):
            yield from as_seen(step.effects, viewpoint)

    def play(self, seat: Seat, move: Move) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        if seat != self.to_move:
            raise IllegalMove(self._whose_move())
        if seat == CHANCE:
            move = chance.completed(self.game.chance(self.state), move)
        elif move not in self.legal():
            raise IllegalMove(f"{self.why_not(move)}; {self._legal_in_words(move.verb)}")
        self.state, effects = self.game.apply(self.state, move)
        self.steps.append(Step(seat, move, effects), self.state)

    def roll(self, seed: int) -> None:
        self.play(CHANCE, chance.roll(self.game.chance(self.state), seed, len(self.steps)))

    def why_not(self, move: Move) -> str:
        """Why the player to move can't make this move."""
        seat, word_it = self.to_move, self.game.why_not
        reason = word_it(self.view(eyes_of(seat)), move) if seat and word_it else None
        return reason or f"'{printable(str(move))}' can't be played now"

    def state_after(self, moves: int) -> Any:
        return self.steps.state_after(moves)

    def first(self, moves: int) -> "Match":
        """A separate match of the first so many moves."""
        earlier = Match(self.game, self.setup)
        earlier.state, earlier.steps = self.state_after(moves), self.steps.first(moves)
        return earlier

    def leads_to(self, other: "Match") -> bool:
        """Is this the other game, or its beginning? The names may differ."""
        ours, theirs = self.setup, other.setup
        alike = (ours.seats, set(ours.variants)) == (theirs.seats, set(theirs.variants))
        return alike and self.steps.leads_to(other.steps)

    def _whose_move(self) -> str:
        seat = self.to_move
        if seat is None:
            return "the game is over; no move can follow"
        if seat == CHANCE:
            return f"it is the turn of chance; write '* {self.game.chance(self.state).verb}'"
        name = printable(self.setup.players[seat - 1].name)
        return f"it is the turn of seat {seat} ({name}); {self._legal_in_words()}"

    def _legal_in_words(self, verb: str = "") -> str:
        legal = sorted(self.legal(), key=lambda move: move.verb != verb)
        shown = ", ".join(map(str, legal[:_MOVES_IN_A_REFUSAL]))
        more = len(legal) - _MOVES_IN_A_REFUSAL
        return f"legal moves: {shown}" + (f" and {more} more" if more > 0 else "")
