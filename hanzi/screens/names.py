"""What characters, tablets and abilities are called."""

from core.rules.words import counted
from hanzi.rules import cards
from hanzi.rules.cards import CHARACTERS, NUMBERS, Card, Mission, Tablet
from hanzi.rules.view import View
from tui.drawing.style import Style
from tui.presentation.voice import Look

MASTER_STYLE = Style("purple", bold=True)


def caption(character: Mission, look: Look) -> str:
    facts = CHARACTERS[character]
    return {"en": facts.keyword, "zh": facts.pinyin, "ja": facts.kana}[look.lang]


def sign(character: Mission, look: Look) -> str:
    return character if look.chinese else CHARACTERS[character].keyword


def named(character: Mission, look: Look) -> str:
    return f"{character} {caption(character, look)}" if look.chinese else sign(character, look)


def age_style(age: int) -> Style:
    return Style("brown" if age == 1 else "green")


def ability_name(card: Card, look: Look) -> str:
    ability = CHARACTERS[card].ability
    if ability == cards.FETCH_MISSION:
        return f"fetch {named(CHARACTERS[card].fetches, look)}"
    return {
        cards.SWAP_MISSION: "swap a mission",
        cards.STEAL_CARD: "steal a card",
        cards.STEAL_MARKER: "steal a marker",
        cards.CANCEL: "cancel a card",
        cards.CREATE_TWICE: "create twice",
        cards.DRAW_MISSIONS: "draw missions",
    }[ability]


def ability_text(card: Card, look: Look) -> str:
    ability = CHARACTERS[card].ability
    if ability == cards.FETCH_MISSION:
        wanted = named(CHARACTERS[card].fetches, look)
        return f"Take the mission {wanted} as an extra, wherever it is."
    return {
        cards.SWAP_MISSION: "Swap one of your missions for one of another player's.",
        cards.STEAL_CARD: "Take a card, unseen, from another player's hand.",
        cards.STEAL_MARKER: f"Take {counted(NUMBERS.markers_stolen, 'marker')} from a player.",
        cards.CANCEL: "Stop a card that somebody else plays, even a cancel.",
        cards.CREATE_TWICE: "Make a second creation this turn.",
        cards.DRAW_MISSIONS: f"Draw {NUMBERS.missions_drawn} missions, and keep one as an extra.",
    }[ability]


def tablet_worth(tablet: Tablet, look: Look) -> str:
    if cards.is_point_tablet(tablet):
        return counted(cards.points_of(tablet), "point")
    return ability_name(cards.character_of(tablet), look)


def tablet_named(tablet: Tablet, look: Look) -> str:
    return f"{named(cards.character_of(tablet), look)} ({tablet_worth(tablet, look)})"


def is_spoilt(mission: Mission, view: View) -> bool:
    return mission in map(cards.character_of, view.boxed_tablets)


def prize(mission: Mission, view: View, look: Look) -> str:
    if is_spoilt(mission, view):
        return f"{named(mission, look)} can't be completed: the Master has taken a tablet of it."
    points = counted(CHARACTERS[mission].points, "point")
    return f"{named(mission, look)} wins {points} and a card to {ability_name(mission, look)}."
