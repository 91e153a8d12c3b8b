"""All that Tien Zi Que hands to the terminal."""

from core.rules.moves import Effect
from tienzique.commands.score import SCORE
from tienzique.game import GAME
from tienzique.rules.cards import ONE_COLOUR_RUNS, ONE_SPARROW
from tienzique.rules.effects import CardsDrawn, RoundWon
from tienzique.rules.view import View
from tienzique.screens import rulebook
from tienzique.screens.board import TienZiQueBoard
from tienzique.screens.lesson import LESSON
from tienzique.screens.narration import TienZiQueNarrator
from tui.input import keys
from tui.presentation.presentation import Etiquette, Presentation


class _Curtained(Etiquette[View]):
    def pauses(self, effect: Effect) -> bool:
        return isinstance(effect, RoundWon)

    def lingers(self, effect: Effect) -> bool:
        return isinstance(effect, CardsDrawn)


_VARIANT_NOTES = {
    ONE_COLOUR_RUNS: "Three numbers in a row must share a colour, so sets come more slowly.",
    ONE_SPARROW: "A set may hold only one wild sparrow.",
}
_NARRATOR = TienZiQueNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title="Tien Zi Que",
    tagline="Mahjong with cards, for two: race to five sets.",
    credit="Unofficial. Designed by Ta-Te Wu; published by Z-Man Games.",
    narrator=_NARRATOR,
    board=TienZiQueBoard(_NARRATOR),
    etiquette=_Curtained(),
    pages=rulebook.pages,
    own_keys=(
        (
            f"{keys.NEW}, {keys.TAKE}, {keys.MAKE}",
            "draw a new card; take the discard (chow); make a set (pung)",
        ),
        (keys.HAND, "hide your hand behind the curtain"),
        (f"{keys.SHEET}, {keys.LOOK}", "the scoring table; look through the pile"),
    ),
    key_line=((keys.SHEET, "scoring"), (keys.LOOK, "pile")),
    variant_note=lambda variant, players: _VARIANT_NOTES[variant],
    lesson=LESSON,
    commands=(SCORE,),
)
