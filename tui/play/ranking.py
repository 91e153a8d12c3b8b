"""The players in order, at the end of a game."""

from typing import NamedTuple

from core.rules.game import Outcome
from core.rules.moves import Seat
from tui.language import worded
from tui.presentation.voice import Voice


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
