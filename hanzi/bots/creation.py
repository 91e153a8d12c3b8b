"""Which mission to create, and which tablets to flip for it."""

from core.rules.messages import Message
from hanzi.bots.master import Steering
from hanzi.bots.missions import FINDABLE, prize
from hanzi.bots.position import SURE, Position, Verdict
from hanzi.rules.cards import Mission
from hanzi.rules.grid import Cell

_ANYTHING_NEW = 0.01
_USEFUL_NEWS = 0.3
"""Finding a tablet for a later mission, beside finding one for the mission in hand."""
_FIRST = 10
"""Outweighs everything else."""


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
