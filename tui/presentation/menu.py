"""The legal moves as a tree, so that a compound move is chosen one part at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from core.rules.moves import Move
from tui.drawing.style import Span


class Refusal(NamedTuple):
    reason: str


class Press(NamedTuple):
    """Choosing it does what this key does."""

    key: str


class Choice(NamedTuple):
    id: str
    """A board that draws the choice names its spot so. Any other becomes a button."""
    label: str | Sequence[Span]
    key: str
    then: "Then"
    detail: str = ""
    """What choosing it does, shown while the cursor is on it."""
    quiet: bool = False
    """Answers its key and a click, but has no button and the cursor passes it by."""


class Menu(NamedTuple):
    prompt: str
    choices: Sequence[Choice] = ()
    start: str | None = None
    """Where the cursor begins; by default on the first thing that can be chosen."""

    def moves(self) -> Iterator[Move]:
        for choice in self.choices:
            if isinstance(choice.then, Move):
                yield choice.then
            elif isinstance(choice.then, Menu):
                yield from choice.then.moves()

    def first(self) -> str | None:
        usable = (c.id for c in self.choices if not c.quiet and not isinstance(c.then, Refusal))
        return self.start or next(usable, None)


Then = Move | Menu | Refusal | Press
Part = TypeVar("Part")


def grouped(moves: Iterable[Move], part: Callable[[Move], Part]) -> dict[Part, list[Move]]:
    """The moves by one of their parts, in the order first met."""
    groups: dict[Part, list[Move]] = {}
    for move in moves:
        groups.setdefault(part(move), []).append(move)
    return groups


def unless_alone(menu: Menu) -> Then:
    """Skip a question that has one answer."""
    return menu.choices[0].then if len(menu.choices) == 1 else menu


def explaining(menu: Menu, verbs: Mapping[str, str], refuse: Callable[[str], Refusal]) -> Menu:
    """The key of a verb that is not on offer says why not. `verbs` has each one's key."""
    offered = {choice.key for choice in menu.choices}
    refused = [
        Choice(verb, "", key, refuse(verb), quiet=True)
        for verb, key in verbs.items()
        if key not in offered
    ]
    return menu._replace(choices=[*menu.choices, *refused])
