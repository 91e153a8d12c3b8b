"""All that Hànzì hands to the terminal."""

from collections.abc import Container, Iterable, Sequence

from core.rules.effects import Effect
from core.rules.messages import Message
from core.rules.moves import Seat
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules import effects as fx
from hanzi.rules.card_counting import may_hold_a_cancel
from hanzi.rules.phase import Phase
from hanzi.rules.refusals import NO_ABILITIES
from hanzi.rules.view import View
from hanzi.screens import offers, rulebook
from hanzi.screens.album import ALBUM, VISIT_ALBUM
from hanzi.screens.board import HanziBoard
from hanzi.screens.card_play import is_outcome
from hanzi.screens.critic import HanziCritic
from hanzi.screens.keymap import KEYMAP
from hanzi.screens.lessons import LESSON
from hanzi.screens.names import CAPTIONS
from hanzi.screens.narration import HanziNarrator
from tui.presentation.etiquette import Etiquette
from tui.presentation.keymap import Command
from tui.presentation.presentation import Presentation

_NARRATOR = HanziNarrator()


class HanziEtiquette(Etiquette[View]):
    """The table is shared. Cards are played inside a peek, and flips are soon forgotten."""

    curtain = False
    private_verbs = frozenset({"play", "cancel", "keep"})
    tentative_verbs = frozenset({"create"})

    def has_secrets(self, view: View, seat: Seat) -> bool:
        return bool(view.hand_sizes[seat]) or view.phase is Phase.KEEP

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

    def shows(self, effect: Effect) -> bool:
        return is_outcome(effect)

    def follows_on(self, effect: Effect) -> bool:
        return isinstance(effect, fx.CardAllowed | fx.CancelPlayed | fx.CardStolen | fx.MissionKept)

    def fades(self, effect: Effect) -> bool:
        return isinstance(effect, fx.TabletFlipped)


PRESENTATION = Presentation(
    game=GAME,
    title=Message("Hànzì"),
    tagline=Message("Find the pairs of Chinese characters, and remember what you saw."),
    credit=Message("Unofficial. Designed by Nightsorrow Chou; published by EmperorS4."),
    narrator=_NARRATOR,
    board=HanziBoard(_NARRATOR),
    critic=HanziCritic(_NARRATOR),
    etiquette=HanziEtiquette(),
    pages=rulebook.pages,
    keymap=KEYMAP,
    variants=offers.VARIANTS,
    rule_words=offers.RULE_WORDS,
    ready_made=offers.READY_MADE,
    handicaps=offers.HANDICAPS,
    keywords={ord(character): facts.keyword for character, facts in STANDARD.characters.items()},
    plain_words={"abilities": Command.SHEET, "album": VISIT_ALBUM},
    settings=(CAPTIONS,),
    house_keys=("best_showdown", "master"),
    levels={
        "easy": Message("Soon forgets a tablet, and sometimes mixes up where it lay."),
        "normal": Message("Remembers twice as long, and spoils your plans with its cards."),
        "hard": Message("Forgets nothing, and takes care over what its flips show you."),
    },
    lesson=LESSON,
    album=ALBUM,
)
