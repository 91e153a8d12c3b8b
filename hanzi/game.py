"""Hànzì as the engine sees it: one table of functions."""

from core.bots import Bot
from core.dice import Dice
from core.game import Game
from core.moves import Seat
from core.setup import Setup
from hanzi.rules import cards, dealing, effects, flow, refusals, state, view
from hanzi.rules.notation import NOTATION


def _make_bot(level: str, seat: Seat, setup: Setup, dice: Dice) -> Bot:
    from hanzi.bots import make_bot  # a game between people starts without them

    return make_bot(level, seat, setup, dice)


GAME = Game(
    name="hanzi",
    variants=(cards.SHOWDOWN, cards.ANCIENT_FRONTS),
    player_counts=dealing.player_counts,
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
    fingerprint=cards.FINGERPRINT,
)
