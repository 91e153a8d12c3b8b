"""How Hànzì's moves are typed."""

from core.rules.notation import Notation, Slot, spelled
from hanzi.rules.cards import CHARACTERS, NUMBERS
from hanzi.rules.grid import CELLS

_CHARACTERS = {
    spelling: name
    for name, character in CHARACTERS.items()
    for spelling in (name, character.simplified, character.keyword)
}
_ADVICE = "write one of the game's characters or its keyword, such as 母 or mother"

_MISSION = Slot("MISSION", "a mission", _ADVICE, _CHARACTERS)
_MINE = _MISSION._replace(name="MINE")
_THEIRS = _MISSION._replace(name="THEIRS")
_CARD = Slot("CARD", "a card", _ADVICE, _CHARACTERS)
_CELL = Slot("CELL", "a cell", "cells run from a1 to f5", spelled(CELLS))
_SEAT = Slot("SEAT", "a seat", "write its number, from 1", spelled("12345"))
_TABLET = Slot(
    "TABLET",
    "a tablet",
    "write 母/p for a point tablet and 母/a for an ability tablet",
    {f"{typed}/{side}": f"{name}/{side}" for typed, name in _CHARACTERS.items() for side in "pa"},
)

NOTATION = Notation(
    forms={
        "create": [[_MISSION]],
        "flip": [[_CELL]],
        "take": [[_MISSION]],
        "pass": [[]],
        "claim": [[_SEAT]],
        "boost": [[]],
        "exchange": [[_MINE, _THEIRS]],
        "send": [[_CELL]],
        "step": [[_CELL]],
        "play": [[_CARD], [_CARD, _SEAT], [_CARD, _MINE, _THEIRS]],
        "allow": [[]],
        "cancel": [[_CARD]],
        "keep": [[_MISSION] * (1 + put_back) for put_back in range(NUMBERS.missions_drawn)],
    },
    chance={
        "grid": _TABLET,
        "tablets": _TABLET,
        "missions1": _MISSION,
        "missions2": _MISSION,
        "master": _CELL,
        "steal": _CARD,
    },
)
