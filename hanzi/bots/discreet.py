"""Creating and spending markers against rivals, who can use a flipped tablet first.

These take the place of the judgements in `missions` and `markers`, which count any look a gain.
"""

from functools import cache, cached_property
from itertools import chain

from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.bots import markers, missions
from hanzi.bots.master import Steering
from hanzi.bots.missions import prize
from hanzi.bots.position import SURE, Position, Verdict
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
_AT_ONCE = 0.2
"""What a pair gains by being made in this creation, not in the next."""
_NOTHING_SHOWN = 0.001
"""Just enough to beat a look that is of no use to anybody yet."""
_SOONER = 0.33
"""The share of a look that a boost earns: the look itself could be had for nothing later."""
_SWING = 2.4
"""An exchange counts more than once, since it leaves the worse mission to the rivals."""
_SAVED_MARKER = 0.24
_SPARE_MARKER = 0.12
_NEVER = -1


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


def create(
    position: Position, steering: Steering, disclosure: Disclosure, mission: Mission
) -> Verdict:
    """Weigh looking for a mission, when it may be better to show nothing."""
    gain, reason = missions.create(position, steering, mission)
    if disclosure.holds_back:
        gain = _NEVER if position.is_ready(mission) else gain
        return Verdict(gain, Message("Making your pair now would uncover one for your rival."))
    return Verdict(gain, reason)


def flip(position: Position, steering: Steering, disclosure: Disclosure, cell: Cell) -> Verdict:
    """Weigh flipping a cell: for a pair that it knows, and otherwise by whom a look would help."""
    goal, is_alive = position.view.goal, position.spare_flips() >= 0
    assert goal
    if is_alive and position.odds(goal, position.view.flips_allowed) >= SURE:
        return missions.flip(position, steering, cell)
    if cell in position.belief.known:
        return Verdict(
            _NOTHING_SHOWN / (1 + disclosure.reminder(cell)),
            Message("A tablet seen before tells the others nothing new."),
        )
    gain = disclosure.look(cell)
    if is_alive:
        places = position.belief.places(goal)
        partner = max(chance for other, chance in places.items() if other != cell)
        gain += _AT_ONCE * position.stake_in(position.seat) * places[cell] * partner
    return Verdict(gain, Message("A new tablet is worth the risk of showing it."))


def boost(position: Position, disclosure: Disclosure) -> Verdict:
    """Weigh an extra flip against its markers, and against what it would show."""
    flips = position.rules.boosted_flips_of(position.seat)
    unseen = [cell for cell in position.view.ages if cell not in position.belief.known]
    if flips <= position.flips or not unseen or _is_about_to_score(position, disclosure):
        return Verdict(_NEVER, markers.EXTRA_FLIP)
    gain = position.best_odds(flips) - position.best_odds()
    gain += _SOONER * max(map(disclosure.look, unseen))
    return Verdict(gain - _price(position, "boost"), markers.EXTRA_FLIP)


def exchange(position: Position, disclosure: Disclosure, mine: Mission, theirs: Mission) -> Verdict:
    """Weigh swapping a mission with the supply, where a rival could have had it."""
    reason = markers.reason_to_exchange(position, theirs)
    on_offer = sum(map(position.is_ready, position.view.supply))
    if _is_about_to_score(position, disclosure) and on_offer <= 1:
        return Verdict(_NEVER, reason)  # the success will bring the best of them for nothing
    new, old = (position.worth(mission) * prize(position, mission) for mission in (theirs, mine))
    return Verdict(_SWING * (new - old) - _price(position, "exchange"), reason)


def _is_about_to_score(position: Position, disclosure: Disclosure) -> bool:
    return position.best_odds() >= SURE and not disclosure.holds_back


def _price(position: Position, action: str) -> float:
    """What the action's markers are worth. At a fuller table, savings are soon claimed."""
    cost = position.rules.costs[action]
    spare = max(0, min(cost, position.markers - position.rules.costs["exchange"]))
    return (spare * _SPARE_MARKER + (cost - spare) * _SAVED_MARKER) / len(position.rivals)
