"""A game in pictures: the scene that it is drawn from, its board, and the places around that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.effects import Effect
from core.rules.game import ScoredHand
from core.rules.moves import ROOM, Move, Seat, Viewpoint
from core.rules.remarks import Remark
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.markup import Element, element
from tui.drawing.parts import UNCOLOURED, Colouring, Strip, line_strip, paragraph
from tui.drawing.style import PLAIN
from tui.language import gettext
from tui.presentation.keymap import Action
from tui.presentation.menu import Choice, Menu
from tui.presentation.narrator import Narrator
from tui.presentation.pages import Page
from tui.presentation.voice import Look, Voice
from tui.terminal import keys

View = TypeVar("View")
Kind = TypeVar("Kind", bound=Effect)
Size = tuple[int, int]
"""Columns and rows."""

_PROMPT_ROWS, _MOST_SPARE_PROMPT_ROWS = 4, 3
_NARROWEST_PROMPT = 62
_NEWS_ROWS = 6


@dataclass
class Scene(Generic[View]):
    """All that a board gets: nothing here is more than may be known from its viewpoint."""

    view: View
    voice: Voice
    to_move: Seat | None = None
    near: Seat = 1
    """Whose side of the table this is."""
    viewpoint: Viewpoint = ROOM
    legal: Sequence[Move] = ()
    recent: Sequence[Effect] = ()
    """What the last move did, from the start of the play that it is part of."""
    paused: bool = False
    """The last move is on show until somebody goes on."""
    peeking: Seat | None = None
    choices: Mapping[str, Choice] = field(default_factory=dict)
    chosen: Sequence[str] = ()
    """The parts of a move picked so far."""
    cursor: str | None = None
    hovered: str | None = None
    """The choice that the mouse has moved to, if the canvas `follows_the_mouse`."""
    motion: float | None = None
    """How far the last move's animation has got, from 0 to 1."""
    suspense: float | None = None
    """For how many seconds its outcome has been held back. The view is still the one before it."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """A review's word for some of the cards, by their choices' ids."""
    firsts: Mapping[Seat, Sequence[str]] = field(default_factory=dict)
    """At the ending, what this game was the first to put in each player's album."""

    def just(self, kind: type[Kind]) -> list[Kind]:
        """The recent effects of one kind."""
        return [effect for effect in self.recent if isinstance(effect, kind)]


class Spread(NamedTuple):
    """A position as a web page shows it."""

    table: Sequence[Element | None]
    """It should keep its height from move to move, since the buttons are under it."""
    aside: Sequence[Element | None] = ()


