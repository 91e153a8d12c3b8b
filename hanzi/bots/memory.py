"""What a bot remembers of the tablets it has seen, and makes of the ancient fronts."""

from collections.abc import Mapping
from typing import NamedTuple

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Seat
from hanzi.bots.levels import Level
from hanzi.rules import effects as fx
from hanzi.rules.cards import Card, Mission, Tablet, ability_tablet, character_of, point_tablet
from hanzi.rules.grid import BESIDE, Cell
from hanzi.rules.view import Front, View

# How many times longer a tablet stays in mind while its mission is in front of the bot.
_OWN_MISSION = 5
_SUPPLY_MISSION = 1.5

_TURNS_A_TABLET = 2
"""How many turns of a lull each new tablet makes up for."""
_BAFFLING = 0.5
"""The share of its mistakes in which a drawing looks like nothing at all."""
_DOUBT = 0.2
"""How often any bot thinks it errs. The weaker levels err far more, and so are fooled."""
_NEVER_SAY_NEVER = 0.005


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


class FrontReader:
    """One bot's reading of the ancient fronts.

    Its mistakes are settled before the game, and it keeps each until a flip puts it right.
    """

    def __init__(self, level: Level, look_alikes: Mapping[Mission, str], dice: Dice) -> None:
        self._level, self._look_alikes, self._dice = level, look_alikes, dice
        self._mistakes = {
            front: self._mistake_for(character)
            for character in look_alikes
            for front in _fronts_of(character)
            if dice.fraction() < level.misreads
        }

    def _mistake_for(self, character: Mission) -> Mission | None:
        look_alikes = self._look_alikes[character]
        if not look_alikes or self._dice.fraction() < _BAFFLING:
            return None
        return self._dice.pick(look_alikes)

    def observe(self, effect: Effect) -> None:
        """Learn from a flip, perhaps, what that character's drawings look like."""
        if isinstance(effect, fx.TabletFlipped):
            for front in _fronts_of(character_of(effect.tablet)):
                if self._dice.fraction() < self._level.learns:
                    self._mistakes.pop(front, None)

    def read(self, front: Front) -> Mission | None:
        """What it takes the drawing for, if anything."""
        return self._mistakes.get(front, front.character)

    def likelihood(self, reading: Mission | None, character: Mission) -> float:
        """How often it supposes that it would read this character so."""
        look_alikes = self._look_alikes[character]
        if reading is None:
            return 1
        if reading == character:
            return 1 - _DOUBT
        if reading in look_alikes:
            return _DOUBT * (1 - _BAFFLING) / len(look_alikes)
        return _NEVER_SAY_NEVER


def _fronts_of(character: Mission) -> tuple[Front, Front]:
    return Front(character, older=True), Front(character, older=False)
