"""The public names, bound to this game."""

from core.library import Game, Library, Turn
from core.rules.errors import GameError, LogError, MoveError
from hanzi.game import GAME
from hanzi.rules import effects

__all__ = ["Game", "GameError", "LogError", "MoveError", "Turn", "load", "new_game", "simulate"]

_LIBRARY = Library(
    GAME,
    view_keys=(
        "missions",
        "supply",
        "hands",
        "hand_sizes",
        "scores",
        "markers",
        "ages",
        "goal",
        "face_up",
        "master",
        "master_score",
    ),
    events={
        effects.TabletFlipped: "flipped",
        effects.CellRefilled: "refilled",
        effects.CardPlayed: "played",
        effects.MasterTook: "taken",
    },
)
new_game, load, simulate = _LIBRARY.new_game, _LIBRARY.load, _LIBRARY.simulate