class Board(Generic[View]):
    """The game in pictures, and its moves as menus."""

    columns: Sequence[str] = ()
    """The letters that begin a cell's key, if the board has cells."""

    def __init__(self, narrator: Narrator[Any, View]) -> None:
        self._narrator = narrator

    def fit(self, room: Size, scene: Scene[View]) -> Size:
        """How much of this room the board takes. The columns left over are the side panel."""
        return room

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        """Draw the table. Leave a spot for each choice that is drawn; the rest become buttons."""
        area = area.inset(1, 1)
        for line in self._narrator.describe(scene.view, scene.voice):
            area = area.below(paragraph(canvas, area, line))

    def draw_side(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> int:
        """Draw the side panel, and return the row after it."""
        return area.y

    def colouring(self, scene: Scene[View]) -> Colouring:
        """The colours that the cards' names have in a sentence."""
        return UNCOLOURED

    def listing(self, scene: Scene[View]) -> Page:
        """A page of what the board may have no room for."""
        return self._narrator.listing(scene.view, scene.voice)

    def winnings(self, scene: Scene[View], seat: Seat | None, columns: int) -> Sequence[Strip]:
        """What a seat, or else the house, has won: the same few pictures of it, largest first."""
        return [Strip(0)]

    def scored_hand(self, hand: ScoredHand, columns: int) -> Sequence[Strip]:
        """A hand from the record: a few pictures of it, largest first."""
        return [line_strip((self._narrator.scored_hand(hand), PLAIN))]

    def spread(self, scene: Scene[View]) -> Spread:
        """The table for a web page, made of the parts in `tui.presentation.web`."""
        return Spread(
            [element("p", told) for told in self._narrator.describe(scene.view, scene.voice)]
        )

    def spread_winnings(self, scene: Scene[View], seat: Seat | None) -> Sequence[Element]:
        """What a seat, or else the house, has won, for a web page."""
        return ()

    def spread_move(self, scene: Scene[View], move: Move) -> Sequence[Element]:
        """The cards of a move that a review ranks, for a web page."""
        return ()

    def under_review(self, scene: Scene[View], remark: Remark) -> Scene[View]:
        """The scene of a decision, with what a remark speaks of made to stand out."""
        return scene

    def status(self, scene: Scene[View]) -> str:
        """A few words for the title bar."""
        return ""

    def badges(self, scene: Scene[View]) -> Sequence[str]:
        """What must stay in sight while it holds. It stands out after the status."""
        return ()

    def idle_keys(self, view: View) -> Sequence[Action]:
        """The keys that the bottom row leaves out for the whole game, having no use for them."""
        return ()

    def menu(self, scene: Scene[View]) -> Menu:
        """The scene's legal moves, arranged for choosing."""
        choices = [
            Choice(str(move), str(move), keys.numbered(index), move)
            for index, move in enumerate(scene.legal)
        ]
        return Menu(gettext("Choose a move."), choices)

    def menu_in_words(self, scene: Scene[View]) -> Menu:
        """The same for plain mode at a terminal, which numbers the choices that aren't quiet."""
        return self.menu(scene)

    def in_brief(self, scene: Scene[View]) -> list[str]:
        """What plain mode at a terminal says before a choice or a pause, beyond what happened."""
        return [] if scene.paused else self._narrator.describe(scene.view, scene.voice)

    def pause_prompt(self, scene: Scene[View]) -> str:
        """What to say while the last move is on show."""
        return gettext("Everybody, have a look.")

    def computer_prompt(self, scene: Scene[View], name: str) -> str:
        """What to say while a computer is to move."""
        return gettext("{name} is playing.", name=name)

    def motion(self, scene: Scene[View]) -> float:
        """For how many seconds the last move is animated. No computer moves meanwhile."""
        return 0.0

    def suspense(self, effect: Effect) -> float:
        """For how many seconds the board builds up to an effect that pauses the table."""
        return 0.0

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        """Draw a picture for the start screen."""


class Layout(NamedTuple):
    """The places between the title row and the row of keys.

    The prompt is always straight under the board. In a large window the side panel runs down
    beside both, and ends in the recent turns; in a small one they share the prompt's rows.
    """

    board: Rect
    side: Rect
    """It has no width if the board takes it all."""
    prompt: Rect
    has_news_beside: bool

    def news(self, side_ends: int, prompt_ends: int) -> Rect:
        """What is left for the recent turns, once the panel and the prompt have been drawn."""
        if self.has_news_beside:
            return Rect(self.side.x, side_ends, self.side.width, self.prompt.bottom - side_ends)
        return self.prompt.below(prompt_ends - self.prompt.y)


def lay_out(window: Rect, fit: Callable[[Size], Size], longer_prompt: int = 0) -> Layout:
    """Share out a window. `fit` says how much of the room offered the board will take."""
    room = window.inset(0, 1)
    spare = min(_MOST_SPARE_PROMPT_ROWS, (window.height - 24) // 4)
    columns, rows = fit((room.width, room.height - _PROMPT_ROWS - max(spare, longer_prompt)))
    board = Rect(room.x, room.y, columns, rows)
    margin = 2 if room.width > 100 else 1
    side = room.after(columns + margin)
    side = side._replace(width=max(0, side.width - margin + 1))
    if side.width and columns >= _NARROWEST_PROMPT:
        prompt = room._replace(width=columns).below(rows).inset(1, 0)
        return Layout(board, side._replace(height=room.height - _NEWS_ROWS), prompt, True)
    return Layout(board, side._replace(height=rows), room.below(rows).inset(1, 0), False)
