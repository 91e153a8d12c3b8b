"""The legal moves as a tree, so that a compound move is chosen one part at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from core.rules.messages import Message
from core.rules.moves import Move
from tui.drawing.style import PLAIN, Span, Style
from tui.presentation.keymap import Action


class Refusal(NamedTuple):
    """What a choice leads to when it can't be taken."""

    reason: Message


class Choice(NamedTuple):
    """One thing that can be chosen: a card, a cell or a button."""

    id: str
    """A board that draws the choice names its spot so. Any other becomes a button."""
    label: str
    key: str
    then: "Then"
    detail: str = ""
    """What choosing it does, shown while the cursor is on it."""
    quiet: bool = False
    """Answers its key and a click, but has no button and the cursor passes it by."""
    paint: Style | None = None
    """Its button is painted so, to look like the card that it stands for."""
    look_first: bool = False
    """The first click only brings the cursor."""
    only_from: str = ""
    """Its key works only while the cursor is on the choice of this id, and then before others."""


class Menu(NamedTuple):
    """One question, and the choices that answer it."""

    prompt: str
    choices: Sequence[Choice] = ()
    start: str | None = None
    """Where the cursor begins; by default on the first thing that can be chosen."""
    notice: Span = ("", PLAIN)
    """What must be known before choosing. It is shown wherever the cursor is."""
    heading: str = ""
    """What has just happened, over the question."""
    is_numbered: bool = True
    """Where cards have numbers of their own, plain mode lists the choices by their keys instead."""

    def moves(self) -> Iterator[Move]:
        """Every move that can be reached from here."""
        for choice in self.choices:
            if isinstance(choice.then, Move):
                yield choice.then
            elif isinstance(choice.then, Menu):
                yield from choice.then.moves()

    def first(self) -> str | None:
        """The choice that the cursor begins on."""
        usable = (c.id for c in self.choices if not c.quiet and not isinstance(c.then, Refusal))
        return self.start or next(usable, None)


Then = Move | Menu | Refusal | Action
"""What choosing something does: make a move, ask more, say why not, or command the screen."""
Part = TypeVar("Part")


Parts = TypeVar("Parts")


def grouped(
    moves: Mapping[Parts, Move], part: Callable[[Parts], Part]
) -> dict[Part, dict[Parts, Move]]:
    """Moves, each under its parts, sorted into groups by one of those, in the order first met."""
    groups: dict[Part, dict[Parts, Move]] = {}
    for parts, move in moves.items():
        groups.setdefault(part(parts), {})[parts] = move
    return groups


def explaining(menu: Menu, verbs: Mapping[str, str], why_not: Callable[[str], Message]) -> Menu:
    """The menu, with the key of each verb that is not on offer saying why. `verbs` has the keys."""
    offered = {choice.key for choice in menu.choices}
    refused = [
        Choice(verb, "", key, Refusal(why_not(verb)), quiet=True)
        for verb, key in verbs.items()
        if key not in offered
    ]
    return menu._replace(choices=[*menu.choices, *refused])


def unless_alone(menu: Menu) -> Then:
    """The menu, or what its only choice leads to: a question with one answer is skipped."""
    return menu.choices[0].then if len(menu.choices) == 1 else menu
