"""A played game in words: its effects as sentences, its turns in brief, and its ranking."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from core.play.match import AnyMatch
from core.rules.effects import Effect, as_seen
from core.rules.game import Outcome
from core.rules.moves import ROOM, Seat
from tui.language import worded
from tui.presentation.narrator import Narrator
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import NAME_COLUMNS, Look, Voice, voice_for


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


_LONGEST_LOOK_BACK = 400
"""In moves. It is more than the tallest window can list."""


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
