"""Tien Zi Que as the engine sees it: one table of functions."""

from core.bots import Bot
from core.dice import Dice
from core.game import Game
from core.moves import Seat
from core.setup import Setup
from tienzique.rules import cards, effects, flow, refusals, state, view
from tienzique.rules.notation import NOTATION


def _make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    from tienzique.bots import make_bot  # a game between people starts without them

    return make_bot(level, seat, setup, dice)


GAME = Game(
    name="tienzique",
    variants=(cards.ONE_COLOUR_RUNS, cards.ONE_SPARROW),
    player_counts=flow.player_counts,
    start=state.start,
    to_move=flow.to_move,
    legal=flow.legal,
    chance=flow.chance,
    apply=flow.apply,
    view=view.view,
    outcome=flow.outcome,
    notation=NOTATION,
    why_not=refusals.why_not,
    reveals=effects.reveals,
    make_bot=_make_bot,
    tally=effects.patterns_in,
    fingerprint=cards.FINGERPRINT,
)
