"""The review of a player's memory: each match, and each known pair that got away."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Move, Seat, move
from core.rules.remarks import Decision, Grade, Remark
from hanzi.bots.belief import Belief
from hanzi.bots.discreet import Disclosure
from hanzi.bots.levels import LEVELS
from hanzi.bots.memory import FrontReader, Memory
from hanzi.bots.position import Position
from hanzi.rules import effects as fx
from hanzi.rules.cards import Ability, Mission, Tablet, ability_tablet, character_of, point_tablet
from hanzi.rules.grid import CELLS, Cell
from hanzi.rules.moves import Exchange, Play, read
from hanzi.rules.params import Rules
from hanzi.rules.phase import Phase
from hanzi.rules.view import View


class _Moment(NamedTuple):
    """A decision, with the tablets that had been seen and still lay there."""

    decision: Decision[View]
    seen: Mapping[Tablet, fx.TabletFlipped]

    def cells(self, mission: Mission) -> list[Cell]:
        """Where those of a mission lie, in reading order."""
        pair = (point_tablet(mission), ability_tablet(mission))
        return sorted([self.seen[t].cell for t in pair if t in self.seen], key=CELLS.index)

    def is_known(self, mission: Mission) -> bool:
        return point_tablet(mission) in self.seen and ability_tablet(mission) in self.seen

    def sure(self) -> list[Mission]:
        """The seat's missions whose pairs are known, in standard order."""
        view = self.decision.view
        known = [*filter(self.is_known, view.missions[view.active])]
        return sorted(known, key=[*view.rules.characters].index)

    def remark(
        self, grade: Grade, mission: Mission, best: Move, reason: Message, *then: Effect
    ) -> Remark:
        number, seat, played = self.decision.number, self.decision.view.active, self.decision.played
        evidence = (*self.seen.values(), *then)
        return Remark(number, seat, played, best, grade, reason, prize=mission, evidence=evidence)


class _Hard:
    """The `hard` computer, looking over a seat's shoulder. It catches up only when asked."""

    def __init__(self, seat: Seat) -> None:
        self._seat, self._level, dice = seat, LEVELS["hard"], Dice(0, "review")
        self._memory = Memory(self._level, seat, dice)
        self._reader = FrontReader(self._level, {}, dice)
        self.unread: list[Effect] = []

    def holds_back(self, view: View, read_up_to: int) -> bool:
        for effect in self.unread[:read_up_to]:
            self._memory.observe(effect)
        del self.unread[:read_up_to]
        belief = Belief(view._replace(fronts={}), self._memory, self._reader)
        position = Position(view, self._seat, self._level, self._memory, belief)
        return position.is_discreet and Disclosure(position).holds_back


def review(seat: Seat, rules: Rules, events: Iterable[Effect | Decision[View]]) -> Iterator[Remark]:
    """The remarks on one seat, those of each creation once it has ended."""
    seen: dict[Tablet, fx.TabletFlipped] = {}
    hard, before_the_creation = _Hard(seat), 0
    turn: list[_Moment] = []
    flip: Decision[View] | None = None
    for event in events:
        if isinstance(event, Decision):
            flip = event if event.view.phase is Phase.FLIP else None
            if event.view.phase is Phase.TURN:
                turn.append(_Moment(event, dict(seen)))
                before_the_creation = len(hard.unread)
            continue
        hard.unread.append(event)
        match event:
            case fx.TabletFlipped(flipper, _, tablet):
                is_new, seen[tablet] = tablet not in seen, event
                if flip and flipper == seat and is_new:
                    yield from _gift(_Moment(flip, seen), character_of(tablet))
            case fx.MasterTook(tablet=tablet):
                seen.pop(tablet, None)
            case fx.Passed() if turn:
                yield from _missed(turn)
                turn = []
            case fx.CreationEnded(mission=mission, won=True):
                if turn:
                    yield _match(turn[-1], event)
                    yield from _second_pair(turn[-1], mission)
                del seen[point_tablet(mission)], seen[ability_tablet(mission)]
                turn = []
            case fx.CreationEnded() if turn:
                if turn[-1].sure():
                    held_back = hard.holds_back(turn[-1].decision.view, before_the_creation)
                    yield _slip(turn[-1], event, Grade.HELD_BACK if held_back else Grade.SLIP)
                else:
                    yield from _missed(turn, event)
                turn = []


