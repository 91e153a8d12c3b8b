"""What a bot remembers of the tablets it has seen, and how that fades."""

from typing import NamedTuple

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Seat
from hanzi.bots.levels import Level
from hanzi.rules import effects as fx
from hanzi.rules.cards import Card, Mission, Tablet, ability_tablet, character_of, point_tablet
from hanzi.rules.grid import BESIDE, Cell
from hanzi.rules.view import View

# How many times longer a tablet stays in mind while its mission is in front of the bot.
_OWN_MISSION = 5
_SUPPLY_MISSION = 1.5

_TURNS_A_TABLET = 2
"""How many turns of a lull each new tablet makes up for."""


class Sighting(NamedTuple):
    """Where and when a tablet was seen, and for how many flips it will be remembered."""

    cell: Cell
    flip: int
    """Which flip of the game it was."""
    span: float


class Memory:
    """What one bot has seen of the tablets and of the cards in other hands."""

    def __init__(self, level: Level, seat: Seat, dice: Dice) -> None:
        self._level, self._seat, self._dice = level, seat, dice
        self._flips = 0
        self._sightings: dict[Tablet, Sighting] = {}
        self.gone: set[Tablet] = set()
        """The tablets that have been won, or taken by the Master."""
        self._holders: dict[Card, tuple[Seat, ...]] = {}
        self.lull = 0
        """By how many turns the table has fallen behind in showing new tablets."""

    def observe(self, effect: Effect) -> None:
        """Take note of something that its seat has seen happen."""
        match effect:
            case fx.TurnBegan():
                self.lull += 1
            case fx.TabletFlipped(cell=cell, tablet=tablet):
                self._see(cell, tablet)
            case fx.MasterTook(cell, tablet):
                self._see_leave(cell, tablet)
            case fx.CreationEnded(seat, mission, flips, won=True):
                self._holders[mission] = (seat,)
                for cell, tablet in flips:
                    if character_of(tablet) == mission:
                        self._see_leave(cell, tablet)
            case fx.CardPlayed(card=card) | fx.CancelPlayed(card=card):
                self._holders.pop(card, None)
            case fx.CardStolen(thief, victim, None):
                for card in self.cards_of(victim):
                    self._holders[card] += (thief,)
            case fx.CardStolen(thief, _, str(card)):
                self._holders[card] = (thief,)

    def recall(self, view: View) -> dict[Cell, Tablet]:
        """Where it thinks tablets lie. The oldest and least useful have faded first."""
        cues = dict.fromkeys(view.supply, _SUPPLY_MISSION)
        cues.update(dict.fromkeys(view.missions[self._seat], _OWN_MISSION))
        return {
            seen.cell: tablet
            for tablet, seen in self._sightings.items()
            if self._flips - seen.flip < seen.span * cues.get(character_of(tablet), 1)
        }

    def cards_of(self, seat: Seat) -> list[Card]:
        """Each card that the seat may hold. Cards are won in the open, but stolen in secret."""
        return [card for card, holders in self._holders.items() if seat in holders]

    def is_lost(self, mission: Mission) -> bool:
        """Has one of the mission's tablets left the grid for good?"""
        return point_tablet(mission) in self.gone or ability_tablet(mission) in self.gone

    def _see(self, cell: Cell, tablet: Tablet) -> None:
        self._flips += 1
        if tablet not in self._sightings:
            self.lull = max(0, self.lull - _TURNS_A_TABLET)
        self._clear(cell)
        if self._dice.fraction() < self._level.slips:
            cell = self._dice.pick(BESIDE[cell])
            self._clear(cell)
        span = self._level.span * (0.5 + self._dice.fraction())
        self._sightings[tablet] = Sighting(cell, self._flips, span)

    def _see_leave(self, cell: Cell, tablet: Tablet) -> None:
        self._clear(cell)
        self._sightings.pop(tablet, None)
        self.gone.add(tablet)

    def _clear(self, cell: Cell) -> None:
        self._sightings = {t: seen for t, seen in self._sightings.items() if seen.cell != cell}
