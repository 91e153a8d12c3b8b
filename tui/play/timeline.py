"""Finding one's way in a played game."""

import re
from bisect import bisect_left, bisect_right

from core.play.match import Match
from core.rules.errors import GameError
from core.rules.moves import CHANCE, ROOM, Viewpoint, everything
from core.rules.words import narrow, quoted
from tui.presentation.presentation import ROUND, TURN, Presentation


class Timeline:
    """A position is the number of moves made."""

    def __init__(self, match: Match, presentation: Presentation) -> None:
        steps = match.steps
        self.end = len(steps)
        self.dealt = next((n for n, step in enumerate(steps) if step.seat != CHANCE), self.end)
        marks = [max(map(presentation.narrator.begins, step.effects), default=0) for step in steps]
        self.starts = {
            unit: [n for n, mark in enumerate(marks, 1) if mark >= unit] or [self.dealt]
            for unit in (TURN, ROUND)
        }

    def number(self, unit: int, position: int) -> int:
        return max(1, bisect_right(self.starts[unit], position))

    def after(self, unit: int, position: int) -> int:
        starts = self.starts[unit]
        index = bisect_right(starts, position)
        return starts[index] if index < len(starts) else self.end

    def before(self, unit: int, position: int) -> int:
        index = bisect_left(self.starts[unit], position)
        return self.starts[unit][index - 1] if index else min(position, self.dealt)

    def find(self, text: str) -> int:
        """The position that '120', 'turn 5' or 'round 2' names."""
        found = re.fullmatch(
            r"(|m|move|t|turn|r|round) *([0-9]{1,9})", narrow(text).lower().strip()
        )
        if not found:
            raise GameError(
                f"{quoted(text)} is no place; type a move's number, 'turn 5' or 'round 2'"
            )
        number = int(found[2])
        name, unit = {"t": ("turn", TURN), "r": ("round", ROUND)}.get(found[1][:1], ("move", 0))
        first, last = (1, len(self.starts[unit])) if unit else (0, self.end)
        if not first <= number <= last:
            raise GameError(f"there is no {name} {number}; they run from {first} to {last}")
        return self.starts[unit][number - 1] if unit else number


def opening_viewpoint(match: Match) -> Viewpoint:
    """A game that may yet be resumed keeps its secrets."""
    return everything(len(match.setup.players)) if match.over else ROOM
