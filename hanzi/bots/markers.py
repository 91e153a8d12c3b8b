"""Spending markers on a boost or an exchange, and claiming one."""

from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import NUMBERS, Mission

_LOOK = 0.06
"""The worth of seeing one more tablet."""
_SPARE, _SAVED = 0.04, 0.15


def price(position: Position, action: str) -> float:
    """What the action's markers are worth. A planner holds on to enough for an exchange."""
    cost = NUMBERS.costs[action]
    saved = NUMBERS.costs["exchange"] - 1 if position.level.plans else 0
    spare = max(0, min(cost, position.markers - saved))
    return spare * _SPARE + (cost - spare) * _SAVED


def boost(position: Position) -> Verdict:
    odds = position.best_odds()
    gain = position.best_odds(NUMBERS.boosted_flips) - odds
    if odds < SURE:
        gain += _LOOK * (NUMBERS.boosted_flips - NUMBERS.flips)
    return Verdict(gain - price(position, "boost"), "an extra flip helps you find a pair")


def exchange(position: Position, mine: Mission, theirs: Mission) -> Verdict:
    gain = position.change(position.seat, theirs, mine) - price(position, "exchange")
    if position.best_odds() >= SURE:
        gain -= 0.3
    if position.is_ready(theirs):
        return Verdict(gain, "you should be able to make the new mission at once")
    return Verdict(gain - 0.1, "the new mission is more promising than the old")


def claim(position: Position, victim: str) -> Verdict:
    return Verdict(
        position.view.scores[int(victim)], "of those you may claim from, nobody has more points"
    )
