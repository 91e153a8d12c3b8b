"""Finding one's way in a played game."""

import re
from bisect import bisect_left, bisect_right

from core.play.match import AnyMatch
from core.rules.errors import GameError
from core.rules.messages import Message, Template
from core.rules.moves import CHANCE, ROOM, Viewpoint, everything
from core.rules.words import narrow, quoted
from tui.presentation.narrator import ROUND, TURN
from tui.presentation.presentation import AnyPresentation

_NO_SUCH = {
    0: Template("There is no move {number}; they run from {first} to {last}."),
    TURN: Template("There is no turn {number}; they run from {first} to {last}."),
    ROUND: Template("There is no round {number}; they run from {first} to {last}."),
}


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


def opening_viewpoint(match: AnyMatch) -> Viewpoint:
    """How a replay is first shown: all face up, unless the game may yet be resumed."""
    return everything(len(match.setup.players)) if match.over else ROOM
