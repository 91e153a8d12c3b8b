"""All that Tien Zi Que hands to the terminal."""

from core.rules.effects import Effect
from core.rules.messages import Message
from tienzique.card_data import STANDARD
from tienzique.game import GAME
from tienzique.rules.effects import RoundWon, SetMade
from tienzique.rules.view import View
from tienzique.screens import offers, rulebook
from tienzique.screens.album import ALBUM
from tienzique.screens.board import TienZiQueBoard
from tienzique.screens.critic import TienZiQueCritic
from tienzique.screens.keymap import KEYMAP
from tienzique.screens.lesson import LESSON
from tienzique.screens.names import CARD_HELP
from tienzique.screens.narration import TienZiQueNarrator
from tui.presentation.etiquette import Etiquette
from tui.presentation.keymap import Command
from tui.presentation.presentation import Presentation


class _Curtained(Etiquette[View]):
    def pauses(self, effect: Effect) -> bool:
        return isinstance(effect, RoundWon)

    def shows(self, effect: Effect) -> bool:
        return isinstance(effect, SetMade)


_NARRATOR = TienZiQueNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title=Message("Tien Zi Que"),
    tagline=Message("Mahjong with cards, for two: race to five sets."),
    credit=Message("Unofficial. Designed by Ta-Te Wu; published by Z-Man Games."),
    narrator=_NARRATOR,
    board=TienZiQueBoard(_NARRATOR),
    critic=TienZiQueCritic(_NARRATOR),
    etiquette=_Curtained(),
    pages=rulebook.pages,
    keymap=KEYMAP,
    variants=offers.VARIANTS,
    rule_words=offers.RULE_WORDS,
    ready_made=offers.READY_MADE,
    handicaps=offers.HANDICAPS,
    plain_words={"pile": Command.LISTING, "scoring": Command.SHEET},
    settings=(CARD_HELP,),
    levels={
        "easy": Message("Takes any set, and keeps and discards by chance."),
        "normal": Message("Discards with care, and keeps the card that scores most now."),
        "hard": Message("Counts the cards, guesses your hand, and plans for rich patterns."),
    },
    patterns={pattern: price.title for pattern, price in STANDARD.prices.items()},
    lesson=LESSON,
    album=ALBUM,
)
