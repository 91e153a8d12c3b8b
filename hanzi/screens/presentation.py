"""All that Hànzì hands to the terminal."""

from core.rules.messages import Message
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.screens import offers, rulebook
from hanzi.screens.board import HanziBoard
from hanzi.screens.etiquette import HanziEtiquette
from hanzi.screens.gallery import VISIT_GALLERY
from hanzi.screens.keymap import KEYMAP
from hanzi.screens.lesson import LESSON
from hanzi.screens.names import CAPTIONS
from hanzi.screens.narration import HanziNarrator
from tui.presentation.keymap import Command
from tui.presentation.presentation import Presentation

_NARRATOR = HanziNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title=Message("Hànzì"),
    tagline=Message("Find the pairs of Chinese characters, and remember what you saw."),
    credit=Message("Unofficial. Designed by Nightsorrow Chou; published by EmperorS4."),
    narrator=_NARRATOR,
    board=HanziBoard(_NARRATOR),
    etiquette=HanziEtiquette(),
    pages=rulebook.pages,
    keymap=KEYMAP,
    variants=offers.VARIANTS,
    rule_words=offers.RULE_WORDS,
    ready_made=offers.READY_MADE,
    handicaps=offers.HANDICAPS,
    keywords={ord(character): facts.keyword for character, facts in STANDARD.characters.items()},
    plain_words={"abilities": Command.SHEET, "gallery": VISIT_GALLERY},
    settings=(CAPTIONS,),
    house_keys=("best_showdown", "master"),
    levels={
        "easy": Message("Soon forgets a tablet, and sometimes mixes up where it lay."),
        "normal": Message("Remembers twice as long, and spoils your plans with its cards."),
        "hard": Message("Forgets nothing, and takes care over what its flips show you."),
    },
    lesson=LESSON,
)
