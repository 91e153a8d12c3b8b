"""Hànzì as the engine sees it: one table of functions."""

from core.rules.bots import bots_of
from core.rules.game import GameDefinition
from hanzi.rules import cards, dealing, effects, flow, refusals, state, view
from hanzi.rules.notation import NOTATION

GAME = GameDefinition(
    name="hanzi",
    native_titles=("漢字", "汉字", "漢字傳說", "汉字传说", "漢字伝説"),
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
    make_bot=bots_of("hanzi.bots"),
    fingerprint=cards.FINGERPRINT,
)
