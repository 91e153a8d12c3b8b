"""A played game as people follow it: its sentences, its turns and rounds, and its ranking."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from core.play.match import AnyMatch
from core.rules.effects import Effect, as_seen
from core.rules.errors import GameError
from core.rules.game import Outcome
from core.rules.messages import Message, Template
from core.rules.moves import CHANCE, ROOM, Seat, Viewpoint, everything, eyes_of
from core.rules.words import narrow, quoted
from tui.language import gettext, worded
from tui.presentation.narrator import ROUND, TURN, Narrator
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import NAME_COLUMNS, Look, Voice, voice_for

_LONGEST_LOOK_BACK = 400
"""In moves. It is more than the tallest window can list."""
_NO_SUCH = {
    0: Template("There is no move {number}; they run from {first} to {last}."),
    TURN: Template("There is no turn {number}; they run from {first} to {last}."),
    ROUND: Template("There is no round {number}; they run from {first} to {last}."),
}


class Story:
    """What has happened, told in sentences that are gathered into a paragraph for each turn."""

    def __init__(self, narrator: Narrator[Any, Any], rules: object, voice: Voice) -> None:
        self._narrator, self._rules, self._voice = narrator, rules, voice
        self.paragraphs: list[list[str]] = []
        self._break_is_due = True

    def add(self, effects: Iterable[Effect]) -> "Story":
        """Tell the effects of a move."""
        for effect in effects:
            self._break_is_due |= bool(self._narrator.begins(effect))
            if line := self._narrator.tell(effect, self._rules, self._voice):
                if self._break_is_due:
                    self.paragraphs.append([])
                self.paragraphs[-1].append(line)
                self._break_is_due = False
        return self

    def told_in_turn(self, effects: Iterable[Effect]) -> Iterator[list[str]]:
        """Tell a game too long to keep: each paragraph is given once it is whole, and dropped."""
        for effect in effects:
            if len(self.add([effect]).paragraphs) > 1:
                yield self.paragraphs.pop(0)
        yield from self.paragraphs

    def sentences(self) -> list[str]:
        """Everything told, in order."""
        return [line for paragraph in self.paragraphs for line in paragraph]


def start_of_play(match: AnyMatch, presentation: AnyPresentation, number: int) -> int:
    """The move that began what this one is part of, such as the card that it answers."""
    while number and any(map(presentation.etiquette.follows_on, match.steps[number].effects)):
        number -= 1
    return number


def headlines(
    match: AnyMatch, presentation: AnyPresentation, look: Look, moves: int
) -> Iterator[list[str]]:
    """The turns among the first so many moves, latest first, each in brief as the room saw it."""
    narrator, turn = presentation.narrator, list[str]()
    voice = voice_for(match.setup, look, NAME_COLUMNS, with_levels=False)
    for number in reversed(range(max(0, moves - _LONGEST_LOOK_BACK), moves)):
        for effect in reversed(as_seen(match.steps[number].effects, ROOM)):
            if not presentation.etiquette.fades(effect) and (
                line := narrator.headline(effect, match.setup.rules, voice)
            ):
                turn.insert(0, line)
            if turn and narrator.begins(effect):
                yield turn
                turn = []
    if turn:
        yield turn


class Place(NamedTuple):
    """One line of the ranking."""

    number: int
    """From 1. Equals share it."""
    seat: Seat | None
    """None for the house."""
    name: str
    score: int


def ranking(outcome: Outcome, voice: Voice) -> list[Place]:
    """The winners first, and then by points. A tie with the house goes to the house."""
    standing: dict[Seat | None, tuple[bool, int, bool]] = {
        seat: (seat in outcome.winners, score, False)
        for seat, score in enumerate(outcome.scores, 1)
    }
    house = ""
    if outcome.house:
        standing[None] = (not outcome.winners, outcome.house.score, True)
        house = worded(outcome.house.title)
    places = [
        Place(
            1 + sum(other > own for other in standing.values()),
            seat,
            voice.name(seat) if seat else house,
            own[1],
        )
        for seat, own in standing.items()
    ]
    return sorted(places, key=lambda place: place.number)


class Timeline:
    """Where the turns and rounds of a game begin. A position is the number of moves made."""

    def __init__(self, match: AnyMatch, presentation: AnyPresentation) -> None:
        steps = match.steps
        self.end = len(steps)
        self.dealt = next((n for n, step in enumerate(steps) if step.seat != CHANCE), self.end)
        marks = [max(map(presentation.narrator.begins, step.effects), default=0) for step in steps]
        self.starts = {
            unit: [n for n, mark in enumerate(marks, 1) if mark >= unit] or [self.dealt]
            for unit in (TURN, ROUND)
        }

    def number(self, unit: int, position: int) -> int:
        """Which turn or round a position is in, from 1."""
        return max(1, bisect_right(self.starts[unit], position))

    def after(self, unit: int, position: int) -> int:
        """Where the next turn or round begins, or else the end."""
        starts = self.starts[unit]
        index = bisect_right(starts, position)
        return starts[index] if index < len(starts) else self.end

    def before(self, unit: int, position: int) -> int:
        """Where the last turn or round before this position began."""
        index = bisect_left(self.starts[unit], position)
        return self.starts[unit][index - 1] if index else min(position, self.dealt)

    def whereabouts(self, position: int) -> str:
        """A position in words."""
        return gettext(
            "Move {move} of {last}, turn {turn}, round {round}",
            move=position,
            last=self.end,
            turn=self.number(TURN, position),
            round=self.number(ROUND, position),
        )

    def find(self, text: str) -> int:
        """The position that '120', 'turn 5', 'round 2', 'start' or 'end' names."""
        typed = narrow(text).lower().strip()
        if typed in ("start", "end"):
            return self.end if typed == "end" else self.dealt
        found = re.fullmatch(r"(|m|move|t|turn|r|round) *([0-9]{1,9})", typed)
        if not found:
            raise GameError(
                Message(
                    "Type a move's number, 'turn 5', 'round 2' or 'end', not {text}.",
                    text=quoted(text),
                )
            )
        number = int(found[2])
        unit = {"t": TURN, "r": ROUND}.get(found[1][:1], 0)
        first, last = (1, len(self.starts[unit])) if unit else (0, self.end)
        if not first <= number <= last:
            raise GameError(_NO_SUCH[unit](number=number, first=first, last=last))
        return self.starts[unit][number - 1] if unit else number


def viewpoints(match: AnyMatch) -> dict[str, Viewpoint]:
    """The ways to see a replay, by the names that `--view` takes."""
    seats = match.setup.seats
    return {"room": ROOM, **{str(s): eyes_of(s) for s in seats}, "all": everything(len(seats))}


def opening_viewpoint(match: AnyMatch) -> Viewpoint:
    """How a replay is first shown: all face up, unless the game may yet be resumed."""
    return everything(len(match.setup.players)) if match.over else ROOM
