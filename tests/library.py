"""Playing games through the library, for its tests."""

import hanzi
from core.rules.dice import Dice

OPENING = "game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n* missions1\n* missions2\n"
"""The table that `tests.playing.hanzi` pictures."""


def with_moves(package, log, lines):
    """The game of a log and some more lines, parted by `;`."""
    return package.loads(log + "\n".join(lines.split(";")) + "\n")


def played(game, level, most=10**6):
    """The game, after a computer has made so many more moves or ended it."""
    dice = Dice(0, "moves")
    for _ in range(most):
        if game.over:
            break
        game.play(dice.pick(game.legal) if level == "random" else game.hint(level))
    return game


def eventful(seed, players, variants=(), new_game=hanzi.new_game):
    """A long Hànzì game of many cards: its players often see through the tablets."""
    rules = {} if "showdown" in variants else {"winning_score": 30}
    game = new_game(list("ABCDE"[:players]), variants=variants, rules=rules, seed=seed)
    dice = Dice(seed, "moves")
    for _ in range(1000):
        if game.over:
            break
        state, legal = game._match.state, game.legal
        pair = [f"flip {cell}" for cell, tablet in state.grid.items() if tablet[0] == state.goal]
        good = [move for move in legal if move in pair and dice.below(5)]
        usual = [m for m in legal if m.startswith(("create", "allow", "play")) and dice.below(2)]
        game.play(dice.pick(good or usual or legal))
    return game
