"""The public names, bound to this game."""

from core.library import Game, Library, Turn
from core.rules.errors import GameError, LogError, MoveError
from tienzique.game import GAME
from tienzique.rules import effects

__all__ = ["Game", "GameError", "LogError", "MoveError", "Turn", "load", "new_game", "simulate"]

_LIBRARY = Library(
    GAME,
    view_keys=("round", "totals", "hands", "score_cards", "pile", "fresh", "deck_size"),
    events={
        effects.RoundBegan: "dealt",
        effects.Discarded: "discarded",
        effects.SetMade: "set",
        effects.Reshuffled: "reshuffled",
    },
)
new_game, load, simulate = _LIBRARY.new_game, _LIBRARY.load, _LIBRARY.simulate
