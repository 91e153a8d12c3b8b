"""What a game offers before the deal: rules, handicaps, settings and lessons."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.learning.albums import Albums
from core.rules.house_rules import OFF, ON, HouseRules, Value
from core.rules.messages import Message, Template
from tui.language import spoken, worded
from tui.presentation.pages import Page
from tui.presentation.voice import Look

Rules = TypeVar("Rules")

ON_OR_OFF = {ON: Message("on"), OFF: Message("off")}
PRESS = Template("Press {key}.")


class Variant(NamedTuple):
    """How the new game form offers a variant."""

    title: Message
    note: Callable[[int], str]
    """A line on it, for so many players, or for 0 while that is not known."""
    window: tuple[int, int] = (0, 0)
    """The columns and rows that its drawings need, where there are no pixels."""


class RuleWords(NamedTuple):
    """What something that a house rule sets is called, and a sentence on it."""

    title: Message
    note: Message | None = None


@dataclass(frozen=True, eq=False)
class ReadyMade(Generic[Rules]):
    """Variants and house rules that go well together."""

    title: Message
    line: Callable[[Rules], str]
    """What the game is like, given the rules that it comes to."""
    variants: Sequence[str] = ()
    house_rules: Mapping[str, Value] = field(default_factory=dict)


class Handicap(NamedTuple):
    """Help for one player."""

    values: Callable[[Mapping[str, Value]], Mapping[str, int]]
    """That player's own, given the table's. Both are by the names of house rules."""
    note: Message | None = None


class AlbumOffer(NamedTuple):
    """How a game shows what people have collected."""

    title: Message
    screen: Callable[..., Any]
    """Its `AlbumScreen`, which is made from the app and the albums."""
    in_words: Callable[[Look, Albums], Page]
    called: Callable[[str, Look], str]
    """The short name of one item."""
    detail: Message = Message("See what everybody has collected.")


class Wishes(NamedTuple):
    """What the command line asks of a game whose players are still to be named."""

    variants: Sequence[str] = ()
    house_rules: HouseRules = ()


class Setting(NamedTuple):
    """Something that is chosen once, and kept in the settings file."""

    name: str
    label: Message
    values: Mapping[str, Message]
    """What each is called. The first is the default."""
    note: Message
    by_language: Mapping[str, str] = {}
    """Other defaults, by the tags of the languages that have them."""
    option_help: Message | None = None
    """For a game's own setting that `--NAME` and the new game form offer too."""
    is_for_screens: bool = False
    """Does it mean nothing in plain mode?"""

    @property
    def default(self) -> str:
        """Its value until somebody changes it, which may depend on the language."""
        return self.by_language.get(spoken().tag) or next(iter(self.values))

    def value_in(self, look: Look) -> str:
        """The value of a game's own setting, as its board and its narrator are told it."""
        return dict(look.settings).get(self.name) or self.default


def value_in_words(value: Value) -> str:
    """A house rule's value, as a person reads it."""
    return worded(ON_OR_OFF[value]) if isinstance(value, str) else str(value)


class Beat(NamedTuple):
    """One move of a lesson, with what the coach says before it and while it is on show."""

    move: str
    before: Message | None = None
    keys: Message | None = None
    """How to make it at the table. Plain mode says what to type instead."""
    after: Message | None = None


class Lesson(NamedTuple):
    """A guided game: its players, its moves, and the coach's last words."""

    players: Sequence[str]
    """As in a log."""
    beats: Sequence[Beat]
    closing: Beat
    """It has no move."""
    variants: Sequence[str] = ()
    prelude: Sequence[str] = ()
    """The moves made before the pupil sits down, for a lesson on the end of a game."""
