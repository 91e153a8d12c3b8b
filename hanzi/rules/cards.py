"""Missions, tablets and ability cards, and how each is written."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from core.rules.messages import Message
from core.rules.moves import Seat

Mission = str
"""A character, such as 母."""
Card = str
"""An ability tablet in a hand, also written as its character."""
Tablet = str
"""母/p for a point tablet, 母/a for an ability tablet."""

TABLETS_TO_MATCH = 2

SHOWDOWN = "showdown"
ANCIENT_FRONTS = "ancient-fronts"


class Ability(Enum):
    """What a card does, by its name in the card data.

    Match on it with a case for each and no default, so that mypy names every place that lacks one.
    """

    SWAP_MISSION = "swap-mission"
    STEAL_CARD = "steal-card"
    STEAL_MARKER = "steal-marker"
    CANCEL = "cancel"
    CREATE_TWICE = "create-twice"
    DRAW_MISSIONS = "draw-missions"
    FETCH_MISSION = "fetch-mission"


class Character(NamedTuple):
    """The facts about one character, which its mission and its two tablets share."""

    keyword: str
    age: int
    points: int
    ability: Ability
    fetches: Mission
    """Empty unless the ability is to fetch."""
    pinyin: str
    kana: str
    simplified: str
    zhuyin: str
    """Empty if the card data has none."""


def point_tablet(character: Mission) -> Tablet:
    """The tablet of this character that scores."""
    return f"{character}/p"


def ability_tablet(character: Mission) -> Tablet:
    """The tablet of this character that becomes a card."""
    return f"{character}/a"


def character_of(tablet: Tablet) -> Mission:
    """The character on a tablet."""
    return tablet[0]


def is_point_tablet(tablet: Tablet) -> bool:
    """Does it score, rather than become a card?"""
    return tablet.endswith("/p")


def holder_of(mission: Mission, missions: Mapping[Seat, tuple[Mission, ...]]) -> Seat | None:
    """The seat that has a mission, if any has."""
    return next((seat for seat, held in missions.items() if mission in held), None)


MASTER = Message("The Master")
