"""How Hànzì's moves are typed."""

from core.rules.messages import Message, Template
from core.rules.notation import Notation, Slot, spelled
from hanzi.rules.grid import CELLS
from hanzi.rules.params import Rules

_OTHER_FORMS = {"毎": "每", "⻣": "骨", "⻤": "鬼", "⻚": "頁"}
"""What a Japanese input method gives, and the radicals from a PDF that Unicode won't normalise."""


def notation(rules: Rules) -> Notation:
    """Every verb and its arguments. A character may also be typed simplified, or as a keyword."""
    characters = {
        spelling: name
        for name, character in rules.characters.items()
        for spelling in (name, character.simplified, character.keyword)
    }
    characters |= {form: characters[c] for form, c in _OTHER_FORMS.items() if c in characters}
    advice = Message("Write one of the game's characters or its keyword, such as 母 or mother.")
    mission = Slot("MISSION", Template("{word} is not a mission."), advice, characters)
    mine, theirs = mission._replace(name="MINE"), mission._replace(name="THEIRS")
    card = Slot("CARD", Template("{word} is not a card."), advice, characters)
    cell = Slot(
        "CELL",
        Template("{word} is not a cell."),
        Message("Cells run from a1 to f5."),
        spelled(CELLS),
    )
    seat = Slot(
        "SEAT",
        Template("{word} is not a seat."),
        Message("Write its number, from 1."),
        spelled("12345"),
    )
    tablet = Slot(
        "TABLET",
        Template("{word} is not a tablet."),
        Message("Write 母/p for a point tablet and 母/a for an ability tablet."),
        {
            f"{typed}/{side}": f"{name}/{side}"
            for typed, name in characters.items()
            for side in "pa"
        },
    )
    return Notation(
        forms={
            "create": [[mission]],
            "flip": [[cell]],
            "take": [[mission]],
            "pass": [[]],
            "claim": [[seat]],
            "boost": [[]],
            "exchange": [[mine, theirs]],
            "send": [[cell]],
            "step": [[cell]],
            "play": [[card], [card, seat], [card, mine, theirs]],
            "allow": [[]],
            "cancel": [[card]],
            "keep": [[mission] * (1 + put_back) for put_back in range(rules.missions_drawn)],
        },
        chance={
            "grid": tablet,
            "tablets": tablet,
            "missions1": mission,
            "missions2": mission,
            "master": cell,
            "steal": card,
        },
    )
