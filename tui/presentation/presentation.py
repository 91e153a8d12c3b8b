"""What a game hands to `tui` beside its rules. Every part has a plain default."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from core.rules.game import GameDefinition
from core.rules.messages import DataText, Message
from tui.language import gettext, labelled, one_after_another, with_detail, worded
from tui.presentation import bindings
from tui.presentation.board import Board
from tui.presentation.critic import Critic
from tui.presentation.etiquette import Etiquette
from tui.presentation.keymap import Action, Keymap
from tui.presentation.narrator import Narrator
from tui.presentation.offers import (
    AlbumOffer,
    Handicap,
    Lesson,
    ReadyMade,
    RuleWords,
    Setting,
    Variant,
)
from tui.presentation.pages import Page, headed_page, point
from tui.presentation.voice import Look

Rules = TypeVar("Rules")
View = TypeVar("View")


def _no_rules(rules: object, look: Look) -> Sequence[Page]:
    sorry = gettext("This game has no written rules. Every move on offer is legal.")
    return [Page(gettext("Rules"), sorry)]


@dataclass(frozen=True)
class Presentation(Generic[Rules, View]):
    """A game with its looks and its words. The types see that every part is for the same game."""

    game: GameDefinition[Rules, Any, View]
    title: Message
    narrator: Narrator[Rules, View]
    board: Board[View]
    critic: Critic[View] = field(default_factory=lambda: Critic(Narrator()))
    etiquette: Etiquette[View] = field(default_factory=Etiquette)
    tagline: Message | None = None
    credit: Message | None = None
    pages: Callable[[Rules, Look], Sequence[Page]] = _no_rules
    """The rules, and last the page to look things up in."""
    keymap: Keymap = bindings.TABLE
    """The table's keys, with the game's own."""
    plain_words: Mapping[str, Action] = field(default_factory=dict)
    """The game's own words for its listing, its sheet or a visit, for plain mode at a terminal."""
    variants: Mapping[str, Variant] = field(default_factory=dict)
    rule_words: Mapping[str, RuleWords] = field(default_factory=dict)
    """By the names of house rules."""
    ready_made: Sequence[ReadyMade[Rules]] = ()
    handicaps: Sequence[Handicap] = ()
    """The one to try first, then the rest from the least help. Any for the stronger come last."""
    keywords: Mapping[int, str] = field(default_factory=dict)
    """ASCII words for the characters in moves, as `str.translate` takes them."""
    settings: Sequence[Setting] = ()
    """The game's own. Their values come with the `Look`."""
    levels: Mapping[str, Message] = field(default_factory=dict)
    """How each level of computer plays, in a line."""
    patterns: Mapping[str, Message] = field(default_factory=dict)
    """The name of each line that a hand can score, for the record."""
    house_keys: tuple[str, str] = ("best_against_the_house", "house")
    """What `stats --json` calls a player's best game against the house, and the house's score."""
    lesson: Lesson | None = None
    album: AlbumOffer | None = None

    def full_title(self, look: Look) -> str:
        """The title, after its Chinese name where that can be shown and is not the title too."""
        title, native = worded(self.title), self.game.native_titles
        return " ".join([*native[:1], title]) if look.chinese and title not in native else title

    def variant(self, name: str) -> Variant:
        """How a variant is offered: by its own name, if the game has no words for it."""
        return self.variants.get(name) or Variant(DataText(name), lambda players: "")

    def words_for(self, name: str) -> RuleWords:
        """The same for a house rule."""
        return self.rule_words.get(name) or RuleWords(DataText(name))

    def standard_pages(self, look: Look) -> Sequence[Page]:
        """The rules as they are outside any one game, and what house rules can change in them."""
        pages = self.pages(self.game.rules(()), look)
        return [*pages, self._house_rules_page()] if self.game.adjustable else pages

    def _house_rules_page(self) -> Page:
        title, by_seat = gettext("House rules"), gettext("A seat may have its own.")
        about = gettext(
            "A house rule holds for one game, and is kept in its log. Set it under Change rules "
            "in a new game, or with --rule NAME=VALUE. A value for one seat, NAME.SEAT=VALUE, "
            "is a handicap."
        )
        lines = (
            labelled(
                with_detail(self.words_for(one.name).title, one.name),
                one_after_another(
                    gettext("{choices}.", choices=one.choices),
                    self.words_for(one.name).note,
                    by_seat if one.by_seat else None,
                ),
            )
            for one in self.game.adjustable
        )
        return headed_page(title, about, "", *map(point, lines))

    def spell(self, text: str, look: Look) -> str:
        """A move or a refusal, in characters that the terminal has."""
        return text if look.chinese else text.translate(self.keywords)


AnyPresentation = Presentation[Any, Any]
"""For code that serves every game alike."""


def plain_presentation(game: GameDefinition[Rules, Any, View]) -> Presentation[Rules, View]:
    """A playable presentation for a game that has nothing but its rules."""
    narrator = Narrator[Rules, View]()
    return Presentation(game, DataText(game.name.title()), narrator, Board(narrator))
