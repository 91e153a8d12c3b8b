"""What a move gives away. Everybody sees a flipped tablet, and a rival can use it first."""

from functools import cache, cached_property
from itertools import chain

from core.rules.moves import Seat
from hanzi.bots.position import SURE, Position
from hanzi.rules.cards import Ability, Mission, character_of
from hanzi.rules.grid import Cell

_MOVES_FIRST = 1.8
"""How much more a find is worth to whoever moves next."""
_FIRST_OF_A_PAIR = 0.2
"""Finding a mission's first tablet, beside finding its second."""
_NEW_IN_THE_SUPPLY = 0.6
"""A first tablet for a mission in the supply makes an exchange worth having."""
_RELUCTANCE = 0.3
"""What a find must gain, as a rival may do the looking instead."""
_IMPATIENCE = 0.14
"""What each turn of a lull adds to any find, so that two who wait don't wait for long."""


class Disclosure:
    """Weighs what the others would learn, for one decision."""

    def __init__(self, position: Position) -> None:
        self._position, self._view = position, position.view
        self.look = cache(self._look)

    def _look(self, cell: Cell) -> float:
        """What it gains on its rivals when everybody sees a new tablet."""
        places = self._position.belief.places
        return sum([places(mission)[cell] * gain for mission, gain in self._finds.items()])

    def reminder(self, cell: Cell) -> float:
        """What it risks by showing a tablet again, to a rival who may have forgotten it."""
        mission = character_of(self._position.belief.known[cell])
        is_wanted = mission in self._finds and mission not in self._position.missions
        return self._position.worth(mission) if is_wanted else 0

    @cached_property
    def holds_back(self) -> bool:
        """Should its pair wait? A success uncovers a mission, which may be a gift to the rival.

        With more rivals, a turn costs more than a gift to one of them.
        """
        position, view = self._position, self._view
        rival, *others = position.rivals
        pairs = position.pairs_of(position.seat)
        if others or view.creation_owed or not 0 < len(pairs) < len(position.missions):
            return False
        cards = position.memory.cards_of(rival) if view.hand_sizes[rival] else []
        is_at_risk = Ability.SWAP_MISSION in map(position.rules.ability_of, cards)
        if is_at_risk or position.would_win(position.seat, *pairs):
            return False
        return (
            view.next_mission is not None
            and position.is_ready(view.next_mission, rival)
            and not any(map(position.is_ready, view.supply))
            and not self._turns_from_the_supply(rival)
        )

    @cached_property
    def _finds(self) -> dict[Mission, float]:
        """For each mission on the table, the gain if one more of its tablets turns up."""
        on_the_table = chain(*self._view.missions.values(), self._view.supply)
        return {mission: self._find(mission) for mission in on_the_table}

    def _find(self, mission: Mission) -> float:
        position, holder = self._position, self._view.holder(mission)
        rivals = len(position.rivals)
        eagerness = _IMPATIENCE * position.memory.lull - _RELUCTANCE / rivals
        if max(position.belief.places(mission).values()) >= SURE:  # it would complete the pair
            return eagerness + (self._stake_in(holder) if holder else self._stake_in_the_supply)
        if holder:
            return _FIRST_OF_A_PAIR * (eagerness + self._stake_in(holder))
        return _FIRST_OF_A_PAIR * eagerness + _NEW_IN_THE_SUPPLY / rivals

    def _stake_in(self, seat: Seat) -> float:
        """What one more pair for that seat is to this bot."""
        position = self._position
        if seat == position.seat:
            return position.stake_in(seat) * (_MOVES_FIRST if self._view.creation_owed else 1)
        # A rival who has a pair to create has no turn to spare for another.
        return 0 if position.pairs_of(seat) else _MOVES_FIRST * position.stake_in(seat)

    @cached_property
    def _stake_in_the_supply(self) -> float:
        """What a pair there is to this bot. It goes to whoever can get at the supply soonest."""
        position, seats = self._position, list(self._view.scores)
        first = seats.index(position.seat) + (not self._view.creation_owed)
        taker = min(seats[first:] + seats[:first], key=self._turns_from_the_supply)
        # For the bot itself, the markers that it would pay offset the gain.
        return 0 if taker == position.seat else _MOVES_FIRST * position.stake_in(taker)

    def _turns_from_the_supply(self, seat: Seat) -> int:
        """A success takes a mission for nothing, and each failure earns a marker towards one."""
        position = self._position
        markers = self._view.markers[seat] + (seat == position.seat)  # for this turn's failure
        return 0 if position.pairs_of(seat) else max(0, position.rules.costs["exchange"] - markers)
