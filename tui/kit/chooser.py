"""A cursor in a tree of menus."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from core.rules.messages import Message, one_of, sentences
from core.rules.moves import Move
from tui.drawing.canvas import Rect
from tui.language import gettext
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.keymap import Action, Command, PointAt
from tui.presentation.menu import Choice, Menu, Refusal
from tui.presentation.offers import PRESS
from tui.terminal import keys

_MOST_KEYS_NAMED = 6


class Chooser:
    """Where a player has got to in a tree of menus: the parts picked so far, and the cursor."""

    def __init__(self, root: Menu, columns: Sequence[str], *, pointing: bool = True) -> None:
        self.root, self._columns = root, columns
        self.trail: list[str] = []
        self.cursor = root.first() if pointing else None
        self.typed = ""
        """The first half of a key such as d4."""
        self._aim: Move | None = None

    @property
    def menu(self) -> Menu:
        """The question being asked now."""
        menu = self.root
        for part in self.trail:
            chosen = next(choice.then for choice in menu.choices if choice.id == part)
            assert isinstance(chosen, Menu)
            menu = chosen
        if not self.trail:
            return menu
        back = Choice("back", gettext("Back"), bindings.TABLE.key(Command.BACK), Command.BACK)
        return menu._replace(choices=[*menu.choices, back])

    @property
    def choices(self) -> dict[str, Choice]:
        """Its choices, by their ids."""
        return {choice.id: choice for choice in self.menu.choices}

    def show_on(self, scene: Scene[Any]) -> None:
        """Tell a board what is on offer, what has been picked, and where the cursor is."""
        scene.choices, scene.chosen, scene.cursor = self.choices, self.trail, self.cursor

    def back(self) -> bool:
        """Drop a half-typed key or the last part picked. False if there was neither."""
        pointed = self.choices.get(self.cursor or "")
        if self.typed:
            self.typed = ""
        elif pointed and pointed.quiet and pointed.id != self.menu.first():
            self.cursor = self.menu.first()
        elif self.trail:
            left = self.trail.pop()
            self.cursor = self.menu.first() if self.choices[left].quiet else left
        else:
            return False
        return True

    def point_at(self, move: Move) -> None:
        """Put the cursor on the choice that leads to a move by the fewest questions.

        It goes on doing so in the questions that follow.
        """
        self._aim = move
        ways = {choice.id: _questions_to(move, choice) for choice in self.menu.choices}
        if min(ways.values(), default=inf) < inf:
            self.cursor = min(ways, key=ways.__getitem__)

    def choose(self, choice_id: str) -> Move | Refusal | Action | None:
        """Take a choice. Gives what it leads to, or None if that is a further question."""
        choice, self.typed = self.choices.get(choice_id), ""
        if choice is None:
            return None
        if isinstance(choice.then, Menu):
            self.trail.append(choice.id)
            self.cursor = choice.then.first()
            if self._aim:
                self.point_at(self._aim)
            return None
        if isinstance(choice.then, PointAt):
            self.cursor = choice.then.choice_id
            return None
        if self.cursor and not choice.quiet:
            self.cursor = choice.id
        return choice.then

    def click(self, choice_id: str) -> Move | Refusal | Action | None:
        """Take a choice that was clicked, unless it is to be looked at first."""
        choice = self.choices.get(choice_id)
        if choice and choice.look_first and choice_id != self.cursor:
            self.cursor, self.typed = choice_id, ""
            return None
        return self.choose(choice_id)

    def point(self, arrow: str, spots: Mapping[str, Rect]) -> None:
        """Move the cursor, going by the spots where the choices were drawn."""
        places = {c.id: spots[c.id] for c in self.menu.choices if not c.quiet and c.id in spots}
        self.cursor, self.typed = next_place(places, self.cursor, arrow), ""

    def with_key(self, key: str) -> Choice | None:
        """The choice that a key takes, with the cursor where it is."""
        fitting = (
            c for c in self.menu.choices if c.key == key and c.only_from in ("", self.cursor)
        )
        return max(fitting, key=lambda choice: bool(choice.only_from), default=None)

    def press(self, key: str, *, quietly: bool = False) -> Move | Refusal | Action | None:
        """Take the choice that has this key. If none has, that is a refusal, unless `quietly`."""
        # A row's digit belongs to the column before it, even where no cell can be chosen.
        choices, typed = self.choices, self.typed + key if key.isdigit() else key
        self.typed = ""
        if choice := self.with_key(typed):
            return self.choose(choice.id)
        if key in self._columns:
            self.typed = key
        if quietly or any(choice.key[:-1] == key for choice in choices.values()):
            return None
        return Refusal(self.instead_of(typed))

    def instead_of(self, key: str) -> Message:
        """What would work instead: the choices' keys if they are few, or how to reach one."""
        how = Message("Choose with the arrows, and then press Enter.")
        usable = [c.key for c in self.menu.choices if not (c.quiet or isinstance(c.then, Refusal))]
        if all(usable) and 0 < len(usable) <= _MOST_KEYS_NAMED:
            how = PRESS(key=one_of(usable))
        return sentences(bindings.does_nothing(key), how)


def next_place(places: Mapping[str, Rect], cursor: str | None, key: str) -> str | None:
    """The nearest place in the key's direction. Left and right run on in reading order."""
    order = sorted(places, key=lambda name: (places[name].y, places[name].x))
    if cursor not in order:
        return order[-1 if key == keys.LEFT else 0] if order else None
    here = places[cursor]
    if key in (keys.UP, keys.DOWN):
        sign = 1 if key == keys.DOWN else -1
        beyond = [name for name in order if sign * (places[name].y - here.y) > 0]
        # With nothing that way, come round from the far side.
        return min(beyond or order, key=lambda name: _remoteness(here, places[name], sign))
    return order[(order.index(cursor) + (-1 if key == keys.LEFT else 1)) % len(order)]


def _questions_to(move: Move, choice: Choice) -> float:
    if choice.quiet or not isinstance(choice.then, Menu):
        return 0 if choice.then == move and not choice.quiet else inf
    return 1 + min((_questions_to(move, inner) for inner in choice.then.choices), default=inf)


def _remoteness(here: Rect, there: Rect, sign: int) -> tuple[int, int]:
    sideways = abs(2 * there.x + there.width - 2 * here.x - here.width)
    in_line = there.x < here.right and here.x < there.right
    return sign * (there.y - here.y) + (0 if in_line else 4), sideways
