"""The one door between a match and a bot."""

from core.play.match import Match
from core.rules.bots import Advice, Bot, RandomBot
from core.rules.dice import Dice
from core.rules.moves import Seat, eyes_of


class Computer:
    """A bot in a seat. It catches up on what that seat has seen whenever it is asked to move."""

    def __init__(self, match: Match, seat: Seat, seed: int, bot: Bot | str) -> None:
        self._match, self._seat, self._seed = match, seat, seed
        self._bot = self._at_level(bot) if isinstance(bot, str) else bot
        self._steps_seen = 0

    def _at_level(self, level: str) -> Bot:
        make_bot = self._match.game.make_bot
        if level == "random" or make_bot is None:
            return RandomBot()
        memory = Dice(self._seed, f"memory {self._seat}")
        return make_bot(level, self._seat, self._match.setup, memory)

    def advise(self) -> Advice:
        match, viewpoint = self._match, eyes_of(self._seat)
        for effect in match.each_seen(viewpoint, self._steps_seen):
            self._bot.observe(effect)
        self._steps_seen = len(match.steps)
        dice = Dice(self._seed, f"decision {self._steps_seen}")
        return self._bot.choose(match.view(viewpoint), match.legal(), dice)


def hint(match: Match, level: str, seed: int) -> Advice | None:
    """What a computer in the seat to move would do; None when no player is to move."""
    seat = match.to_move
    return Computer(match, seat, seed, level).advise() if seat else None
