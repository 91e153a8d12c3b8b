"""Checking what a program passes in, so that a mistake is named where it is made."""

import operator
import os
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

from core.rules.errors import SetupError
from core.rules.game import AnyGame
from core.rules.house_rules import OFF, ON
from core.rules.messages import Message
from core.rules.setup import Setup
from core.rules.words import printable

HouseRuleValues = Mapping[str, int | str] | None


def shown(value: object) -> str:
    """A value as a program would write it, short and safe enough for a message.

    >>> shown("1"), shown(1)
    ("'1'", '1')
    """
    return printable(reprlib.repr(value))


def index(value: Any) -> int | None:
    """The value as an `int`, if it is a whole number of any kind, such as NumPy's."""
    try:
        return operator.index(value)
    except TypeError:
        return None


def whole_number(name: str, value: object, least: int) -> int:
    """An argument that counts something."""
    number = index(value)
    if number is None or number < least:
        raise SetupError(
            Message(
                "{name} must be a whole number from {least} up, not {given}.",
                name=name,
                least=least,
                given=shown(value),
            )
        )
    return number


def text(name: str, value: object) -> str:
    """An argument that must be a `str`."""
    if not isinstance(value, str):
        raise SetupError(
            Message("{name} must be text, not {given}.", name=name, given=shown(value))
        )
    return value


def listed(name: str, items: object) -> list[Any]:
    """An argument that is a list. One name in its place must not become a list of letters."""
    if isinstance(items, str):
        return [items]
    if not isinstance(items, Iterable):
        raise SetupError(
            Message("{name} must be a list, not {given}.", name=name, given=shown(items))
        )
    return list(items)


def texts(name: str, items: object) -> list[str]:
    """An argument that is a list of names."""
    return [text(f"{name}[{place}]", item) for place, item in enumerate(listed(name, items))]


def path(name: str, value: object) -> str:
    """An argument that names a file or a folder."""
    if not isinstance(value, str | bytes | os.PathLike):
        raise SetupError(
            Message("{name} must be text or a Path, not {given}.", name=name, given=shown(value))
        )
    return os.fsdecode(value)


def seed(value: object) -> int:
    """An argument that is a seed."""
    number = index(value)
    if number is None:
        raise SetupError(Message("seed must be a whole number, not {given}.", given=shown(value)))
    return number


def setup(game: AnyGame, players: object, variants: object, rules: object) -> Setup[Any]:
    """The set-up for the three arguments that say who plays what."""
    return game.new_setup(texts("players", players), texts("variants", variants), _spelled(rules))


def _spelled(rules: object) -> list[str]:
    """House rules as a log has them."""
    if rules is not None and not isinstance(rules, Mapping):
        raise SetupError(
            Message("rules must be a dict from names to values, not {given}.", given=shown(rules))
        )
    return [
        f"{name}={ON if value is True else OFF if value is False else value}"
        for name, value in (rules or {}).items()
    ]