def _both_seen(moment: _Moment, mission: Mission) -> Message:
    first, second = moment.cells(mission)
    return Message(
        "You had seen both {mission}, at {first} and {second}.",
        mission=mission,
        first=first,
        second=second,
    )


def _match(moment: _Moment, ended: fx.CreationEnded) -> Remark:
    mission, seen = ended.mission, moment.cells(ended.mission)
    found = [cell for cell, t in ended.flips if character_of(t) == mission and cell not in seen]
    first, second = *seen, *sorted(found, key=CELLS.index)
    if not found:
        grade, reason = Grade.RECALLED, _both_seen(moment, mission)
    elif seen:
        grade = Grade.HALF_RECALLED
        reason = Message(
            "You had seen one {mission}, at {first}, and found the other at {second}.",
            mission=mission,
            first=first,
            second=second,
        )
    else:
        grade = Grade.READ if moment.decision.view.rules.ancient_fronts else Grade.LUCKY
        reason = Message(
            "Neither {mission} had been seen, and you found both, at {first} and {second}.",
            mission=mission,
            first=first,
            second=second,
        )
    return moment.remark(grade, mission, moment.decision.played, reason, ended)


def _slip(moment: _Moment, ended: fx.CreationEnded, grade: Grade) -> Remark:
    sure = moment.sure()
    mission = ended.mission if ended.mission in sure else sure[0]
    reason = _both_seen(moment, mission)
    return moment.remark(grade, mission, move("create", mission), reason, ended)


def _gift(moment: _Moment, mission: Mission) -> Iterator[Remark]:
    """A flip that was the first sight of the second tablet of a rival's mission."""
    view = moment.decision.view
    if moment.is_known(mission) and view.holder(mission) not in (None, view.active):
        first, second = moment.cells(mission)
        reason = Message(
            "Now both {mission} had been seen, at {first} and {second}.",
            mission=mission,
            first=first,
            second=second,
        )
        yield moment.remark(Grade.GIFT, mission, moment.decision.played, reason)


def _missed(turn: Sequence[_Moment], *then: Effect) -> Iterator[Remark]:
    """The first move that would have brought a known pair to a creation that won nothing."""
    for moment in turn:
        decision = moment.decision
        brought = {one: _brought_by(one, decision.view) for one in decision.legal}
        ways = {one: got for one, got in brought.items() if got and moment.is_known(got)}
        if ways and decision.played not in ways and not moment.sure():
            best, mission = next(iter(ways.items()))
            yield moment.remark(Grade.MISSED, mission, best, _both_seen(moment, mission), *then)
            return


def _brought_by(option: Move, view: View) -> Mission | None:
    """The mission that a move is sure to bring, unless it is cancelled."""
    match read(option):
        case Exchange(theirs=theirs):
            return theirs
        case Play(card) if view.rules.ability_of(card) is Ability.DRAW_MISSIONS:
            return view.next_mission
        case Play() as play:
            return view.aim_of(play)
    return None


def _second_pair(moment: _Moment, won: Mission) -> Iterator[Remark]:
    """A known pair that a card for creating twice would have won in the same turn."""
    view, rules = moment.decision.view, moment.decision.view.rules
    others = [m for m in moment.sure() if m != won and view.master not in moment.cells(m)]
    score = view.scores[view.active] + rules.points_of(point_tablet(won))
    if not others or rules.is_winning_score(view.active, score):
        return
    for option in moment.decision.legal:
        played = read(option)
        if isinstance(played, Play) and rules.ability_of(played.card) is Ability.CREATE_TWICE:
            yield moment.remark(Grade.MISSED, others[0], option, _both_seen(moment, others[0]))
            return
