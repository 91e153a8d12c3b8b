"""A game in pictures, and the scene that they are drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from core.rules.effects import Effect
from core.rules.moves import ROOM, Move, Seat, Viewpoint
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import paragraph
from tui.input import keys
from tui.language import gettext
from tui.presentation.menu import Choice, Menu
from tui.presentation.narrator import Narrator
from tui.presentation.voice import Look, Voice

View = TypeVar("View")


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
    """What the last move did."""
    paused: bool = False
    """The last move is on show until somebody goes on."""
    peeking: Seat | None = None
    choices: Mapping[str, Choice] = field(default_factory=dict)
    chosen: Sequence[str] = ()
    """The parts of a move picked so far."""
    cursor: str | None = None
    motion: float | None = None
    """How far the last move's animation has got, from 0 to 1."""


class Board(Generic[View]):
    """The game in pictures, and its moves as menus."""

    columns: Sequence[str] = ()
    """The letters that begin a cell's key, if the board has cells."""

    def __init__(self, narrator: Narrator[Any, View]) -> None:
        self._narrator = narrator

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        """Draw the table. Leave a spot for each choice that is drawn; the rest become buttons."""
        area = area.inset(1, 1)
        for line in self._narrator.describe(scene.view, scene.voice):
            area = area.below(paragraph(canvas, area, line))

    def status(self, scene: Scene[View]) -> str:
        """A few words for the title bar."""
        return ""

    def menu(self, scene: Scene[View]) -> Menu:
        """The scene's legal moves, arranged for choosing."""
        choices = [
            Choice(str(move), str(move), keys.numbered(index), move)
            for index, move in enumerate(scene.legal)
        ]
        return Menu(gettext("Choose a move."), choices)

    def pause_prompt(self, scene: Scene[View]) -> str:
        """What to say while the last move is on show."""
        return gettext("Everybody, have a look.")

    def motion(self, effect: Effect) -> float:
        """For how many seconds the effect is animated."""
        return 0.0

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        """Draw a picture for the start screen."""
