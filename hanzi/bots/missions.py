"""Which missions to take and to create, and which tablets to flip for them."""

from collections.abc import Sequence

from core.rules.messages import Message
from hanzi.bots.card_play import card_worth
from hanzi.bots.master import Steering
from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import Mission
from hanzi.rules.grid import Cell

FINDABLE = Message("You should be able to find both its tablets.")

_CARD_TO_COME = 0.3
_LEFT_ON_TOP = 0.1
"""The mission put back on top is only on its way to the supply."""
_ANYTHING_NEW = 0.01
_USEFUL_NEWS = 0.3
"""Finding a tablet for a later mission, beside finding one for the mission in hand."""
_FIRST = 10
"""Outweighs everything else."""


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


def create(position: Position, steering: Steering, mission: Mission) -> Verdict:
    """Weigh looking for a mission: the chance of finding its pair, times the prize."""
    odds = position.odds(mission, position.view.flips_allowed)
    gain = odds * prize(position, mission)
    if odds < SURE:
        reason = (
            Message("It is your best chance of a pair.")
            if odds
            else Message("It at least lets you look around.")
        )
        return Verdict(gain, reason)
    if position.would_win(position.seat, mission):
        return Verdict(gain * _FIRST, Message("It should win you the game."))
    return Verdict(gain * (_FIRST if steering.counts_on(mission) else 1), FINDABLE)


def pass_creation() -> Verdict:
    """Weigh passing, which is always the last resort."""
    # Even a creation that fails shows tablets and earns a marker.
    return Verdict(-1, Message("There is nothing you can create."))


def flip(position: Position, steering: Steering, cell: Cell) -> Verdict:
    """Weigh flipping a cell: for the pair while that is in reach, and otherwise to learn."""
    view = position.view
    assert view.goal
    spare_flips = position.spare_flips()
    if spare_flips < 0 or position.memory.is_lost(view.goal):
        return Verdict(
            _news(position, steering, cell), Message("The pair is out of reach, so look around.")
        )
    places = position.belief.places(view.goal)
    found = [other for other in places if places[other] >= SURE and other not in view.face_up]
    if len(found) < position.tablets_missing():
        # A tablet already found can wait: if the search fails, that flip is free for another look.
        gain = -1 if cell in found else places[cell] + _news(position, steering, cell)
        return Verdict(gain, Message("It is the most useful tablet to try."))
    # The pair ends the creation, so a spare flip comes before it or not at all.
    seen = all(other in position.belief.known for other in found)
    if spare_flips and seen and steering.scouting(cell):
        return Verdict(
            _FIRST + steering.scouting(cell), Message("A spare flip scouts the Master's way.")
        )
    return Verdict(places[cell], Message("It is your best chance of the pair."))


def _news(position: Position, steering: Steering, cell: Cell) -> float:
    """The worth of a look: most where it may complete a mission, or the Master may go."""
    if cell in position.belief.known:
        return 0
    wanted = (*position.missions, *position.view.supply)
    use = sum([position.belief.places(m)[cell] * position.worth(m) for m in wanted])
    return _ANYTHING_NEW + _USEFUL_NEWS * use + steering.scouting(cell)
