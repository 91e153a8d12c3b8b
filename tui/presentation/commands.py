"""What a key or a button can ask a screen to do, other than make a move."""

from dataclasses import dataclass
from enum import Enum, auto

from core.rules.moves import Seat


class Command(Enum):
    """A request that needs no more said about it."""

    # On any screen.
    CHOOSE = auto()
    BACK = auto()
    LANGUAGE = auto()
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
    GALLERY = auto()
    CONFIRM = auto()
    REMATCH = auto()
    WATCH = auto()
    START_SCREEN = auto()
    REVIEW = auto()
    LOOK = auto()
    """Only bring the cursor here."""

    # In the viewer.
    AUTOPLAY = auto()
    FASTER = auto()
    SLOWER = auto()
    VIEWPOINT = auto()
    JUMP = auto()
    PLAY_ON = auto()

    # In a list of saved games.
    NAME = auto()
    DELETE = auto()
    DELETED_GAMES = auto()

    # In the review.
    NEXT = auto()
    RETRY = auto()
    HIDE_ANSWERS = auto()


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
class Mark:
    """In the cancel window, say that a seat cancels, or take that back."""

    seat: Seat


@dataclass(frozen=True)
class Peek:
    """In the cancel window, show a seat its hand."""

    seat: Seat


Action = Command | Go | Offer | Mark | Peek
