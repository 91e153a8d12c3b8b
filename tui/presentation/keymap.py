"""What a key or a button can ask for, and a screen's set of keys with their help."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from core.rules.messages import Message
from core.rules.moves import Seat
from tui.drawing.parts import KeyHelp
from tui.language import worded


class Command(Enum):
    """A request that several screens share. A feature has an enum for those of its own."""

    # On any screen.
    CHOOSE = auto()
    BACK = auto()
    NEXT = auto()
    HELP = auto()
    QUIT = auto()

    NUMBERED = auto()
    """Choose whatever has this digit or letter beside it."""

    ERASE = auto()
    CHANGE = auto()

    # At the table.
    POINT = auto()
    """Move the menu's cursor, which goes by where its choices were drawn."""
    GO_ON = auto()
    HAND = auto()
    UNDO = auto()
    HINT = auto()
    TYPE_MOVE = auto()
    SAVE = auto()
    HISTORY = auto()
    SHEET = auto()
    """Open the last page of the rules, which is the one to look things up in."""
    LISTING = auto()
    CONFIRM = auto()
    REMATCH = auto()
    WATCH = auto()
    START_SCREEN = auto()
    REVIEW = auto()
    ALBUM = auto()
    SHARE = auto()
    LOOK = auto()
    """Only bring the cursor here."""


class Axis(Enum):
    """A way to move through a list, a page or a replay."""

    ACROSS = auto()
    DOWN = auto()
    PAGE = auto()
    WHOLE = auto()


@dataclass(frozen=True)
class Go:
    """Move back (-1) or on (1) along an axis."""

    axis: Axis
    by: int


@dataclass(frozen=True)
class Offer:
    """Take the choice of this name from the game's own menu."""

    name: str


@dataclass(frozen=True)
class PointAt:
    """Bring the cursor to another choice of the menu."""

    choice_id: str


@dataclass(frozen=True)
class Onward:
    """End the pause, and take this choice of the menu that follows."""

    choice_id: str


@dataclass(frozen=True)
class ToggleCancel:
    """In the cancel window, say that a seat cancels, or take that back."""

    seat: Seat


@dataclass(frozen=True)
class Peek:
    """In the cancel window, show a seat its hand."""

    seat: Seat


@dataclass(frozen=True)
class Visit:
    """Leave the table for a moment, for a screen of the game's own."""

    open: Callable[[Any, Any], Any]
    """Makes the screen, from the app and the table's scene."""
    in_words: Callable[[Any], Any]
    """Makes the page that plain mode prints, from the scene."""


Action = Enum | Go | Offer | PointAt | Onward | ToggleCancel | Peek | Visit


class Binding(NamedTuple):
    """One key, or a few that belong together."""

    actions: Mapping[str, Action]
    """By key."""
    help: Message | None = None
    """A sentence for the page of keys and the manual."""
    short: Message | None = None
    """A word or two for the bottom row, if it earns a place there."""
    sign: str = ""
    """How the keys are written, if not as the first of them."""

    @property
    def label(self) -> str:
        """The keys as a person reads them."""
        return self.sign or next(iter(self.actions))


class Keymap:
    """The keys of one screen. Dispatch, the bottom row, the help and the manual all read it."""

    def __init__(self, *bindings: Binding) -> None:
        """Raises ValueError if two of them claim one key."""
        self.bindings = bindings
        self._actions: dict[str, Action] = {}
        for binding in bindings:
            if twice := self._actions.keys() & binding.actions.keys():
                raise ValueError(f"bound twice: {sorted(twice)}")
            self._actions.update(binding.actions)

    def action(self, key: str) -> Action | None:
        """What a key does, if anything."""
        return self._actions.get(key)

    def key(self, action: Action) -> str:
        """The first key that does this."""
        return next(key for key, bound in self._actions.items() if bound == action)

    def binding(self, action: Action) -> Binding:
        """The first binding that does this."""
        return next(binding for binding in self.bindings if action in binding.actions.values())

    def offers(self) -> dict[str, str]:
        """The key of each of a game's own choices, by its name."""
        return {bound.name: key for key, bound in self._actions.items() if isinstance(bound, Offer)}

    def reworded(
        self, action: Action, help: Message | None = None, short: Message | None = None
    ) -> "Keymap":
        """The same keys, with other words for one action."""
        return self._changed(
            action, lambda old: old._replace(help=help or old.help, short=short or old.short)
        )

    def rebound(self, action: Action, key: str) -> "Keymap":
        """The same keys, with one action moved to another."""
        return self._changed(action, lambda old: old._replace(actions={key: action}))

    def _changed(self, action: Action, change: Callable[[Binding], Binding]) -> "Keymap":
        return Keymap(*(change(b) if action in b.actions.values() else b for b in self.bindings))

    def worded_as(self, other: "Keymap", *actions: Action) -> "Keymap":
        """The same keys, with the help that another keymap gives for these actions."""
        keymap = self
        for action in actions:
            keymap = keymap.reworded(action, other.binding(action).help)
        return keymap

    def without(self, *actions: Action) -> "Keymap":
        """The same keys, less those that do these things."""
        return Keymap(*(b for b in self.bindings if {*b.actions.values()}.isdisjoint(actions)))

    def extended(self, *bindings: Binding) -> "Keymap":
        """A keymap with more keys, such as a game's own, listed before these."""
        return Keymap(*bindings, *self.bindings)

    def key_line(self, idle: Container[Action] = ()) -> Iterator[KeyHelp]:
        """What the bottom row lists, leaving out the actions that would do nothing now."""
        for binding in self.bindings:
            if binding.short and not any(action in idle for action in binding.actions.values()):
                yield binding.label, worded(binding.short)

    def help(self) -> list[KeyHelp]:
        """The rows of the page of keys."""
        return [(binding.label, worded(binding.help)) for binding in self.bindings if binding.help]
