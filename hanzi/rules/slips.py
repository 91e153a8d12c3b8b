"""The review of a player's memory: the pairs that had been shown, and what became of them."""

from collections.abc import Iterable, Iterator, Mapping

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Seat, move
from core.rules.remarks import Decision, Grade, Remark
from hanzi.rules import effects as fx
from hanzi.rules.cards import Mission, Tablet, ability_tablet, point_tablet
from hanzi.rules.grid import CELLS
from hanzi.rules.moves import Create, read
from hanzi.rules.params import Rules
from hanzi.rules.view import View

_Sightings = Mapping[Tablet, fx.TabletFlipped]


def review(seat: Seat, rules: Rules, events: Iterable[Effect | Decision[View]]) -> Iterator[Remark]:
    """A remark for each sure creation that the seat made, and for each that it missed."""
    seen: dict[Tablet, fx.TabletFlipped] = {}
    creation: tuple[Decision[View], _Sightings] | None = None
    for event in events:
        match event:
            case Decision() if isinstance(read(event.played), Create):
                creation = event, dict(seen)
            case fx.TabletFlipped(tablet=tablet):
                seen[tablet] = event
            case fx.MasterTook(tablet=tablet):
                seen.pop(tablet, None)
            case fx.CreationEnded(mission=mission):
                if creation and (remark := _remark(seat, *creation, event)):
                    yield remark
                creation = None
                if event.won:
                    del seen[point_tablet(mission)], seen[ability_tablet(mission)]


def _remark(
    seat: Seat, decision: Decision[View], seen: _Sightings, ended: fx.CreationEnded
) -> Remark | None:
    held = decision.view.missions[seat]
    sure = [m for m in decision.view.rules.characters if m in held and _cells(m, seen)]
    if not sure or (ended.won and ended.mission not in sure):
        return None
    mission = ended.mission if ended.mission in sure else sure[0]
    first, second = _cells(mission, seen)
    return Remark(
        decision.number,
        seat,
        played=decision.played,
        best=move("create", mission),
        grade=Grade.RECALLED if ended.won else Grade.SLIP,
        reason=Message(
            "You had seen both {mission}, at {first} and {second}.",
            mission=mission,
            first=first,
            second=second,
        ),
        evidence=(*seen.values(), ended),
    )


def _cells(mission: Mission, seen: _Sightings) -> list[str]:
    """Where its two tablets lie, in reading order; nothing unless both have been seen."""
    pair = (point_tablet(mission), ability_tablet(mission))
    if not all(tablet in seen for tablet in pair):
        return []
    return sorted((seen[tablet].cell for tablet in pair), key=CELLS.index)
