"""What can happen in Hànzì. Narration, animation and the bots' memory all read these."""

from typing import NamedTuple

from core.rules.moves import Effect, Seat, Viewpoint
from hanzi.rules.cards import Card, Mission, Tablet
from hanzi.rules.grid import Cell

Effects = list[Effect]
Flips = tuple[tuple[Cell, Tablet], ...]


class TurnBegan(NamedTuple):
    seat: Seat


class SecondCreationBegan(NamedTuple):
    seat: Seat


class MissionChosen(NamedTuple):
    seat: Seat
    mission: Mission


class Passed(NamedTuple):
    seat: Seat


class TabletFlipped(NamedTuple):
    seat: Seat
    cell: Cell
    tablet: Tablet


class CreationEnded(NamedTuple):
    seat: Seat
    mission: Mission
    flips: Flips
    won: bool
    """If so, the mission's two tablets have left their cells."""


class CellRefilled(NamedTuple):
    cell: Cell


class MissionTaken(NamedTuple):
    seat: Seat
    mission: Mission


class MissionUncovered(NamedTuple):
    """The top of the mission deck has gone to the supply."""

    mission: Mission


class MarkersGained(NamedTuple):
    seat: Seat
    number: int
    source: Seat | None
    """None for the marker supply."""


class Boosted(NamedTuple):
    seat: Seat


class MissionsSwapped(NamedTuple):
    seat: Seat
    given: Mission
    taken: Mission
    other: Seat | None
    """None for the supply."""


class CardPlayed(NamedTuple):
    seat: Seat
    card: Card
    targets: tuple[str, ...]


class CardAllowed(NamedTuple):
    seat: Seat


class CancelPlayed(NamedTuple):
    seat: Seat
    card: Card


class CardCancelled(NamedTuple):
    seat: Seat
    card: Card


class NothingToSteal(NamedTuple):
    seat: Seat
    victim: Seat


class CardStolen(NamedTuple):
    seat: Seat
    victim: Seat
    card: Card | None

    def seen_by(self, viewpoint: Viewpoint) -> "CardStolen":
        return self if viewpoint & {self.seat, self.victim} else self._replace(card=None)


class MissionsDrawn(NamedTuple):
    seat: Seat
    number: int
    missions: tuple[Mission, ...]

    def seen_by(self, viewpoint: Viewpoint) -> "MissionsDrawn":
        return self if self.seat in viewpoint else self._replace(missions=())


class MissionKept(NamedTuple):
    seat: Seat
    mission: Mission
    put_back: tuple[Mission, ...]
    """Top first. Others see only the top."""

    def seen_by(self, viewpoint: Viewpoint) -> "MissionKept":
        return self if self.seat in viewpoint else self._replace(put_back=self.put_back[:1])


class MissionFetched(NamedTuple):
    seat: Seat
    mission: Mission
    loser: Seat | None
    from_deck: bool


class MasterMoved(NamedTuple):
    cell: Cell
    sender: Seat | None = None
    """Who paid to send him there, if anyone did."""


class MasterTook(NamedTuple):
    cell: Cell
    tablet: Tablet


class MissionLost(NamedTuple):
    seat: Seat
    mission: Mission


class MasterTrapped(NamedTuple):
    cell: Cell


def reveals(effect: Effect) -> bool:
    """Has anybody seen a card that they could not see before?"""
    if isinstance(effect, MissionFetched):
        return effect.from_deck
    return isinstance(
        effect,
        TabletFlipped | CellRefilled | MissionUncovered | MasterTook
        | CardStolen | MissionsDrawn | MissionKept,
    )  # fmt: skip
