"""Steering Master Cang Jie: off the points while the tablet deck lasts, then into a trap."""

from functools import cache, cached_property, partial

from core.rules.messages import Message
from hanzi.bots.position import Position, Verdict
from hanzi.bots.trap import Trap, best_trap
from hanzi.rules.cards import Mission, Tablet, character_of
from hanzi.rules.grid import BESIDE, Cell, tablets_beside

# Either tablet takes its mission with it. That counts for this share of the mission's worth.
_OWN_MISSION = 0.45
_RIVAL_MISSION = 0.35
_SUPPLY_MISSION = 0.3
_MISSION_TO_COME = 0.15
_DISTANT_MISSION = 0.05

_NEXT_STEP = 0.6
"""The step after this one counts for less, since a `send` may avoid it."""
_SEEN_IN_TIME = 0.7
"""The chance that somebody looks at a cell before he has to step there."""
_SEND = 0.4
"""What a marker and the turn's marker action are worth."""
_DECISIVE = 10

# What a look is worth: beside him, a step further on, and near the end.
_LOOK_BESIDE = 0.9
_LOOK_FURTHER = 0.2
_LOOK_ON_ROUTE = 0.3
_LOOK_IN_NOOK = 0.08
_NOOK_EXITS = 2

_ENDGAME = 1
"""No trap is planned while the deck has more tablets than this to fill the gaps."""
_WORTH_A_TRY = 0.03
_HOPELESS = -3
"""This many missions behind him, it ends the game rather than draw it out."""

_LEAST_HARM = Message("The Master should do least harm there.")


class Steering:
    """Weighs where the Master should go, for one decision."""

    def __init__(self, position: Position) -> None:
        self._position, self._view = position, position.view
        self.scouting = cache(self._scouting)
        self._harm = cache(self._harm_in_cell)
        self._loss = cache(self._loss_of_tablet)
        self._exits = cache(partial(tablets_beside, occupied=self._view.ages))

    def step(self, cell: Cell) -> Verdict:
        """Weigh stepping him to a cell beside him."""
        if self._trap and self._trap.creations[0].master == cell:
            return _towards(self._trap)
        return Verdict(-self._outlook(cell), _LEAST_HARM)

    def send(self, cell: Cell) -> Verdict:
        """Weigh paying to send him to a cell."""
        if self._trap:
            on_route = self._trap.creations[0].master == cell
            return _towards(self._trap) if on_route else Verdict(-_DECISIVE, _LEAST_HARM)
        return Verdict(self._outlook_where_he_is - self._outlook(cell) - _SEND, _LEAST_HARM)

    def counts_on(self, mission: Mission) -> bool:
        """Is creating this mission the next move of a trap?"""
        return self._trap is not None and self._trap.creations[0].mission == mission

    def _scouting(self, cell: Cell) -> float:
        """What a look at the cell is worth for steering him."""
        master, known = self._view.master, self._position.belief.known
        if not master or not self._position.level.scouts or cell in known or cell == master:
            return 0
        if self._trap:
            if any(cell == creation.master for creation in self._trap.creations):
                return _LOOK_ON_ROUTE
            ways_out = min(len(self._exits(near)) for near in (cell, *self._exits(cell)))
            return _LOOK_IN_NOOK if ways_out <= _NOOK_EXITS else 0
        safest = min((c for c in self._exits(master) if c in known), key=self._harm, default=None)
        harm = self._harm(safest) if safest else 1
        if cell in BESIDE[master]:
            return _LOOK_BESIDE * harm
        return _LOOK_FURTHER * max(0, 1 - harm) if safest and cell in BESIDE[safest] else 0

    @cached_property
    def _trap(self) -> Trap | None:
        """The way to end the game, once that is what the bot wants."""
        if not self._view.rules.showdown or self._view.tablets_left > _ENDGAME:
            return None
        trap = best_trap(self._position)
        return trap if trap and (trap.promise > _WORTH_A_TRY or trap.lead < _HOPELESS) else None

    @cached_property
    def _outlook_where_he_is(self) -> float:
        assert self._view.master
        return self._outlook(self._view.master)

    def _outlook(self, cell: Cell) -> float:
        """The harm of his standing there, and of the step that would follow."""
        if not self._exits(cell) and not self._view.tablets_left:
            return _DECISIVE  # a trap that it has not chosen
        if not self._position.level.scouts:
            return self._harm(cell)
        return self._harm(cell) + _NEXT_STEP * self._harm_of_leaving(cell)

    def _harm_of_leaving(self, cell: Cell) -> float:
        exits = self._exits(cell)
        least = min(map(self._harm, exits), default=1)
        # Each unseen way out is one more chance that a look will find a harmless one.
        for way in exits:
            if way not in self._position.belief.known:
                least *= 1 - _SEEN_IN_TIME * max(0, 1 - self._harm(way))
        return least

    def _harm_in_cell(self, cell: Cell) -> float:
        chances = self._position.belief.chances.get(cell, {})
        return sum([chance * self._loss(tablet) for tablet, chance in chances.items()])

    def _loss_of_tablet(self, tablet: Tablet) -> float:
        mission = character_of(tablet)
        spoiled = self._need_of(mission) * self._position.worth(mission)
        return self._view.rules.points_of(tablet) / self._position.mission_points + spoiled

    def _need_of(self, mission: Mission) -> float:
        if holder := self._view.holder(mission):
            return _OWN_MISSION if holder == self._position.seat else _RIVAL_MISSION
        if mission in self._view.supply or mission == self._view.next_mission:
            return _SUPPLY_MISSION
        return _MISSION_TO_COME if self._view.rules.age_of(mission) == 1 else _DISTANT_MISSION


def _towards(trap: Trap) -> Verdict:
    if trap.promise > _WORTH_A_TRY:
        return Verdict(_DECISIVE, Message("It leads the Master towards a trap."))
    return Verdict(_DECISIVE, Message("The Master is too far ahead, so head for the end."))
