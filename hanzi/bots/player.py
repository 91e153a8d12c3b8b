"""A computer player: it has the legal moves weighed, and makes the best."""

from collections.abc import Callable, Sequence
from functools import partial

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Move, Seat
from hanzi.bots import card_play, discreet, markers, missions
from hanzi.bots.belief import Belief
from hanzi.bots.discreet import Disclosure
from hanzi.bots.levels import Level
from hanzi.bots.master import Steering
from hanzi.bots.memory import FrontReader, Memory
from hanzi.bots.position import Position, Verdict
from hanzi.rules import moves
from hanzi.rules.view import View

_OPTIONAL = (("play",), ("boost", "exchange", "send"))
"""A card action, then a marker action, each made only if it gains something."""


class ComputerPlayer:
    """Hànzì's bot at any level. It plays a card, then markers, then creates."""

    def __init__(self, level: Level, seat: Seat, memory: Memory, reader: FrontReader) -> None:
        self._level, self._seat, self._memory, self._reader = level, seat, memory, reader

    def observe(self, effect: Effect) -> None:
        self._memory.observe(effect)
        self._reader.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        belief = Belief(view, self._memory, self._reader)
        position = Position(view, self._seat, self._level, self._memory, belief)
        weigh = partial(_weigh, position, Steering(position), Disclosure(position))
        left = dice.shuffled(legal)  # so that a tie falls either way
        for verbs in _OPTIONAL:
            options = [move for move in left if move.verb in verbs]
            if options and not _can_win_at_once(position):
                best, verdict = _best(options, weigh)
                if verdict.gain > 0:
                    return Advice(best, verdict.reason)
            left = [move for move in left if move.verb not in verbs]
        best, verdict = _best(left, weigh)
        return Advice(best, verdict.reason)


def _can_win_at_once(position: Position) -> bool:
    return any(
        position.would_win(position.seat, mission) and position.odds(mission) == 1
        for mission in position.missions
    )


def _best(options: Sequence[Move], weigh: Callable[[Move], Verdict]) -> tuple[Move, Verdict]:
    return max(((move, weigh(move)) for move in options), key=lambda pair: pair[1].gain)


def _weigh(position: Position, steering: Steering, disclosure: Disclosure, move: Move) -> Verdict:
    match moves.read(move):
        case moves.Flip(cell) if position.is_discreet:
            return discreet.flip(position, steering, disclosure, cell)
        case moves.Create(mission) if position.is_discreet:
            return discreet.create(position, steering, disclosure, mission)
        case moves.Boost() if position.is_discreet:
            return discreet.boost(position, disclosure)
        case moves.Exchange(mine, theirs) if position.is_discreet:
            return discreet.exchange(position, disclosure, mine, theirs)
        case moves.Flip(cell):
            return missions.flip(position, steering, cell)
        case moves.Create(mission):
            return missions.create(position, steering, mission)
        case moves.Pass():
            return missions.pass_creation()
        case moves.Take(mission):
            return missions.take(position, mission)
        case moves.Keep(mission, put_back):
            return missions.keep(position, mission, put_back)
        case moves.Boost():
            return markers.boost(position, steering)
        case moves.Exchange(mine, theirs):
            return markers.exchange(position, mine, theirs)
        case moves.Claim(victim):
            return markers.claim(position, victim)
        case moves.Play() as played:
            return card_play.play(position, played)
        case moves.Allow():
            return card_play.allow(position)
        case moves.Cancel(card):
            return card_play.cancel(position, card)
        case moves.StepMaster(cell):
            return steering.step(cell)
        case moves.Send(cell):
            return steering.send(cell)
    raise ValueError(move)
