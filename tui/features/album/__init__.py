"""Each person's album. A game says what goes in it, and draws its page."""

from collections.abc import Callable, Sequence

from core.learning.albums import Albums, albums_of
from core.rules.game import AnyGame
from core.rules.messages import Message
from core.storage.listing import summaries
from tui.features.record.plain import look_through
from tui.kit.stack import App, Screen
from tui.kit.waiting import after_search


def open_albums(app: App, first: str = "", *more: object) -> Screen:
    """The albums, once the saved games have been looked through. `more` goes to their screen."""
    game, offer = app.presentation.game, app.presentation.album
    assert offer

    def show(found: Sequence[object]) -> Screen:
        screen: Screen = offer.screen(app, albums_of(game, found, first), *more)
        return screen

    return search_games(app, offer.title, show)


def search_games(app: App, title: Message, then: Callable[[Sequence[object]], Screen]) -> Screen:
    """The screen that is made from the saved games, or from as many as somebody will wait for."""
    return after_search(app, title, summaries(app.presentation.game), then, may_cut_short=True)


def albums_in_hand(game: AnyGame, first: str = "") -> Albums:
    """The same for plain mode, which waits for them. Raises GameError."""
    return albums_of(game, look_through(game)[0], first)
