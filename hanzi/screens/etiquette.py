"""Hànzì is played on a shared table, with a peek for each hand."""

from collections.abc import Container, Iterable, Sequence

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.rules import effects as fx
from hanzi.rules.card_counting import may_hold_a_cancel
from hanzi.rules.phase import Phase
from hanzi.rules.refusals import NO_ABILITIES
from hanzi.rules.view import View
from tui.presentation.etiquette import Etiquette


class HanziEtiquette(Etiquette[View]):
    """The table is shared. Cards are played inside a peek, and flips are soon forgotten."""

    curtain = False
    private_verbs = frozenset({"play", "cancel", "keep"})

    def may_hide_moves(self, view: View) -> bool:
        if view.phase is Phase.TURN:
            return bool(view.hand_sizes[view.active]) and not view.card_played
        return view.phase in (Phase.ANSWER, Phase.KEEP)

    def asked(self, view: View) -> Sequence[Seat]:
        return view.pending.asked if view.pending and view.phase is Phase.ANSWER else ()

    def may_object(self, view: View, seen: Iterable[Effect]) -> Container[Seat]:
        return may_hold_a_cancel(view, seen)

    def is_asked_about(self, effect: Effect) -> bool:
        return isinstance(effect, fx.CardPlayed)

    def why_no_hands(self, view: View) -> Message | None:
        return None if view.rules.has_abilities else NO_ABILITIES

    def why_no_hint(self, view: View) -> Message | None:
        if view.phase is Phase.FLIP:
            return Message("There are no hints for a flip: remembering is the game.")
        return None

    def pauses(self, effect: Effect) -> bool:
        return isinstance(effect, fx.CreationEnded | fx.MasterTook)

    def fades(self, effect: Effect) -> bool:
        return isinstance(effect, fx.TabletFlipped)
