"""Tien Zi Que as the engine sees it: one table of functions."""

from core.rules.bots import bots_of
from core.rules.game import GameDefinition
from tienzique.rules import cards, effects, flow, refusals, state, view
from tienzique.rules.notation import NOTATION

GAME = GameDefinition(
    name="tienzique",
    native_titles=("天子雀",),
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
    make_bot=bots_of("tienzique.bots"),
    tally=effects.patterns_in,
    fingerprint=cards.FINGERPRINT,
)
