"""What can happen in Hànzì. Narration, animation and the bots' memory all read these."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from core.rules.effects import Effect, Public
from core.rules.moves import Seat, Viewpoint
from hanzi.rules.cards import Card, Mission, Tablet
from hanzi.rules.grid import Cell
from hanzi.rules.moves import Play, read_play

Effects = list[Effect]
Flips = tuple[tuple[Cell, Tablet], ...]


@dataclass(slots=True)
class MissionsDealt(Public):
    """Every player has been dealt their first missions."""

    missions: Mapping[Seat, tuple[Mission, ...]]


@dataclass(slots=True)
class TurnBegan(Public):
    """A player's turn has begun."""

    seat: Seat


@dataclass(slots=True)
class SecondCreationBegan(Public):
    """A card has given the player another creation."""

    seat: Seat


@dataclass(slots=True)
class MissionChosen(Public):
    """A player has named the mission to look for."""

    seat: Seat
    mission: Mission


@dataclass(slots=True)
class Passed(Public):
    """A player has made no creation."""

    seat: Seat


@dataclass(slots=True)
class TabletFlipped(Public):
    """A tablet has been turned face up."""

    seat: Seat
    cell: Cell
    tablet: Tablet


@dataclass(slots=True)
class CreationEnded(Public):
    """The last flip of a creation has been made."""

    seat: Seat
    mission: Mission
    flips: Flips
    won: bool
    """If so, the mission's two tablets have left their cells."""


@dataclass(slots=True)
class CellRefilled(Public):
    """A gap has been filled with a face-down tablet."""

    cell: Cell


@dataclass(slots=True)
class MissionTaken(Public):
    """A player has taken a mission from the supply."""

    seat: Seat
    mission: Mission


@dataclass(slots=True)
class MissionUncovered(Public):
    """The top of the mission deck has gone to the supply."""

    mission: Mission


@dataclass(slots=True)
class MarkersGained(Public):
    """A player has gained markers, from the spare ones or from another player."""

    seat: Seat
    number: int
    source: Seat | None
    """None for the marker supply."""
    by_card: bool = False
    """Otherwise it is for a failed creation."""


@dataclass(slots=True)
class Boosted(Public):
    """A player has paid for an extra flip."""

    seat: Seat


@dataclass(slots=True)
class MissionsSwapped(Public):
    """A player has given one mission for another."""

    seat: Seat
    given: Mission
    taken: Mission
    other: Seat | None
    """None for the supply."""


@dataclass(slots=True)
class CardPlayed(Public):
    """An ability card has been laid down. It may yet be cancelled."""

    seat: Seat
    card: Card
    targets: tuple[str, ...]
    """As in a log, which is how the library gives them."""

    @property
    def play(self) -> Play:
        """The card with its targets named."""
        return read_play(self.card, *self.targets)


@dataclass(slots=True)
class CardAllowed(Public):
    """A player who was asked has not cancelled."""

    seat: Seat


@dataclass(slots=True)
class CancelPlayed(Public):
    """A player has answered with a cancel card."""

    seat: Seat
    card: Card


@dataclass(slots=True)
class CardCancelled(Public):
    """The answers are in, and the played card does nothing."""

    seat: Seat
    card: Card


@dataclass(slots=True)
class CreationGained(Public):
    """A card has promised the player a second creation."""

    seat: Seat


@dataclass(slots=True)
class NothingToSteal(Public):
    """A theft has found the victim's hand empty."""

    seat: Seat
    victim: Seat


@dataclass(slots=True)
class CardStolen(Effect):
    """A card has changed hands. Only the thief and the victim see which."""

    seat: Seat
    victim: Seat
    card: Card | None

    def seen_by(self, viewpoint: Viewpoint) -> "CardStolen":
        return self if viewpoint & {self.seat, self.victim} else replace(self, card=None)


@dataclass(slots=True)
class MissionsDrawn(Effect):
    """A player has drawn missions to choose from. Only they see which."""

    seat: Seat
    number: int
    missions: tuple[Mission, ...]
    top: Mission
    """The first of them, which everybody saw on the deck."""

    def seen_by(self, viewpoint: Viewpoint) -> "MissionsDrawn":
        return self if self.seat in viewpoint else replace(self, missions=())


@dataclass(slots=True)
class MissionKept(Effect):
    """A player has kept one of the missions drawn, and put the rest back."""

    seat: Seat
    mission: Mission
    put_back: tuple[Mission, ...]
    """Top first. Others see only the top."""

    def seen_by(self, viewpoint: Viewpoint) -> "MissionKept":
        return self if self.seat in viewpoint else replace(self, put_back=self.put_back[:1])


@dataclass(slots=True)
class MissionFetched(Public):
    """A card has brought its mission from a player, the supply or the deck."""

    seat: Seat
    mission: Mission
    loser: Seat | None
    from_deck: bool


@dataclass(slots=True)
class MasterMoved(Public):
    """The Master stands on a new cell."""

    cell: Cell
    sender: Seat | None = None
    """Who paid to send him there, if anyone did."""


@dataclass(slots=True)
class MasterTook(Public):
    """The Master has taken the tablet under him."""

    cell: Cell
    tablet: Tablet


@dataclass(slots=True)
class MissionLost(Public):
    """A player's mission has gone, since the Master took one of its tablets."""

    seat: Seat
    mission: Mission


@dataclass(slots=True)
class MasterTrapped(Public):
    """The Master has nowhere to step, which ends the Showdown."""

    cell: Cell


@dataclass(slots=True)
class NoPairLeft(Public):
    """No mission can be won any more, which ends the game on points."""


def reveals(effect: Effect) -> bool:
    """Has anybody seen a card that they could not see before?"""
    if isinstance(effect, MissionFetched):
        return effect.from_deck
    return isinstance(
        effect,
        TabletFlipped | CellRefilled | MissionUncovered | MasterTook
        | CardStolen | MissionsDrawn | MissionKept,
    )  # fmt: skip
