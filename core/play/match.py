"""One game being played: it checks each move, and keeps the moves made."""

import random
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from core.play.history import History
from core.rules import dice
from core.rules.effects import Effect
from core.rules.errors import IllegalMove
from core.rules.game import GameDefinition, Outcome, ScoredHand
from core.rules.house_rules import moved_up
from core.rules.messages import Message, commas, sentences
from core.rules.moves import CHANCE, Move, Seat, Viewpoint, eyes_of
from core.rules.setup import Setup
from core.rules.words import printable

_MOVES_IN_A_REFUSAL = 12


Rules = TypeVar("Rules")
State = TypeVar("State")
View = TypeVar("View")


class Match(Generic[Rules, State, View]):
    """One play of a game, from its set-up to wherever it has got. It touches no file."""

    def __init__(self, game: GameDefinition[Rules, State, View], setup: Setup[Rules]) -> None:
        self.game, self.setup = game, setup
        self.state = game.start(setup)
        self.steps = History(game, self.state)

    @property
    def state(self) -> State:
        """The whole position, with all its secrets."""
        return self._state

    @state.setter
    def state(self, state: State) -> None:
        self._state = state
        self.to_move: Seat | None = self.game.to_move(state)
        """The seat to move, CHANCE, or None at the end."""
        self._legal: Sequence[Move] | None = None

    @property
    def over(self) -> bool:
        """Has the game ended?"""
        return self.to_move is None

    def legal(self) -> Sequence[Move]:
        """The moves of the player to move. They are as secret as that player's hand."""
        if self._legal is None:  # they are asked for to choose a move, and again to check it
            self._legal = self.game.legal(self._state)
        return self._legal

    def view(self, viewpoint: Viewpoint) -> View:
        """The table as it may be seen from a viewpoint."""
        return self.game.view(self.state, viewpoint)

    def scored_hands(self) -> list[ScoredHand]:
        """Every hand that has been scored, in a game that has such."""
        if not (hand_in := self.game.hand_in):
            return []
        return [hand for step in self.steps for hand in map(hand_in, step.effects) if hand]

    def outcome(self) -> Outcome:
        """The scores, and the winners once there are any."""
        return self.game.outcome(self.state)

    def seen(self, viewpoint: Viewpoint, start: int = 0, stop: int | None = None) -> list[Effect]:
        """What a short run of moves did, as it may be known from a viewpoint."""
        return list(self.steps.seen(viewpoint, start, stop))

    def play(self, seat: Seat, move: Move) -> None:
        """Make the move, or raise IllegalMove and change nothing."""
        if seat != self.to_move:
            raise IllegalMove(self._whose_move())
        if seat == CHANCE:
            move = dice.completed(self.game.chance(self.state), move)
        elif move not in (self._legal or self.legal()):
            raise IllegalMove(sentences(self.why_not(move), self._legal_moves(move.verb)))
        state, effects = self.game.apply(self._state, move)
        self._state, self.to_move, self._legal = state, self.game.to_move(state), None
        self.steps.append((seat, move, effects), state)

    def roll(self, seed: int) -> None:
        """Make the move of chance that is due."""
        self.play(CHANCE, dice.roll(self.game.chance(self.state), seed, len(self.steps)))

    def why_not(self, move: Move) -> Message:
        """Why the player to move can't make this move."""
        seat, word_it = self.to_move, self.game.why_not
        reason = word_it(self.view(eyes_of(seat)), move) if seat and word_it else None
        return reason or Message("'{move}' can't be played now.", move=printable(str(move)))

    def state_after(self, moves: int) -> State:
        """The state as it was after so many moves."""
        return self.steps.state_after(moves)

    def first(self, moves: int) -> "Match[Rules, State, View]":
        """A separate match of the first so many moves."""
        return self._with(self.state_after(moves), self.steps.first(moves))

    def copy(self) -> "Match[Rules, State, View]":
        """A separate match that has got as far."""
        return self._with(self._state, self.steps.first(len(self.steps)))

    def _with(self, state: State, steps: History[State]) -> "Match[Rules, State, View]":
        other: Match[Rules, State, View] = object.__new__(Match)
        other.game, other.setup, other.state, other.steps = self.game, self.setup, state, steps
        return other

    def rematch(self) -> "Match[Rules, State, View]":
        """A new match of the same players and handicaps, in which the next seat starts."""
        setup = self.setup
        players = (*setup.players[1:], setup.players[0])
        house_rules = moved_up(setup.house_rules, 1, len(players))
        return Match(self.game, self.game.setup_of(players, setup.variants, house_rules))

    def leads_to(self, other: "AnyMatch") -> bool:
        """Is this the other game, or its beginning? The names may differ."""
        ours, theirs = self.setup, other.setup
        options = [{*setup.variants, *setup.house_rules} for setup in (ours, theirs)]
        alike = ours.seats == theirs.seats and options[0] == options[1]
        return alike and self.steps.leads_to(other.steps)

    def _whose_move(self) -> Message:
        seat = self.to_move
        if seat is None:
            return Message("The game is over; no move can follow.")
        if seat == CHANCE:
            verb = self.game.chance(self.state).verb
            return Message("It is the turn of chance; write '* {verb}'.", verb=verb)
        name = printable(self.setup.players[seat - 1].name)
        turn = Message("It is the turn of seat {seat} ({name}).", seat=seat, name=name)
        return sentences(turn, self._legal_moves())

    def _legal_moves(self, verb: str = "") -> Message:
        legal = sorted(self.legal(), key=lambda move: move.verb != verb)
        moves, more = commas(legal[:_MOVES_IN_A_REFUSAL]), len(legal) - _MOVES_IN_A_REFUSAL
        if more > 0:
            return Message("Legal moves: {moves} and {number} more.", moves=moves, number=more)
        return Message("Legal moves: {moves}.", moves=moves)


AnyMatch = Match[Any, Any, Any]
"""For code that serves every game alike."""


def fresh_seed() -> int:
    """A seed for a game that was given none."""
    return random.SystemRandom().getrandbits(48)
