"""Hànzì is played on a shared table, with a peek for each hand."""

from collections.abc import Sequence

from core.rules.moves import Effect, Seat
from hanzi.rules import effects as fx
from hanzi.rules.phase import Phase
from hanzi.rules.view import View
from tui.presentation.presentation import Etiquette


class HanziEtiquette(Etiquette[View]):
    curtain = False
    private_verbs = frozenset({"play", "cancel", "keep"})
    unhinted_verbs = frozenset({"flip"})

    def may_hide_moves(self, view: View) -> bool:
        if view.phase is Phase.TURN:
            return bool(view.hand_sizes[view.active]) and not view.card_played
        return view.phase in (Phase.ANSWER, Phase.KEEP)

    def asked(self, view: View) -> Sequence[Seat]:
        return view.pending.asked if view.pending and view.phase is Phase.ANSWER else ()

    def pauses(self, effect: Effect) -> bool:
        return isinstance(effect, fx.CreationEnded | fx.MasterTook)

    def fades(self, effect: Effect) -> bool:
        return isinstance(effect, fx.TabletFlipped)
