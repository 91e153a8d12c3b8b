"""All that Hànzì hands to the terminal."""

from core.rules.messages import Message
from hanzi.card_data import STANDARD
from hanzi.game import GAME
from hanzi.rules.cards import ANCIENT_FRONTS, SHOWDOWN
from hanzi.screens import rulebook
from hanzi.screens.board import HanziBoard
from hanzi.screens.etiquette import HanziEtiquette
from hanzi.screens.keymap import KEYMAP
from hanzi.screens.lesson import LESSON
from hanzi.screens.narration import HanziNarrator
from tui.language import gettext, one_after_another
from tui.presentation.commands import Command
from tui.presentation.presentation import Presentation, Variant

# From the rates of `hard` in docs/measurements.md.
_SHOWDOWN_ODDS = {
    1: Message("With 1 player it is fair: a perfect memory usually wins."),
    2: Message("With 2 players it is hard: experts beat him under half the time."),
    3: Message("With 3 players it is very hard: experts beat him one time in five."),
    4: Message("With 4 players it is very hard: experts beat him one time in ten."),
}


def _showdown_note(players: int) -> str:
    return one_after_another(
        Message("Outscore Master Cang Jie, who takes a tablet after every creation."),
        _SHOWDOWN_ODDS.get(players) or Message("It is for 1 to 4 players."),
    )


def _ancient_fronts_note(players: int) -> str:
    return gettext(
        "Face-down tablets show their ancient forms, so you can recognise them as well as "
        "remember them. A larger window is better."
    )


_NARRATOR = HanziNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title="Hànzì",
    tagline=Message("Find the pairs of Chinese characters, and remember what you saw."),
    credit=Message("Unofficial. Designed by Nightsorrow Chou; published by EmperorS4."),
    narrator=_NARRATOR,
    board=HanziBoard(_NARRATOR),
    etiquette=HanziEtiquette(),
    pages=rulebook.pages,
    keymap=KEYMAP,
    variants={
        SHOWDOWN: Variant(Message("Showdown"), _showdown_note),
        ANCIENT_FRONTS: Variant(Message("Ancient fronts"), _ancient_fronts_note),
    },
    keywords={ord(character): facts.keyword for character, facts in STANDARD.characters.items()},
    plain_words={"abilities": Command.SHEET},
    own_settings=("lang",),
    levels={
        "easy": Message("Soon forgets a tablet, and sometimes mixes up where it lay."),
        "normal": Message("Remembers twice as long, and spoils your plans with its cards."),
        "hard": Message("Forgets nothing, and saves its cards and markers until they count."),
    },
    lesson=LESSON,
)
