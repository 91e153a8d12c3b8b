"""What a game hands to `tui` beside its rules. Every part has a plain default."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from core.rules.game import AnyGame, Outcome
from core.rules.moves import ROOM, Effect, Move, Seat, Viewpoint
from core.rules.words import counted
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import paragraph
from tui.drawing.text import pad, width
from tui.input import keys
from tui.presentation.menu import Choice, Menu
from tui.presentation.voice import Look, Voice

if TYPE_CHECKING:
    from tui.app.stack import App, Screen

View = TypeVar("View")

TURN, ROUND = 1, 2


@dataclass
class Scene(Generic[View]):
    """All that a board gets: nothing here is more than the viewer may know."""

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


class Page(NamedTuple):
    """Text to read: `## ` starts a heading, `- ` a point, and four spaces a line kept as it is."""

    title: str
    text: str


class Etiquette(Generic[View]):
    """How people at one keyboard keep their secrets."""

    curtain = True
    """A whole turn is private. Otherwise the table is shared, and a player peeks."""
    private_verbs: frozenset[str] = frozenset()
    """Without a curtain, the moves that are made inside a peek."""
    unhinted_verbs: frozenset[str] = frozenset()

    def may_hide_moves(self, view: View) -> bool:
        """Could the player to move have private moves, for all that the room knows?"""
        return True

    def asked(self, view: View) -> Sequence[Seat]:
        """The seats that answer one question in turn, each with a private move or a public no."""
        return ()

    def pauses(self, effect: Effect) -> bool:
        """Does it stay on show until somebody goes on?"""
        return False

    def fades(self, effect: Effect) -> bool:
        """Must the history forget it after the next pause?"""
        return False

    def lingers(self, effect: Effect) -> bool:
        """Should the player see what it did to their hand before the curtain drops?"""
        return False


class Narrator(Generic[View]):
    """The game in words."""

    def tell(self, effect: Effect, voice: Voice) -> str | None:
        return str(effect)

    def describe(self, view: View, voice: Voice) -> list[str]:
        """The whole table, for someone who can't see it."""
        fields = view._asdict() if hasattr(view, "_asdict") else {"table": view}
        return [f"{name.replace('_', ' ').capitalize()}: {value}" for name, value in fields.items()]

    def is_mid_move(self, view: View) -> bool:
        """Has so little changed since the last choice that the table needs no describing?"""
        return False

    def listing(self, view: View, voice: Voice) -> Page:
        """What the board has no room for."""
        return Page("Table", "\n".join(self.describe(view, voice)))

    def say_move(self, move: Move, voice: Voice) -> str:
        return str(move)

    def question(self, view: View, voice: Voice) -> str:
        """What the seats of `Etiquette.asked` are being asked."""
        return "Does anybody object?"

    def begins(self, effect: Effect) -> int:
        """TURN or ROUND if the effect starts one."""
        return 0

    def verdict(self, outcome: Outcome, voice: Voice) -> str:
        if len(outcome.winners) == 1:
            seat = outcome.winners[0]
            return f"{voice.name(seat)} wins with {counted(outcome.scores[seat - 1], 'point')}!"
        if outcome.winners:
            return f"{voice.all_of(outcome.winners)} share the win!"
        return f"The {outcome.house.name.title()} wins!" if outcome.house else "Nobody wins."

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        rows = [(voice.name(seat), score) for seat, score in enumerate(outcome.scores, 1)]
        if outcome.house:
            rows.append((f"The {outcome.house.name.title()}", outcome.house.score))
        longest = max(width(name) for name, _ in rows)
        return [f"{pad(name, longest)}  {counted(score, 'point'):>9}" for name, score in rows]


class Board(Generic[View]):
    """The game in pictures, and its moves as menus."""

    columns: Sequence[str] = ()
    """The letters that begin a cell's key, if the board has cells."""

    def __init__(self, narrator: Narrator[View]) -> None:
        self._narrator = narrator

    def draw(self, canvas: Canvas, area: Rect, scene: Scene[View]) -> None:
        area = area.inset(1, 1)
        for line in self._narrator.describe(scene.view, scene.voice):
            area = area.below(paragraph(canvas, area, line))

    def status(self, scene: Scene[View]) -> str:
        return ""

    def menu(self, scene: Scene[View]) -> Menu:
        choices = [
            Choice(str(move), str(move), keys.numbered(index), move)
            for index, move in enumerate(scene.legal)
        ]
        return Menu("choose a move.", choices)

    def pause_prompt(self, scene: Scene[View]) -> str:
        return "Everybody, have a look."

    def motion(self, effect: Effect) -> float:
        """For how many seconds the effect is animated."""
        return 0.0

    def banner(self, canvas: Canvas, area: Rect, look: Look) -> None:
        """A picture for the start screen."""


class Beat(NamedTuple):
    """One move of a lesson, with what the coach says before it and while it is on show."""

    move: str
    before: str = ""
    after: str = ""


class Lesson(NamedTuple):
    players: Sequence[str]
    beats: Sequence[Beat]
    closing: str


class Command(NamedTuple):
    name: str
    help: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]


class Extra(NamedTuple):
    """One more entry on the start screen."""

    label: str
    detail: str
    open: Callable[["App"], "Screen"]


def _no_rules(look: Look) -> Sequence[Page]:
    return [Page("Rules", "This game has no written rules. Every move on offer is legal.")]


def _no_note(variant: str, players: int) -> str:
    return ""


class Presentation(NamedTuple):
    game: AnyGame
    title: str
    narrator: Narrator[Any]
    board: Board[Any]
    etiquette: Etiquette[Any] = Etiquette()
    tagline: str = ""
    credit: str = ""
    pages: Callable[[Look], Sequence[Page]] = _no_rules
    """The rules, and last the page to look things up in."""
    own_keys: Sequence[tuple[str, str]] = ()
    """For the page of keys."""
    key_line: Sequence[tuple[str, str]] = ()
    """Those of them that are always worth a place on the bottom row."""
    variant_note: Callable[[str, int], str] = _no_note
    """A line on a variant, for so many players."""
    keywords: Mapping[int, str] = {}
    """ASCII words for the characters in moves, as `str.translate` takes them."""
    has_captions: bool = False
    lesson: Lesson | None = None
    extras: Sequence[Extra] = ()
    commands: Sequence[Command] = ()

    def full_title(self, look: Look) -> str:
        return " ".join([*self.game.native_titles[:1], self.title]) if look.chinese else self.title

    def spell(self, text: str, look: Look) -> str:
        """A move or a refusal, in characters that the terminal has."""
        return text if look.chinese else text.translate(self.keywords)


def plain_presentation(game: AnyGame, narrator: Narrator[Any] | None = None) -> Presentation:
    narrator = narrator or Narrator()
    return Presentation(game, game.name.title(), narrator, Board(narrator))
