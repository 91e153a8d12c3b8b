"""Creating and spending markers against rivals who remember what they are shown.

These take the place of the judgements in `creation` and `markers`, which count any look a gain.
"""

from core.rules.messages import Message
from hanzi.bots import creation, markers
from hanzi.bots.disclosure import Disclosure
from hanzi.bots.master import Steering
from hanzi.bots.missions import prize
from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import Mission
from hanzi.rules.grid import Cell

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


def create(
    position: Position, steering: Steering, disclosure: Disclosure, mission: Mission
) -> Verdict:
    """Weigh looking for a mission, when it may be better to show nothing."""
    gain, reason = creation.create(position, steering, mission)
    if disclosure.holds_back:
        gain = _NEVER if position.is_ready(mission) else gain
        return Verdict(gain, Message("Making your pair now would uncover one for your rival."))
    return Verdict(gain, reason)


def flip(position: Position, steering: Steering, disclosure: Disclosure, cell: Cell) -> Verdict:
    """Weigh flipping a cell: for a pair that it knows, and otherwise by whom a look would help."""
    goal, is_alive = position.view.goal, position.spare_flips() >= 0
    assert goal
    if is_alive and position.odds(goal, position.view.flips_allowed) >= SURE:
        return creation.flip(position, steering, cell)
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
