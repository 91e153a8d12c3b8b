"""All that Hànzì hands to the terminal."""

from hanzi.game import GAME
from hanzi.rules.cards import CHARACTERS, SHOWDOWN
from hanzi.screens import rulebook
from hanzi.screens.board import HanziBoard
from hanzi.screens.etiquette import HanziEtiquette
from hanzi.screens.gallery import Gallery
from hanzi.screens.lesson import LESSON
from hanzi.screens.narration import HanziNarrator
from tui import keys
from tui.presentation import Extra, Presentation

_SHOWDOWN_ODDS = {1: "a fair fight", 2: "hard", 3: "very hard", 4: "nearly hopeless"}


def _variant_note(variant: str, players: int) -> str:
    if variant != SHOWDOWN:
        return (
            "Face-down tablets show their ancient forms, so you can recognise them as well as "
            "remember them. A larger window is better."
        )
    note = "Outscore Master Cang Jie, who takes a tablet after every creation."
    if players not in _SHOWDOWN_ODDS:
        return f"{note} For 1 to 4 players."
    return f"{note} With {players} it is {_SHOWDOWN_ODDS[players]}."


_NARRATOR = HanziNarrator()

PRESENTATION = Presentation(
    game=GAME,
    title="Hànzì",
    native_title="漢字",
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
