"""Each of Hànzì's moves with its parts named and typed, and the reader that gives them."""

from typing import NamedTuple

from core.rules.moves import Readers, Seat
from hanzi.rules.cards import Card, Mission, Tablet
from hanzi.rules.grid import Cell


class Create(NamedTuple):
    """Name the mission to look for."""

    mission: Mission


class Flip(NamedTuple):
    """Turn a tablet face up."""

    cell: Cell


class Pass(NamedTuple):
    """Make no creation."""


class Take(NamedTuple):
    """Replace a mission that has gone with one from the supply."""

    mission: Mission


class Claim(NamedTuple):
    """Take a marker from another player, when none is spare."""

    victim: Seat


class StepMaster(NamedTuple):
    """Move the Master to a tablet beside him."""

    cell: Cell


class Boost(NamedTuple):
    """Pay for an extra flip."""


class Exchange(NamedTuple):
    """Pay to swap a mission with the supply."""

    mine: Mission
    theirs: Mission


class Send(NamedTuple):
    """Pay to move the Master to any tablet."""

    cell: Cell


class Play(NamedTuple):
    """Play an ability card: a theft names a victim, a swap two missions, and the rest nothing."""

    card: Card
    victim: Seat | None = None
    mine: Mission = ""
    theirs: Mission = ""

    @property
    def targets(self) -> tuple[str, ...]:
        """What follows the card in a log."""
        if self.victim:
            return (str(self.victim),)
        return (self.mine, self.theirs) if self.mine else ()


class Allow(NamedTuple):
    """Let a played card stand."""


class Cancel(NamedTuple):
    """Answer a played card, or a cancel, with a cancel card."""

    card: Card


class Keep(NamedTuple):
    """Keep one of the missions drawn."""

    mission: Mission
    put_back: tuple[Mission, ...]
    """Top first."""


class LayGrid(NamedTuple):
    """Chance lays the Age 1 tablets, in reading order."""

    tablets: tuple[Tablet, ...]


class StackTablets(NamedTuple):
    """Chance stacks the Age 2 tablets, top first."""

    tablets: tuple[Tablet, ...]


class DealMissions(NamedTuple):
    """Chance deals the Age 1 missions."""

    missions: tuple[Mission, ...]


class StackMissions(NamedTuple):
    """Chance puts the Age 2 missions under what is left of the others."""

    missions: tuple[Mission, ...]


class PlaceMaster(NamedTuple):
    """Chance gives the Master his first cell."""

    cell: Cell


class Steal(NamedTuple):
    """Chance picks the card that a theft takes."""

    card: Card


def read_play(card: Card, *targets: str) -> Play:
    """A card and what it is aimed at, from their words.

    >>> read_play("手", "2")
    Play(card='手', victim=2, mine='', theirs='')
    """
    if len(targets) == 1:
        return Play(card, victim=int(targets[0]))
    return Play(card, None, *targets)


Parts = (
    Create | Flip | Pass | Take | Claim | StepMaster | Boost | Exchange | Send | Play | Allow
    | Cancel | Keep | LayGrid | StackTablets | DealMissions | StackMissions | PlaceMaster | Steal
)  # fmt: skip

_READERS = Readers[Parts](
    {
        "create": Create,
        "flip": Flip,
        "pass": Pass,
        "take": Take,
        "claim": lambda victim: Claim(int(victim)),
        "step": StepMaster,
        "boost": Boost,
        "exchange": Exchange,
        "send": Send,
        "play": read_play,
        "allow": Allow,
        "cancel": Cancel,
        "keep": lambda mission, *put_back: Keep(mission, put_back),
        "grid": lambda *tablets: LayGrid(tablets),
        "tablets": lambda *tablets: StackTablets(tablets),
        "missions1": lambda *missions: DealMissions(missions),
        "missions2": lambda *missions: StackMissions(missions),
        "master": PlaceMaster,
        "steal": Steal,
    }
)
read, among = _READERS.read, _READERS.among
