"""The `export` command."""

from argparse import Namespace
from pathlib import Path

from core.rules.errors import GameError, located
from core.rules.messages import Message
from core.storage.logfile import check_free
from tui.commands.arguments import UsageError
from tui.commands.logs import named_or_latest, one_file, read_named
from tui.features.share.making import MOST_MOVES
from tui.features.share.plain import page_with_progress
from tui.features.share.saving import named_after, save
from tui.kit.stack import App
from tui.kit.streams import complain, say


def export(app: App, args: Namespace) -> int:
    """Write one log as a web page, and print its path. With `-o -`, print the page."""
    if args.output == "":
        raise UsageError(Message("-o needs the name of a file."))
    if args.output not in (None, "-"):
        check_free(Path(args.output))
    (pattern,) = named_or_latest(app, [] if args.file is None else [args.file])
    file = one_file("export", pattern)
    log = read_named(app, file, complain, MOST_MOVES + 1)  # any more would only keep it waiting
    try:
        page = page_with_progress(app, log)
    except GameError as error:
        raise GameError(located(file, None, error.message)) from None
    if args.output == "-":
        print(page, end="")
    else:
        default = named_after(None if file == "-" else Path(file), log.match.game)
        say(save(page, Path(args.output or default)))
    return 0
