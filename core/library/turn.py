"""All that one seat knows, as plain data."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.library.arguments import shown
from core.library.facts import AnyFacts, Data, plain
from core.play.history import History
from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.errors import IllegalMove
from core.rules.messages import Message
from core.rules.moves import Move, Seat, eyes_of
from core.rules.setup import Setup


@dataclass(frozen=True)
class Turn:
    """All that one seat knows at one moment. It has no tie to the game, and never changes.

    `seat` counts from 1. `legal` has its moves, and is empty unless it is to move. `view` is the
    table as it sees it, and `seen` has the events of the game so far.
    """

    seat: int
    legal: list[str]
    view: dict[str, Any]
    seen: list[dict[str, Any]]


OwnBot = Callable[[Turn], str]


class SeenSoFar(NamedTuple):
    """The events that a seat saw in a game's first moves. Copies of the game may share it."""

    moves: int = 0
    events: tuple[Data, ...] = ()
    nested: tuple[int, ...] = ()
    """The places of those that hold a list or a dict. The rest are far quicker to copy."""

    def caught_up(self, facts: AnyFacts, steps: History[Any], seat: Seat) -> "SeenSoFar":
        """The same for all of these moves."""
        news = tuple(filter(None, map(facts.event, steps.seen(eyes_of(seat), self.moves))))
        nested = [
            place
            for place, event in enumerate(news, len(self.events))
            if any(isinstance(value, (list, dict)) for value in event.values())
        ]
        return SeenSoFar(len(steps), self.events + news, self.nested + tuple(nested))

    def told(self) -> list[Data]:
        """The events, for somebody who may change them."""
        events = list(map(dict.copy, self.events))
        for place in self.nested:
            events[place] = plain(events[place])
        return events


class Guest:
    """Someone's function, seated as a bot."""

    def __init__(self, facts: AnyFacts, decide: OwnBot, seat: Seat, setup: Setup[Any]) -> None:
        self._facts, self._decide, self._seat, self._setup = facts, decide, seat, setup
        self._seen: list[Data] = []
        self._lent: list[Data] = []
        """The list that its last turn had."""
        self._lent_length = 0

    def observe(self, effect: Effect) -> None:
        if event := self._facts.event(effect):
            self._seen.append(event)

    def choose(self, view: object, legal: Sequence[Move], dice: Dice) -> Advice:
        table = self._facts.whole_view(view, self._setup, self._seat)
        answer = self._decide(Turn(self._seat, list(map(str, legal)), table, self._to_lend()))
        if not isinstance(answer, str):
            raise IllegalMove(
                Message("A bot must return a move as text, not {answer}.", answer=shown(answer))
            )
        return Advice(self._facts.game.notation.parse(answer))

    def _to_lend(self) -> list[Data]:
        """The events so far, in a list that nobody else holds.

        Copying them for each turn would make an endless game take minutes, so the last list serves
        again if the bot has neither kept nor rearranged it.
        """
        had = self._lent_length
        is_kept = not hasattr(sys, "getrefcount") or sys.getrefcount(self._lent) > 2
        if is_kept or self._lent[had - 1 :] != self._seen[had - 1 : had]:
            self._lent = self._seen.copy()
        else:
            self._lent += self._seen[had:]
        self._lent_length = len(self._seen)
        return self._lent
