"""A computer player: it has the legal moves weighed, and makes the best."""

from collections.abc import Callable, Sequence
from functools import partial

from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.moves import Effect, Move, Seat
from hanzi.bots import card_play, creation, markers, missions
from hanzi.bots.belief import Belief
from hanzi.bots.levels import Level
from hanzi.bots.master import Steering
from hanzi.bots.memory import Memory
from hanzi.bots.position import Position, Verdict
from hanzi.bots.reading import Reader
from hanzi.rules.view import View

Judges = dict[str, Callable[..., Verdict]]
"""For each verb, what weighs a move from its arguments."""

_OPTIONAL = (("play",), ("boost", "exchange", "send"))
"""A card action, then a marker action, each made only if it gains something."""


class ComputerPlayer:
    def __init__(self, level: Level, seat: Seat, dice: Dice) -> None:
        self._level, self._seat = level, seat
        self._memory, self._reader = Memory(level, seat, dice), Reader(level, dice)

    def observe(self, effect: Effect) -> None:
        self._memory.observe(effect)
        self._reader.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        belief = Belief(view, self._memory, self._reader)
        position = Position(view, self._seat, self._level, self._memory, belief)
        judges = _judges(position)
        moves = dice.shuffled(legal)  # so that a tie falls either way
        for verbs in _OPTIONAL:
            options = [move for move in moves if move.verb in verbs]
            if options and not _can_win_at_once(position):
                best, verdict = _best(options, judges)
                if verdict.gain > 0:
                    return Advice(best, verdict.reason)
            moves = [move for move in moves if move.verb not in verbs]
        best, verdict = _best(moves, judges)
        return Advice(best, verdict.reason)


def _can_win_at_once(position: Position) -> bool:
    return any(
        position.would_win(position.seat, mission) and position.odds(mission) == 1
        for mission in position.missions
    )


def _best(moves: Sequence[Move], judges: Judges) -> tuple[Move, Verdict]:
    weighed = ((move, judges[move.verb](*move.args)) for move in moves)
    return max(weighed, key=lambda pair: pair[1].gain)


def _judges(position: Position) -> Judges:
    steering = Steering(position)
    return {
        "create": partial(creation.create, position, steering),
        "pass": creation.pass_creation,
        "flip": partial(creation.flip, position, steering),
        "take": partial(missions.take, position),
        "keep": partial(missions.keep, position),
        "boost": partial(markers.boost, position, steering),
        "exchange": partial(markers.exchange, position),
        "claim": partial(markers.claim, position),
        "play": partial(card_play.play, position),
        "allow": partial(card_play.allow, position),
        "cancel": partial(card_play.cancel, position),
        "step": steering.step,
        "send": steering.send,
    }
