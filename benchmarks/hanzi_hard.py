"""Hànzì's `hard` against players written to beat it, and the length of its games. It takes a while.

python benchmarks/hanzi_hard.py [GAMES]
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bots import HANZI, SEED, rate, totals_of
from hanzi_exploiters import ALL_BUT_FLIPS, CARDS, Exploiter, Looks

from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.game import ScoredHand
from core.rules.moves import Seat
from core.rules.setup import Player, Setup
from core.simulation.plan import Entrant, Plan
from hanzi.bots import make_bot
from hanzi.bots.levels import LEVELS
from hanzi.rules.effects import TurnBegan
from hanzi.rules.params import Rules
from hanzi.rules.view import View

Maker = Callable[[Seat, Setup[Rules]], Bot[View]]

LEVELS["eager"] = LEVELS["hard"]._replace(patience=0)
"""It plays as well as `hard` does, but takes no care over what its flips show."""


def computer(level: str, seat: Seat, setup: Setup[Rules]) -> Bot[View]:
    # The dice decide only what is forgotten or misread, which is nothing in the standard game.
    return make_bot(level, seat, setup.rules, Dice(SEED, "memory"))


def exploiter(
    looks: Looks, level: str, verbs: Sequence[str], hoards: bool, seat: Seat, setup: Setup[Rules]
) -> Exploiter:
    return Exploiter(looks, computer(level, seat, setup), verbs, hoards)


HARD = partial(computer, "hard")
EXPLOITERS = {
    name: partial(exploiter, *recipe)
    for name, recipe in {
        "explores, no cards": (Looks.WHILE_IN_REACH, "eager", (), False),
        "explores": (Looks.WHILE_IN_REACH, "eager", CARDS, False),
        "explores to finish a pair": (Looks.TO_FINISH, "eager", CARDS, False),
        "explores, else as hard": (Looks.WHILE_IN_REACH, "hard", ALL_BUT_FLIPS, False),
        "waits, no cards": (Looks.NEVER, "eager", (), False),
        "waits": (Looks.NEVER, "eager", CARDS, False),
        "waits and hoards": (Looks.NEVER, "eager", CARDS, True),
        "waits, else as hard": (Looks.NEVER, "hard", ALL_BUT_FLIPS, False),
    }.items()
}


def _turn(effect: Effect) -> ScoredHand | None:
    """A turn as a pattern, which a simulation then counts."""
    return ScoredHand(effect.seat, (), [("turn", 0)]) if isinstance(effect, TurnBegan) else None


def contest(title: str, makers: Sequence[Maker], games: int) -> None:
    entrants = [Entrant(Player(f"P{place}"), maker) for place, maker in enumerate(makers)]
    totals = totals_of(Plan(replace(HANZI, hand_in=_turn), entrants, (), games, SEED))
    print(f"  {title:34}{rate(totals)}, {totals.patterns['turn'] / games:.1f} turns", flush=True)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    print("Hard against an exploiter:")
    for name, rival in EXPLOITERS.items():
        contest(name, [HARD, rival], games)
    print("A table of hard alone:")
    for players in range(2, 6):
        contest(f"{players} players", [HARD] * players, games // 2)


if __name__ == "__main__":
    main()
