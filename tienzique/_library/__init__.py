"""The public names, bound to this game."""

from core.library.facts import Facts
from core.library.functions import Library
from core.library.game import Game
from core.library.turn import Turn
from core.rules.errors import GameError, LogError, MoveError
from tienzique._library import encoding, past, public
from tienzique.game import GAME

__all__ = [
    "Game", "GameError", "LogError", "MoveError", "Turn",
    "env", "load", "loads", "new_game", "sample", "simulate",
]  # fmt: skip

_LIBRARY = Library(
    Facts(GAME, public.view, public.event, public.picture, past.made_up, encoding.TienZiQueEncoder)
)
new_game, load, loads = _LIBRARY.new_game, _LIBRARY.load, _LIBRARY.loads
sample, simulate, env = _LIBRARY.sample, _LIBRARY.simulate, _LIBRARY.env
