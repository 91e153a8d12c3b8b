"""Choosing new missions."""

from hanzi.bots.position import Position, Verdict
from hanzi.rules.cards import Mission

_LEFT_ON_TOP = 0.1
"""The mission put back on top is only on its way to the supply."""


def take(position: Position, mission: Mission) -> Verdict:
    return Verdict(position.worth(mission), _why(position, mission))


def keep(position: Position, kept: Mission, *put_back: Mission) -> Verdict:
    # Whoever comes next has first pick of the supply, so a good mission is better buried.
    on_top = position.worth(put_back[0]) if put_back else 0
    sign = -1 if position.rivals else 1
    return Verdict(position.worth(kept) + sign * _LEFT_ON_TOP * on_top, _why(position, kept))


def _why(position: Position, mission: Mission) -> str:
    if position.is_ready(mission):
        return "you should be able to find both its tablets"
    if position.worth(mission):
        return "it is the most promising of these missions"
    return "none of these missions can be won any more"
