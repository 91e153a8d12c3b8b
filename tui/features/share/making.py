"""The way to a page: its limit, and the work of making it."""

from collections.abc import Callable
from functools import partial

from core.log.replay import Log
from core.rules.errors import GameError
from core.rules.messages import Message
from tui.kit.stack import App

MOST_MOVES = 2000
"""Several times an ordinary game. A page's size and its review's time grow with the moves."""


def page_maker(app: App, log: Log) -> Callable[[Callable[[float], None]], str]:
    """The work, which shares nothing with a screen. Raises GameError if the game is too long."""
    if len(log.match.steps) > MOST_MOVES:
        raise GameError(
            Message("A page holds at most {most:,} moves, and this game has more.", most=MOST_MOVES)
        )
    from tui.features.share.page import page_of  # start-up can do without it

    return partial(page_of, log._replace(match=log.match.copy()), app.presentation, app.look)
