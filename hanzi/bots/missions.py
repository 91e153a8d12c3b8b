"""Choosing new missions."""

from hanzi.bots.card_play import card_worth
from hanzi.bots.position import MISSION_POINTS, Position, Verdict
from hanzi.rules.cards import CHARACTERS, Mission

FINDABLE = "you should be able to find both its tablets"

_CARD_TO_COME = 0.3
_LEFT_ON_TOP = 0.1
"""The mission put back on top is only on its way to the supply."""


def prize(mission: Mission) -> float:
    """Its points, and a little for its ability card."""
    return CHARACTERS[mission].points / MISSION_POINTS + _CARD_TO_COME * card_worth(mission)


def take(position: Position, mission: Mission) -> Verdict:
    worth = position.worth(mission)
    if not worth:
        return Verdict(0, "none of these missions can be won any more")
    reason = FINDABLE if position.is_ready(mission) else "it is the most promising on offer"
    return Verdict(worth * prize(mission), reason)


def keep(position: Position, kept: Mission, *put_back: Mission) -> Verdict:
    gain, reason = take(position, kept)
    on_top = _LEFT_ON_TOP * position.worth(put_back[0]) if put_back else 0
    # A rival would reach the supply first, so a good mission is better buried.
    return Verdict(gain - on_top if position.rivals else gain + on_top, reason)
