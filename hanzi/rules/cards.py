"""The 27 characters and the game's numbers, as data/hanzi.json gives them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from core import data
from core.rules.moves import Seat
from hanzi.rules.grid import CELLS

Mission = str
"""A character, such as 母."""
Card = str
"""An ability tablet in a hand, also written as its character."""
Tablet = str
"""母/p for a point tablet, 母/a for an ability tablet."""

SWAP_MISSION = "swap-mission"
STEAL_CARD = "steal-card"
STEAL_MARKER = "steal-marker"
CANCEL = "cancel"
CREATE_TWICE = "create-twice"
DRAW_MISSIONS = "draw-missions"
FETCH_MISSION = "fetch-mission"
ABILITIES = (
    SWAP_MISSION, STEAL_CARD, STEAL_MARKER, CANCEL, CREATE_TWICE, DRAW_MISSIONS, FETCH_MISSION,
)  # fmt: skip

SHOWDOWN = "showdown"
ANCIENT_FRONTS = "ancient-fronts"


class Character(NamedTuple):
    keyword: str
    age: int
    points: int
    ability: str
    fetches: Mission
    """Empty unless the ability is to fetch."""
    pinyin: str
    kana: str
    simplified: str


class Numbers(NamedTuple):
    winning_score: int
    markers: int
    showdown_markers: int
    missions_dealt: int
    supply: int
    flips: int
    boosted_flips: int
    costs: Mapping[str, int]
    markers_stolen: int
    missions_drawn: int


def read_cards(file: Path) -> tuple[dict[Mission, Character], Numbers]:
    root = data.load(file)
    table = root["characters"]
    root["standard_order"].check_listed(table.members())
    characters, numbers = _read_characters(table), _read_numbers(root)
    order = root["standard_order"].order_of(characters)
    root.warn_of_the_unread()
    return {name: characters[name] for name in order}, numbers


def _read_characters(table: data.Entry) -> dict[Mission, Character]:
    entries = table.members()
    characters = {
        name: _read_character(name, entry, list(entries)) for name, entry in entries.items()
    }
    taken = set(characters)
    for name, character in characters.items():
        for spelling in {character.keyword, character.simplified} - {name}:
            if spelling in taken:
                entries[name].refuse(f"is typed as '{spelling}', and so is another character")
            taken.add(spelling)
    first_age = sum(character.age == 1 for character in characters.values())
    if 2 * first_age != len(CELLS):
        table.refuse(f"needs {len(CELLS) // 2} of age 1 to fill the grid, not {first_age}")
    return characters


def _read_character(name: str, entry: data.Entry, names: list[str]) -> Character:
    if len(name) != 1 or not name.isalpha() or name.isascii():
        entry.refuse("must be named by one Chinese character")
    entry.members(Character._fields)
    keyword = entry["keyword"].text()
    if not (keyword.isascii() and keyword.isalpha() and keyword.islower()):
        entry["keyword"].refuse("must be one word in the letters a to z")
    ability = entry["ability"].one_of(ABILITIES)
    return Character(
        keyword=keyword,
        age=entry["age"].number(1, 2),
        points=entry["points"].number(),
        ability=ability,
        fetches=_read_fetched(entry["fetches"], names) if ability == FETCH_MISSION else "",
        pinyin=entry["pinyin"].text(),
        kana=entry["kana"].text(),
        simplified=entry["simplified"].text() if "simplified" in entry else name,
    )


def _read_fetched(entry: data.Entry, names: list[str]) -> Mission:
    if entry.text() not in names:
        entry.refuse(f"names {entry.text()}, which is not among the characters")
    return entry.text()


def _read_numbers(root: data.Entry) -> Numbers:
    actions, abilities = root["marker_actions"], root["abilities"]
    abilities.members(ABILITIES)
    markers = root["markers"].number()
    return Numbers(
        winning_score=root["winning_score"].number(1),
        markers=markers,
        showdown_markers=root["showdown_markers"].number(0, markers // 4),
        missions_dealt=root["missions_dealt"].number(1, 7),
        supply=root["supply"].number(1, 9),
        flips=root["flips"].number(2, 9),
        boosted_flips=actions["boost"]["flips"].number(2, 9),
        costs={verb: actions[verb]["cost"].number() for verb in ("boost", "exchange", "send")},
        markers_stolen=abilities[STEAL_MARKER]["markers"].number(1),
        missions_drawn=abilities[DRAW_MISSIONS]["cards"].number(1, 5),
    )


CHARACTERS, NUMBERS = read_cards(data.FOLDER / "hanzi.json")
FINGERPRINT = data.fingerprint(
    NUMBERS, [(name, c.age, c.points, c.ability, c.fetches) for name, c in CHARACTERS.items()]
)


def point_tablet(character: Mission) -> Tablet:
    return f"{character}/p"


def ability_tablet(character: Mission) -> Tablet:
    return f"{character}/a"


def character_of(tablet: Tablet) -> Mission:
    return tablet[0]


def is_point_tablet(tablet: Tablet) -> bool:
    return tablet.endswith("/p")


def points_of(tablet: Tablet) -> int:
    return CHARACTERS[character_of(tablet)].points if is_point_tablet(tablet) else 0


def age_of(card: Mission | Tablet) -> int:
    return CHARACTERS[character_of(card)].age


def ability_of(card: Card) -> str:
    return CHARACTERS[card].ability


def holder_of(mission: Mission, missions: Mapping[Seat, tuple[Mission, ...]]) -> Seat | None:
    return next((seat for seat, held in missions.items() if mission in held), None)


def missions_of_age(age: int) -> tuple[Mission, ...]:
    """In standard order."""
    return tuple(name for name, character in CHARACTERS.items() if character.age == age)


def tablets_of_age(age: int) -> tuple[Tablet, ...]:
    """In standard order."""
    return tuple(
        tablet(name) for name in missions_of_age(age) for tablet in (point_tablet, ability_tablet)
    )
