"""Where every card and marker is."""

from dataclasses import dataclass, field

from core.rules.moves import CHANCE, Seat
from core.rules.setup import Setup
from hanzi.rules.cards import Card, Mission, Tablet, holder_of
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.params import Rules
from hanzi.rules.phase import Pending, Phase


@dataclass(slots=True)
class State:
    """A whole position, with all its secrets.

    Never changed once `apply` has returned it: a move works on a `draft`.
    """

    rules: Rules
    seats: range

    missions: dict[Seat, tuple[Mission, ...]]
    hands: dict[Seat, tuple[Card, ...]]
    scores: dict[Seat, int]
    markers: dict[Seat, int]
    spare_markers: int
    flips_allowed: int

    grid: dict[Cell, Tablet] = field(default_factory=dict)
    """Only the cells that hold a tablet."""
    tablet_deck: tuple[Tablet, ...] = ()
    older_fronts: frozenset[Tablet] = frozenset()
    mission_deck: tuple[Mission, ...] = ()
    supply: tuple[Mission, ...] = ()
    won: dict[Seat, tuple[Mission, ...]] = field(default_factory=dict)
    """The characters whose point tablets lie in front of each player. A draft shares it."""
    boxed_tablets: tuple[Tablet, ...] = ()
    boxed_missions: tuple[Mission, ...] = ()
    master: Cell = ""
    master_score: int = 0

    phase: Phase = Phase.GRID
    mover: Seat | None = CHANCE
    active: Seat = 1
    """Whose turn it is. Others move within it, to answer a card or replace a mission."""
    after_take: Phase = Phase.TURN
    """Where the turn goes on once a lost mission has been replaced."""

    card_played: bool = False
    pending: Pending | None = None
    creation_owed: bool = False
    second_creation: bool = False
    marker_spent: bool = False
    goal: Mission = ""
    face_up: tuple[Cell, ...] = ()

    def draft(self) -> "State":
        """A copy to change. Every move makes one, and any shorter way is far slower."""
        return State(
            self.rules, self.seats,
            self.missions.copy(), self.hands.copy(), self.scores.copy(), self.markers.copy(),
            self.spare_markers, self.flips_allowed,
            self.grid.copy(), self.tablet_deck, self.older_fronts, self.mission_deck, self.supply,
            self.won, self.boxed_tablets, self.boxed_missions, self.master, self.master_score,
            self.phase, self.mover, self.active, self.after_take,
            self.card_played, self.pending, self.creation_owed, self.second_creation,
            self.marker_spent, self.goal, self.face_up,
        )  # fmt: skip

    def wait_for(self, phase: Phase, mover: Seat | None) -> None:
        """Say what kind of move is due next, and from whom."""
        self.phase, self.mover = phase, mover

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """The other seats, clockwise from this one."""
        return (*self.seats[seat:], *self.seats[: seat - 1])

    def occupied(self) -> list[Cell]:
        """The cells that hold a tablet, in reading order."""
        return [cell for cell in CELLS if cell in self.grid]

    def gaps(self) -> tuple[Cell, ...]:
        """The cells that hold none."""
        if len(self.grid) == len(CELLS):
            return ()
        return tuple([cell for cell in CELLS if cell not in self.grid])

    def holder(self, mission: Mission) -> Seat | None:
        """The seat that has a mission, if any has."""
        return holder_of(mission, self.missions)


def start(setup: Setup[Rules]) -> State:
    """The bare table, before the first shuffle."""
    return State(
        rules=setup.rules,
        seats=setup.seats,
        missions=dict.fromkeys(setup.seats, ()),
        hands=dict.fromkeys(setup.seats, ()),
        scores=dict.fromkeys(setup.seats, 0),
        markers=dict.fromkeys(setup.seats, 0),
        won=dict.fromkeys(setup.seats, ()),
        spare_markers=setup.rules.markers,
        flips_allowed=setup.rules.flips_of(1),
    )
