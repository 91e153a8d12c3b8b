"""Reading data/hanzi.json into the standard rules. The rules themselves open no file."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from core import data
from core.rules.messages import Template
from hanzi.rules.cards import Ability, Character, Mission
from hanzi.rules.grid import CELLS
from hanzi.rules.params import Rules

_ABILITIES = [ability.value for ability in Ability]


def read_rules(file: Path) -> Rules:
    """The rules that a file gives, with no variant. Raises DataError."""
    root = data.load(file)
    table = root["characters"]
    root["standard_order"].check_listed(table.members())
    rules = _read_numbers(root, _read_characters(table))
    order = root["standard_order"].order_of(rules.characters)
    root.warn_of_the_unread()
    return replace(rules, characters={name: rules.characters[name] for name in order})


def _read_characters(table: data.Node) -> dict[Mission, Character]:
    entries = table.members()
    characters = {
        name: _read_character(name, entry, list(entries)) for name, entry in entries.items()
    }
    taken = set(characters)
    for name, character in characters.items():
        for spelling in {character.keyword, character.simplified} - {name}:
            if spelling in taken:
                entries[name].refuse(
                    Template("{entry} is typed as '{word}', and so is another character."),
                    word=spelling,
                )
            taken.add(spelling)
    first_age = sum(character.age == 1 for character in characters.values())
    if 2 * first_age != len(CELLS):
        table.refuse(
            Template("{entry} needs {wanted} of age 1 to fill the grid, not {given}."),
            wanted=len(CELLS) // 2,
            given=first_age,
        )
    return characters


def _read_character(name: str, entry: data.Node, names: list[str]) -> Character:
    if len(name) != 1 or not name.isalpha() or name.isascii():
        entry.refuse(Template("{entry} must be named by one Chinese character."))
    entry.members(Character._fields)
    keyword = entry["keyword"].text()
    if not (keyword.isascii() and keyword.isalpha() and keyword.islower()):
        entry["keyword"].refuse(Template("{entry} must be one word in the letters a to z."))
    ability = Ability(entry["ability"].one_of(_ABILITIES))
    return Character(
        keyword=keyword,
        age=entry["age"].number(1, 2),
        points=entry["points"].number(),
        ability=ability,
        fetches=_read_fetched(entry["fetches"], names) if ability is Ability.FETCH_MISSION else "",
        pinyin=entry["pinyin"].text(),
        kana=entry["kana"].text(),
        simplified=entry["simplified"].text() if "simplified" in entry else name,
        zhuyin=entry["zhuyin"].text() if "zhuyin" in entry else "",
    )


def _read_fetched(entry: data.Node, names: list[str]) -> Mission:
    if entry.text() not in names:
        entry.refuse(
            Template("{entry} names {name}, which is not among the characters."), name=entry.text()
        )
    return entry.text()


def _read_numbers(root: data.Node, characters: Mapping[Mission, Character]) -> Rules:
    actions, abilities = root["marker_actions"], root["abilities"]
    abilities.members(_ABILITIES)
    markers, flips = root["markers"].number(), root["flips"].number(2, 9)
    return Rules(
        characters=characters,
        winning_score=root["winning_score"].number(1),
        markers=markers,
        showdown_markers=root["showdown_markers"].number(0, markers // 4),
        missions_dealt=root["missions_dealt"].number(1, 7),
        supply=root["supply"].number(1, 9),
        flips=flips,
        printed_flips=flips,
        printed_boost=actions["boost"]["flips"].number(2, 9),
        costs={verb: actions[verb]["cost"].number() for verb in ("boost", "exchange", "send")},
        markers_stolen=abilities[Ability.STEAL_MARKER.value]["markers"].number(1),
        missions_drawn=abilities[Ability.DRAW_MISSIONS.value]["cards"].number(1, 5),
    )


def fingerprint(rules: Rules) -> str:
    """The mark that a log keeps of the card data. What goes into it can never change."""
    numbers = [
        rules.winning_score, rules.markers, rules.showdown_markers, rules.missions_dealt,
        rules.supply, rules.flips, rules.printed_boost, rules.costs, rules.markers_stolen,
        rules.missions_drawn,
    ]  # fmt: skip
    cards = [
        (name, c.age, c.points, c.ability.value, c.fetches) for name, c in rules.characters.items()
    ]
    return data.fingerprint(numbers, cards)


def read_look_alikes(glyphs: data.Node, rules: Rules) -> dict[Mission, str]:
    """For each character, those whose ancient forms are easily taken for its own."""
    for character in rules.characters:
        if character not in glyphs:
            missing = Template(
                "{entry} has no drawings of {name}, which hanzi.json has among its characters."
            )
            glyphs.refuse(missing, name=character)
    look_alikes, drawn = {}, glyphs.keys()
    for character in rules.characters:
        entry = glyphs[character]["resembles"]
        entry.check_listed(drawn)
        # A character that has been taken out of the game may keep its drawings.
        look_alikes[character] = "".join(c for c in entry.text() if c in rules.characters)
    return look_alikes


@cache
def glyph_file() -> data.Node:
    """data/hanzi-glyphs.json, which only the screens and the computers need."""
    return data.load(data.FOLDER / "hanzi-glyphs.json")


STANDARD = read_rules(data.FOLDER / "hanzi.json")
"""For where there is no game yet. A game's own rules are in its view."""
