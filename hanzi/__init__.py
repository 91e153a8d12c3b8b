"""Hànzì. As a library it offers the names in `__all__`; see docs/library.md."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hanzi._library import *  # noqa: F403

__all__ = ["Game", "GameError", "LogError", "MoveError", "Turn", "load", "new_game", "simulate"]  # noqa: F405


def __getattr__(name: str) -> object:
    # Nothing is imported before it is used, so that the command line can report bad card data.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hanzi import _library

    return getattr(_library, name)
