"""The record in lines of text."""

from core.record import Logged, Record
from core.rules.errors import LogError
from core.rules.game import AnyGame
from core.storage.listing import summaries
from tui.language import gettext, labelled, with_full_stop
from tui.plain.console import Console
from tui.plain.streams import showing_progress, warn_of_unlisted_games
from tui.play.record_words import RecordWords, no_record, periods, unreadable
from tui.presentation.presentation import AnyPresentation


def look_through(game: AnyGame) -> tuple[list[Logged], list[LogError]]:
    """The saved games, and the logs that can't be read. A waiting person sees the progress."""
    warn_of_unlisted_games(game)
    found = list(showing_progress(summaries(game)))
    faults = [one for one in found if isinstance(one, LogError)]
    return [one for one in found if isinstance(one, Logged)], faults


def tell_record(console: Console, presentation: AnyPresentation, record: Record) -> None:
    """Print all of a record."""
    words = RecordWords(record, presentation, console.look)
    games = with_full_stop(words.games()) if record.games else no_record(record)
    console.say(labelled(presentation.title, games))
    if record.games:
        console.say()
        console.show(words.page(words.careers))


def offer_record(console: Console, presentation: AnyPresentation) -> None:
    """Ask a person for the period, and tell its record."""
    question = gettext("Which games? An empty line goes back.")
    if (picked := console.pick(question, [(label, "") for label, _ in periods()])) is None:
        return
    logs, faults = look_through(presentation.game)
    tell_record(console, presentation, Record(logs, month=periods()[picked][1]))
    console.say(unreadable(len(faults)))
