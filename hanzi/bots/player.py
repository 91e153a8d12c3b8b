"""A computer player: it has each legal move weighed, and makes the best."""

from collections.abc import Callable, Sequence

from core.bots import Advice
from core.dice import Dice
from core.moves import Effect, Move, Seat
from hanzi.bots import card_play, creation, markers, master, missions
from hanzi.bots.belief import Belief
from hanzi.bots.levels import Level
from hanzi.bots.memory import Memory
from hanzi.bots.position import Position, Verdict
from hanzi.bots.reading import Reader
from hanzi.rules.view import View

_JUDGES: dict[str, Callable[..., Verdict]] = {
    "create": creation.create,
    "pass": creation.pass_creation,
    "take": missions.take,
    "keep": missions.keep,
    "boost": markers.boost,
    "exchange": markers.exchange,
    "claim": markers.claim,
    "play": card_play.play,
    "allow": card_play.allow,
    "cancel": card_play.cancel,
    "step": master.step,
    "send": master.send,
}
_STAGES = (("play",), ("boost", "exchange", "send"))


class Player:
    def __init__(self, level: Level, seat: Seat, dice: Dice) -> None:
        self._level, self._seat = level, seat
        self._memory, self._reader = Memory(level, seat, dice), Reader(level, dice)

    def observe(self, effect: Effect) -> None:
        self._memory.observe(effect)
        self._reader.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        belief = Belief(view, self._memory, self._reader)
        position = Position(view, self._seat, self._level, self._memory, belief)
        moves = dice.shuffled(legal)
        if moves[0].verb == "flip":
            found = creation.flips(position, [m.args[0] for m in moves])
        else:
            found = [_JUDGES[m.verb](position, *m.args) for m in moves]
        verdicts = dict(zip(moves, found, strict=True))
        for verbs in _STAGES:
            if gainful := [m for m in moves if m.verb in verbs and verdicts[m].gain > 0]:
                moves = gainful
                break
            moves = [m for m in moves if m.verb not in verbs]
        best = max(moves, key=lambda move: verdicts[move].gain)
        return Advice(best, verdicts[best].reason)
