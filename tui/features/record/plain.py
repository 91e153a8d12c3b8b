"""The record in lines of text."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from core.learning.albums import albums_of
from core.learning.notebook import Notebook
from core.learning.past_games import PastGame, past_games
from core.record import Logged, Record
from core.rules.errors import GameError, LogError
from core.rules.game import AnyGame
from core.storage.listing import Progress, summaries
from core.storage.people import People
from core.storage.session import Session
from tui.features.record.words import RecordWords, no_record, periods, series_line, unreadable
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import complain, progress, showing_progress, warn_of_unlisted_games
from tui.language import gettext, labelled, with_full_stop, worded
from tui.presentation.presentation import AnyPresentation

Found = TypeVar("Found")


def look_through(game: AnyGame) -> tuple[list[Logged], list[LogError]]:
    """The saved games, and the logs that can't be read. A waiting person sees the progress."""
    warn_of_unlisted_games(game)
    found = list(showing_progress(summaries(game)))
    faults = [one for one in found if isinstance(one, LogError)]
    return [one for one in found if isinstance(one, Logged)], faults


def gathered(finding: Iterable[Found | Progress]) -> list[Found]:
    """What reviews find. They can take minutes, so Ctrl-C stops early."""
    found: list[Found] = []
    with suppress(KeyboardInterrupt):
        for one in finding:
            if isinstance(one, Progress):
                progress(gettext("{progress}. Ctrl-C goes on with these.", progress=one.message()))
            else:
                found.append(one)
    progress("")
    return found


def tell_record(
    console: Console, presentation: AnyPresentation, record: Record, past: Sequence[PastGame]
) -> None:
    """Print all of a record, with the progress that these reviews show."""
    words = RecordWords(record, presentation, console.look)
    if past:
        words.learn(past, Notebook(presentation.game))
    games = with_full_stop(words.games()) if record.games else no_record(record)
    console.say(labelled(presentation.title, games))
    if record.games:
        console.say()
        console.show(words.page(words.careers))


def offer_record(app: App, console: Console) -> None:
    """Ask a person for the period, and tell its record, or else the albums."""
    question = gettext("Which games? An empty line goes back.")
    album, choices = app.presentation.album, [(label, "") for label, _ in periods()]
    if album:
        choices.append((worded(album.title), worded(album.detail)))
    if (picked := console.pick(question, choices)) is None:
        return
    logs, faults = look_through(game := app.presentation.game)
    if album and picked == len(periods()):
        console.show(album.in_words(app.look, albums_of(game, logs)))
        return
    record = Record(logs, month=periods()[picked][1], hidden=People().hidden)
    past = gathered(past_games(game, record.games)) if game.opening_chance else []
    tell_record(console, app.presentation, record, past)
    console.say(unreadable(len(faults)))


def tell_series(app: App, console: Console, session: Session) -> list[Logged]:
    """Say how the players of a game stand this month, and give the saved games."""
    try:
        logs = look_through(app.presentation.game)[0]
    except GameError as error:
        complain(error)
        return []
    if line := series_line(logs, session, app.look, 200):
        console.say(line)
    return logs
