"""Spending markers on a boost or an exchange, and claiming one."""

from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.bots.master import Steering
from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import Mission

_SPARE_MARKER = 0.04
_SAVED_MARKER = 0.2
_LOOK = 0.06
"""The worth of seeing one more tablet."""
_ONLY_LOOK = 0.4
"""The share of a look at the Master's way that a boost earns when the pair takes other flips."""
_EXTRA_LOOK = 0.3
"""And the share when other flips are free to look as well."""
_CAN_WAIT = 0.3
"""An exchange is worth this much less while there is a mission to create without it."""
_LONG_SHOT = 0.1
"""And this much less in any case, unless it is needed: the supply may yet improve."""
_CLEARLY_BETTER = 0.1

EXTRA_FLIP = Message("An extra flip helps you find a pair.")


def boost(position: Position, steering: Steering) -> Verdict:
    """Weigh an extra flip against its markers."""
    odds, flips = position.best_odds(), position.rules.boosted_flips_of(position.seat)
    pairing = position.best_odds(flips) - odds
    if odds < SURE:
        pairing += _LOOK
    scouting = max(map(steering.scouting, position.view.ages))
    scouting *= _EXTRA_LOOK if odds < SURE else _ONLY_LOOK
    useful = flips > position.flips and not _is_saving_up(position)
    gain = (pairing + scouting if useful else 0) - _price(position, "boost")
    if scouting > pairing:
        return Verdict(gain, Message("An extra flip lets you scout the Master's way."))
    return Verdict(gain, EXTRA_FLIP)


def exchange(position: Position, mine: Mission, theirs: Mission) -> Verdict:
    """Weigh swapping a mission with the supply against its markers."""
    gain = position.change(position.seat, theirs, mine)
    if not _needs_exchange(position):
        gain -= _price(position, "exchange")
        gain -= _CAN_WAIT if position.best_odds() >= SURE else _LONG_SHOT
    return Verdict(gain, reason_to_exchange(position, theirs))


def reason_to_exchange(position: Position, theirs: Mission) -> Message:
    """Why a mission in the supply is worth having."""
    if position.is_ready(theirs):
        return Message("You should be able to make the new mission.")
    return Message("The new mission is more promising than the old.")


def claim(position: Position, victim: Seat) -> Verdict:
    """Weigh whom to claim a marker from: the leader."""
    return Verdict(
        position.progress(victim), Message("Nobody you may claim from is further ahead.")
    )


def _needs_exchange(position: Position) -> bool:
    """Is the supply clearly better than its missions? Never swapping could stall a game."""
    held = max(map(position.worth, position.missions), default=0)
    return any(position.worth(m) > held + _CLEARLY_BETTER for m in position.view.supply)


def _is_saving_up(position: Position) -> bool:
    return position.markers < position.rules.costs["exchange"] and _needs_exchange(position)


def _price(position: Position, action: str) -> float:
    """What the action's markers are worth."""
    cost = position.rules.costs[action]
    # A creation that fails brings in the last marker that an exchange needs.
    savings = position.rules.costs["exchange"] - 1 if position.level.thrifty else 0
    spare = max(0, min(cost, position.markers - savings))
    return spare * _SPARE_MARKER + (cost - spare) * _SAVED_MARKER
