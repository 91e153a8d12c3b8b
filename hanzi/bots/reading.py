"""How a bot reads, and misreads, the drawings of `ancient-fronts`."""

from collections.abc import Mapping

from core.rules.dice import Dice
from core.rules.effects import Effect
from hanzi.bots.levels import Level
from hanzi.rules import effects as fx
from hanzi.rules.cards import Mission, character_of
from hanzi.rules.view import Front

_BAFFLING = 0.5
"""The share of its mistakes in which a drawing looks like nothing at all."""
_DOUBT = 0.2
"""How often any bot thinks it errs. The weaker levels err far more, and so are fooled."""
_NEVER_SAY_NEVER = 0.005


class Reader:
    """One bot's reading of the ancient fronts.

    Its mistakes are settled before the game, and it keeps each until a flip puts it right.
    """

    def __init__(self, level: Level, look_alikes: Mapping[Mission, str], dice: Dice) -> None:
        self._level, self._look_alikes, self._dice = level, look_alikes, dice
        self._mistakes = {
            front: self._mistake_for(character)
            for character in look_alikes
            for front in _fronts_of(character)
            if dice.fraction() < level.misreads
        }

    def _mistake_for(self, character: Mission) -> Mission | None:
        look_alikes = self._look_alikes[character]
        if not look_alikes or self._dice.fraction() < _BAFFLING:
            return None
        return self._dice.pick(look_alikes)

    def observe(self, effect: Effect) -> None:
        """Learn from a flip, perhaps, what that character's drawings look like."""
        if isinstance(effect, fx.TabletFlipped):
            for front in _fronts_of(character_of(effect.tablet)):
                if self._dice.fraction() < self._level.learns:
                    self._mistakes.pop(front, None)

    def read(self, front: Front) -> Mission | None:
        """What it takes the drawing for, if anything."""
        return self._mistakes.get(front, front.character)

    def likelihood(self, reading: Mission | None, character: Mission) -> float:
        """How often it supposes that it would read this character so."""
        look_alikes = self._look_alikes[character]
        if reading is None:
            return 1
        if reading == character:
            return 1 - _DOUBT
        if reading in look_alikes:
            return _DOUBT * (1 - _BAFFLING) / len(look_alikes)
        return _NEVER_SAY_NEVER


def _fronts_of(character: Mission) -> tuple[Front, Front]:
    return Front(character, older=True), Front(character, older=False)
