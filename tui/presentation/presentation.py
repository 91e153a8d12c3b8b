"""What a game hands to `tui` beside its rules. Every part has a plain default."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.game import GameDefinition
from core.rules.messages import Message
from tui.language import gettext
from tui.presentation import bindings
from tui.presentation.board import Board
from tui.presentation.commands import Command
from tui.presentation.etiquette import Etiquette
from tui.presentation.keymap import Keymap
from tui.presentation.lesson import Lesson
from tui.presentation.narrator import Narrator
from tui.presentation.pages import Page
from tui.presentation.voice import Look

Rules = TypeVar("Rules")
View = TypeVar("View")


class Variant(NamedTuple):
    """How the new game form offers a variant."""

    title: Message
    note: Callable[[int], str]
    """A line on it, for so many players."""


def _no_rules(rules: object, look: Look) -> Sequence[Page]:
    sorry = gettext("This game has no written rules. Every move on offer is legal.")
    return [Page(gettext("Rules"), sorry)]


@dataclass(frozen=True)
class Presentation(Generic[Rules, View]):
    """A game with its looks and its words. The types see that every part is for the same game."""

    game: GameDefinition[Rules, Any, View]
    title: str
    narrator: Narrator[Rules, View]
    board: Board[View]
    etiquette: Etiquette[View] = field(default_factory=Etiquette)
    tagline: Message | None = None
    credit: Message | None = None
    pages: Callable[[Rules, Look], Sequence[Page]] = _no_rules
    """The rules, and last the page to look things up in."""
    keymap: Keymap = bindings.TABLE
    """The table's keys, with the game's own."""
    plain_words: Mapping[str, Command] = field(default_factory=dict)
    """The game's own words for its listing and its sheet, which plain mode takes at a terminal."""
    variants: Mapping[str, Variant] = field(default_factory=dict)
    keywords: Mapping[int, str] = field(default_factory=dict)
    """ASCII words for the characters in moves, as `str.translate` takes them."""
    own_settings: Sequence[str] = ()
    """Those of `GAMES_OWN` that mean something in this game."""
    levels: Mapping[str, Message] = field(default_factory=dict)
    """How each level of computer plays, in a line."""
    lesson: Lesson | None = None

    def full_title(self, look: Look) -> str:
        """The title, after its Chinese name where that can be shown."""
        return " ".join([*self.game.native_titles[:1], self.title]) if look.chinese else self.title

    def standard_pages(self, look: Look) -> Sequence[Page]:
        """The rules as they are outside any one game."""
        return self.pages(self.game.rules(()), look)

    def spell(self, text: str, look: Look) -> str:
        """A move or a refusal, in characters that the terminal has."""
        return text if look.chinese else text.translate(self.keywords)


AnyPresentation = Presentation[Any, Any]
"""For code that serves every game alike."""


def plain_presentation(game: GameDefinition[Rules, Any, View]) -> Presentation[Rules, View]:
    """A playable presentation for a game that has nothing but its rules."""
    narrator = Narrator[Rules, View]()
    return Presentation(game, game.name.title(), narrator, Board(narrator))
