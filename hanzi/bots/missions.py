"""Choosing new missions."""

from collections.abc import Sequence

from core.rules.messages import Message
from hanzi.bots.card_play import card_worth
from hanzi.bots.position import Position, Verdict
from hanzi.rules.cards import Mission

FINDABLE = Message("You should be able to find both its tablets.")

_CARD_TO_COME = 0.3
_LEFT_ON_TOP = 0.1
"""The mission put back on top is only on its way to the supply."""


def prize(position: Position, mission: Mission) -> float:
    """What a mission wins: its points, and a little for its ability card."""
    points = position.rules.characters[mission].points / position.mission_points
    return points + _CARD_TO_COME * card_worth(position.rules, mission)


def take(position: Position, mission: Mission) -> Verdict:
    """Weigh a new mission: how likely it is to be won, times its prize."""
    worth = position.worth(mission)
    if not worth:
        return Verdict(0, Message("None of these missions can be won any more."))
    reason = (
        FINDABLE if position.is_ready(mission) else Message("It is the most promising on offer.")
    )
    return Verdict(worth * prize(position, mission), reason)


def keep(position: Position, kept: Mission, put_back: Sequence[Mission]) -> Verdict:
    """Weigh keeping one drawn mission, and the order in which the others go back."""
    gain, reason = take(position, kept)
    on_top = _LEFT_ON_TOP * position.worth(put_back[0]) if put_back else 0
    # A rival would reach the supply first, so a good mission is better buried.
    return Verdict(gain - on_top if position.rivals else gain + on_top, reason)
