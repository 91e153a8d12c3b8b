"""The saved games in plain mode: choosing one, naming it, deleting it and bringing it back."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from core.log.replay import read_saved
from core.play.match import AnyMatch
from core.storage import tidying
from core.storage.listing import Saved
from core.storage.session import Session
from tui.features.saved.words import DELETED, EVERY_GAME, UNFINISHED, Shelf, listed, was_deleted
from tui.features.share.plain import share_in_words
from tui.features.table.plain import play_in_words
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import complain, progress, showing_progress, warn_of_unlisted_games
from tui.language import gettext, worded

_GAMES_A_PAGE = 20


def _pick(app: App, console: Console, shelf: Shelf) -> Path | None:
    """List games by number, twenty at a time, and give the log that is chosen, if one is."""

    def row(saved: Saved) -> tuple[str, str]:
        when, scores, how_far, title, tags = listed(saved, app.presentation, app.look, 200)
        return when, " · ".join(filter(None, [title, scores, how_far, tags]))

    warn_of_unlisted_games(app.presentation.game)
    found = showing_progress(shelf.find(app.presentation.game))
    games = list(islice(found, _GAMES_A_PAGE + 1))
    progress("")
    if not games:
        console.say(worded(shelf.when_empty))
    while games:
        shown, games = games[:_GAMES_A_PAGE], games[_GAMES_A_PAGE:]
        rows = list(map(row, shown))
        if games:
            rows.append((gettext("Older games"), ""))
        picked = console.pick(gettext("Which game? An empty line goes back."), rows)
        if picked != len(shown):
            return None if picked is None else shown[picked].path
        games += islice(found, _GAMES_A_PAGE)
        progress("")
    return None


def resume_in_words(app: App, console: Console) -> None:
    """Go on with the unfinished game that is chosen."""
    if path := _pick(app, console, UNFINISHED):
        play_in_words(app, console, Session.resume(app.presentation.game, str(path), complain))


def open_in_words(
    tell: Callable[[App, Console, AnyMatch], None], app: App, console: Console
) -> None:
    """Tell the game that is chosen, as a replay or as a review."""
    if path := _pick(app, console, EVERY_GAME):
        tell(app, console, read_saved(app.presentation.game, path, complain).match)


def share_one(app: App, console: Console) -> None:
    """Write the game that is chosen as a web page."""
    if path := _pick(app, console, EVERY_GAME):
        share_in_words(app, console, read_saved(app.presentation.game, path, complain), path)


def tidy(app: App, console: Console) -> None:
    """Name, delete and bring back games until an empty line. Raises GameError."""
    ways = {
        (gettext("Name a game"), ""): _name,
        (gettext("Delete a game"), ""): _delete,
        (worded(DELETED.title), gettext("Bring one back.")): _bring_back,
    }
    question = gettext("What would you like to do? An empty line goes back.")
    while (picked := console.pick(question, list(ways))) is not None:
        list(ways.values())[picked](app, console)


def _name(app: App, console: Console) -> None:
    if path := _pick(app, console, EVERY_GAME):
        question = gettext("Type its name, or - for none. An empty line goes back.")
        if title := console.ask(question + " "):
            tidying.give_title(app.presentation.game, path, "" if title == "-" else title)
            console.say(gettext("Saved."))


def _delete(app: App, console: Console) -> None:
    if path := _pick(app, console, EVERY_GAME):
        console.say(was_deleted(path, tidying.delete(app.presentation.game, path)))


def _bring_back(app: App, console: Console) -> None:
    if path := _pick(app, console, DELETED):
        tidying.restore(app.presentation.game, path)
        console.say(gettext("The game is back."))
