"""Hànzì's `hard` against the released one, and both against exploiters. It takes a while.

python benchmarks/hanzi_hard.py [GAMES]
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bots import HANZI, SEED, rate, totals_of
from hanzi_exploiters import ALL_BUT_FLIPS, CARDS, Exploiter, Looks
from released import COMMIT, ReleasedComputer

from core.play.computer import Computer
from core.play.match import Match
from core.rules.bots import Bot
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.game import ScoredHand
from core.rules.moves import Seat
from core.rules.setup import Player, Setup
from core.simulation.plan import Entrant, Plan
from hanzi.bots import make_bot
from hanzi.bots.levels import LEVELS
from hanzi.rules.cards import ANCIENT_FRONTS, SHOWDOWN
from hanzi.rules.effects import TurnBegan
from hanzi.rules.params import Rules
from hanzi.rules.view import View

Maker = Callable[[Seat, Setup[Rules]], Bot[View]]

LEVELS["old"] = LEVELS["hard"]._replace(patience=0)
"""The released `hard` in today's engine, which `differences` checks move for move."""


def computer(level: str, seat: Seat, setup: Setup[Rules]) -> Bot[View]:
    # The dice decide only what is forgotten or misread, which is nothing in the standard game.
    return make_bot(level, seat, setup.rules, Dice(SEED, "memory"))


def exploiter(
    looks: Looks, level: str, verbs: Sequence[str], hoards: bool, seat: Seat, setup: Setup[Rules]
) -> Exploiter:
    return Exploiter(looks, computer(level, seat, setup), verbs, hoards)


OLD, NEW = partial(computer, "old"), partial(computer, "hard")
EXPLOITERS = {
    name: partial(exploiter, *recipe)
    for name, recipe in {
        "explores, no cards": (Looks.WHILE_IN_REACH, "old", (), False),
        "explores": (Looks.WHILE_IN_REACH, "old", CARDS, False),
        "explores to finish a pair": (Looks.TO_FINISH, "old", CARDS, False),
        "explores, else as new hard": (Looks.WHILE_IN_REACH, "hard", ALL_BUT_FLIPS, False),
        "waits, no cards": (Looks.NEVER, "old", (), False),
        "waits": (Looks.NEVER, "old", CARDS, False),
        "waits and hoards": (Looks.NEVER, "old", CARDS, True),
        "waits, else as new hard": (Looks.NEVER, "hard", ALL_BUT_FLIPS, False),
    }.items()
}


def _turn(effect: Effect) -> ScoredHand | None:
    """A turn as a pattern, which a simulation then counts."""
    return ScoredHand(effect.seat, (), [("turn", 0)]) if isinstance(effect, TurnBegan) else None


def contest(title: str, makers: Sequence[Maker], games: int) -> None:
    entrants = [Entrant(Player(f"P{place}"), maker) for place, maker in enumerate(makers)]
    totals = totals_of(Plan(replace(HANZI, hand_in=_turn), entrants, (), games, SEED))
    print(f"  {title:34}{rate(totals)}, {totals.patterns['turn'] / games:.1f} turns", flush=True)


def differences(level: str, tables: range, games: int, *variants: str) -> None:
    """Count the moves in which a level and the released one of that name part ways."""
    released, moves, different = "hard" if level == "old" else level, 0, 0
    for seed in range(games):
        match = Match(HANZI, HANZI.new_setup(["bot:hard"] * tables[seed % len(tables)], variants))
        ours = {seat: Computer(match, seat, seed, level) for seat in match.setup.seats}
        theirs = {seat: ReleasedComputer(match, seat, seed, released) for seat in ours}
        while (seat := match.to_move) is not None:
            if seat:
                move = ours[seat].advise().move
                moves, different = moves + 1, different + (move != theirs[seat].advise().move)
                match.play(seat, move)
            else:
                match.roll(seed)
    print(f"  {' '.join((level, *variants)):34}{different} of {moves}", flush=True)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    few, tables = max(4, games // 25), range(2, 6)
    print(f"Moves that differ from those of {COMMIT}:")
    for level in ("easy", "normal", "old"):
        differences(level, tables, few)
    differences("hard", tables, few, ANCIENT_FRONTS)
    differences("hard", range(1, 5), few, SHOWDOWN)
    print("One new hard among old ones:")
    for players in tables:
        contest(f"{players} players", [NEW, *[OLD] * (players - 1)], games)
    for age, hard in (("old", OLD), ("new", NEW)):
        print(f"The {age} hard against an exploiter:")
        for name, rival in EXPLOITERS.items():
            contest(name, [hard, rival], games)
        print(f"A table of the {age} hard:")
        for players in tables:
            contest(f"{players} players", [hard] * players, games // 2)


if __name__ == "__main__":
    main()
