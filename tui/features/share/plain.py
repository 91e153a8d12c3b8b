"""Sharing a game from the command line, and in plain mode."""

from pathlib import Path

from core.log.replay import Log
from core.rules.errors import GameError
from tui.features.share.making import page_maker
from tui.features.share.saving import named_after, save
from tui.features.share.words import under_way, what_it_is
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import reporting, say
from tui.language import gettext, worded


def page_with_progress(app: App, log: Log) -> str:
    """Make a page, and show a waiting person how far it has got. Raises GameError."""
    make = page_maker(app, log)
    with reporting(under_way) as report:
        return make(report)


def share_in_words(app: App, console: Console, log: Log, file: Path | None) -> None:
    """Write a game's page in the current folder, and say where it is, or why it can't be."""
    try:
        path = save(page_with_progress(app, log), named_after(file, log.match.game))
    except GameError as error:
        console.say(worded(error))
        return
    console.say(gettext("The page is ready:"))
    say(path, app.look.charset)  # unwrapped, so that it can be copied
    for line in what_it_is(is_over=log.match.over):
        console.say(line)
