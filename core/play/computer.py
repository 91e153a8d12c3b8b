"""The one door between a match and a bot."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from core.play.history import History
from core.play.match import AnyMatch, Match
from core.rules.bots import Advice, Bot, RandomBot
from core.rules.dice import Dice
from core.rules.moves import Move, Seat, eyes_of

View = TypeVar("View")


class Computer(Generic[View]):
    """A bot in a seat. It catches up on what that seat has seen whenever it is asked to move."""

    def __init__(
        self, match: Match[Any, Any, View], seat: Seat, seed: int, bot: Bot[View] | str
    ) -> None:
        """The bot may be given by its level."""
        self._match, self._seat, self._seed, self._bot = match, seat, seed, bot
        self._steps_seen = 0

    def advise(self) -> Advice:
        """Its move in the position as it stands."""
        return self._thinking(self._match.steps)()

    def thinking(self) -> Callable[[], Advice]:
        """`advise` as work for another thread, which the match may go on without."""
        return self._thinking(self._match.steps.first(len(self._match.steps)))

    def _thinking(self, steps: History[Any]) -> Callable[[], Advice]:
        view, legal = self._match.view(eyes_of(self._seat)), self._match.legal()
        return partial(self._think, steps, view, legal)

    def _think(self, steps: History[Any], view: View, legal: Sequence[Move]) -> Advice:
        if isinstance(self._bot, str):
            self._bot = self._at_level(self._bot)
        for effect in steps.seen(eyes_of(self._seat), self._steps_seen):
            self._bot.observe(effect)
        self._steps_seen = len(steps)
        return self._bot.choose(view, legal, Dice(self._seed, f"decision {self._steps_seen}"))

    def _at_level(self, level: str) -> Bot[View]:
        make_bot = self._match.game.make_bot
        if level == "random" or make_bot is None:
            return RandomBot()
        memory = Dice(self._seed, f"memory {self._seat}")
        return make_bot(level, self._seat, self._match.setup.rules, memory)


def hint(match: AnyMatch, level: str, seed: int) -> Advice | None:
    """What a computer in the seat to move would do; None when no player is to move."""
    seat = match.to_move
    return Computer(match, seat, seed, level).advise() if seat else None
