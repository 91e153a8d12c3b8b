"""All that Hànzì hands to the terminal."""

from hanzi.game import GAME
from hanzi.rules.cards import CHARACTERS, SHOWDOWN
from hanzi.screens import rulebook
from hanzi.screens.board import HanziBoard
from hanzi.screens.etiquette import HanziEtiquette
from hanzi.screens.gallery import Gallery
from hanzi.screens.lesson import LESSON
from hanzi.screens.narration import HanziNarrator
from tui.input import keys
from tui.presentation.presentation import Extra, Presentation

# From the rates of `hard` in docs/measurements.md.
_SHOWDOWN_ODDS = {
    1: "With 1 player it is fair: a perfect memory usually wins.",
    2: "With 2 players it is hard: experts beat him under half the time.",
    3: "With 3 players it is very hard: experts beat him one time in five.",
    4: "With 4 players it is very hard: experts beat him one time in ten.",
}


def _variant_note(variant: str, players: int) -> str:
    if variant == SHOWDOWN:
        odds = _SHOWDOWN_ODDS.get(players, "It takes fewer players than this.")
        return f"Outscore Master Cang Jie, who takes a tablet after every creation. {odds}"
    return (
        "Face-down tablets show their ancient forms, so you can recognise them as well as "
        "remember them. A larger window is better."
    )


_NARRATOR = HanziNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title="Hànzì",
    tagline="Find the pairs of Chinese characters, and remember what you saw.",
    credit="Unofficial. Designed by Nightsorrow Chou; published by EmperorS4.",
    narrator=_NARRATOR,
    board=HanziBoard(_NARRATOR),
    etiquette=HanziEtiquette(),
    pages=rulebook.pages,
    own_keys=(
        ("a1 to f5", "a cell: its column, then its row"),
        (keys.HAND, "peek at your hand and play a card; again to put it down"),
        (
            f"{keys.ONE_MORE}, {keys.EXCHANGE}, {keys.GO}",
            "markers: one more flip, exchange a mission, make the Master go",
        ),
        (keys.PASS, "pass, when you may"),
        (keys.ZOOM, "with ancient fronts, zoom in on them before choosing a mission"),
        (f"{keys.SHEET}, {keys.LOOK}", "the sheet of abilities; the table in words"),
    ),
    key_line=((keys.SHEET, "abilities"),),
    variant_note=_variant_note,
    keywords={ord(character): facts.keyword for character, facts in CHARACTERS.items()},
    has_captions=True,
    lesson=LESSON,
    extras=(Extra("Gallery", "how each character began", Gallery),),
)
