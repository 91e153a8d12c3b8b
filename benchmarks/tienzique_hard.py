"""Tien Zi Que's `hard` against players written to beat it.

python benchmarks/tienzique_hard.py [GAMES [RIVAL...]]
"""

import sys
from collections.abc import Sequence
from functools import partial

from playing import each, play_out

from core.play.computer import Computer
from core.play.match import Match
from core.rules.bots import Advice
from core.rules.dice import Dice
from core.rules.effects import Effect
from core.rules.moves import Move, Seat
from core.simulation.games import interval
from tienzique.bots.counting import discards_of, left_after, sets_among
from tienzique.bots.expected_points import expected_points
from tienzique.bots.opponent import Opponent
from tienzique.game import GAME
from tienzique.rules.cards import SPARROW
from tienzique.rules.open_patterns import outcome_after
from tienzique.rules.phase import opponent
from tienzique.rules.sets import outs
from tienzique.rules.view import View

SEED = 2026_0000

STYLES = {
    # How much it likes: a set, a live card, a chow not fed, a point, a word in hand or kept.
    "sprinter": (99, 1, 8, 3, 0),
    "miser": (99, 1, 60, 5, 0),
    "waiter": (8, 0.3, 25, 6, 0),
    "collector": (12, 0.3, 8, 3, 5),
}
"""The sprinter races, the miser starves `hard` of chows, the waiter declines cheap sets, and the
collector feeds on the words that `hard` throws away as safe."""


class Exploiter:
    """It counts cards, reads discards and saves sparrows. It never ends a game as the loser."""

    def __init__(self, style: str, seat: Seat) -> None:
        self._likings, self._other = STYLES[style], Opponent(opponent(seat), 5)

    def observe(self, effect: Effect) -> None:
        self._other.observe(effect)

    def choose(self, view: View, legal: Sequence[Move], dice: Dice) -> Advice:
        if len(legal) == 1:
            return Advice(legal[0])
        seat, rules, sets = view.active, view.rules, sets_among(legal)
        ahead = expected_points(rules).ahead(view.score_cards[seat])
        usual, unseen = sum(ahead.values()) / len(ahead), view.unseen()
        feed = self._other.guesses(view).feed

        def liking(move: Move) -> float:
            hand = left_after(move, view.hands[seat])
            kept = (sets[move].kept,) if move in sets else ()
            outcome = outcome_after(view, sets[move]) if kept else None
            if outcome and outcome.winners:
                return 999 if seat in outcome.winners else -999
            wanted = outs(hand, rules)
            traits = (
                len(kept),
                sum(card in wanted for card in unseen),
                -feed(*discards_of(move)),
                sum(ahead[card] - usual for card in kept) + max(map(ahead.get, hand)) / 4,
                sum(rules.faces[card].is_word for card in (*hand, *kept, *kept, *kept)),
            )
            weighed = zip(self._likings, traits, strict=True)
            return 6 * hand.count(SPARROW) + sum(weight * trait for weight, trait in weighed)

        return Advice(max(dice.shuffled(legal), key=liking))


def hards_share(rival: str, number: int) -> tuple[float, int]:
    """Of one game's win, with the game's length in moves."""
    match, seed = Match(GAME, GAME.new_setup(["Ann", "Bo"])), SEED + number
    ours, theirs = number % 2 + 1, 2 - number % 2
    other = Computer(match, theirs, seed, Exploiter(rival, theirs))
    play_out(match, {ours: Computer(match, ours, seed, "hard"), theirs: other}, seed)
    return match.outcome().share_of(ours), len(match.steps)


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    for rival in sys.argv[2:] or STYLES:
        wins, moves = map(sum, zip(*each(partial(hards_share, rival), games), strict=True))
        low, high = interval(wins, games)
        print(
            f"hard beats {rival:10}{wins / games:6.1%} ({low:.1%} to {high:.1%}), "
            f"{moves / games:.0f} moves a game",
            flush=True,
        )


if __name__ == "__main__":
    main()
