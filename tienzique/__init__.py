"""Tien Zi Que, mahjong with cards for two. `python -m tienzique` plays it.

    game = tienzique.new_game(["Ann", "Bo"], seed=1)
    while not game.over:
        game.play(game.legal[0] if game.to_move == 1 else game.hint("easy"))
    print(game)

`load` and `loads` replay a log. `simulate` plays bots against each other, `sample` deals what a
bot can't see, and `env` is for PettingZoo. The manual is docs/scripting/library.md.
"""

# ruff: noqa: F403, F405
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tienzique._library import *

__all__ = [
    "Game", "GameError", "LogError", "MoveError", "Turn",
    "env", "load", "loads", "new_game", "sample", "simulate",
]  # fmt: skip
__version__: str


def __getattr__(name: str) -> object:
    # Nothing is imported before it is used, so that the command line can report bad card data.
    if name == "__version__":
        from core.version import VERSION

        return VERSION
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from tienzique import _library

    globals()[name] = value = getattr(_library, name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__", *(name for name in globals() if name.startswith("__"))]
