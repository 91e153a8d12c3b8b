"""Starting and resuming a game."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from core.log.summary import PARENT
from core.play.match import Match
from core.rules.errors import GameError, LogError, SetupError
from core.rules.messages import Message, sentences
from core.storage import saves
from core.storage.listing import unfinished_games
from core.storage.logfile import check_free
from core.storage.session import Session
from core.system import as_argument, real_path
from tui.commands.arguments import UsageError
from tui.commands.logs import one_file
from tui.features.start.plain import run_in_words
from tui.features.start.screen import Start
from tui.features.table.screen import Table
from tui.kit.loop import require_terminal, run
from tui.kit.stack import App, Screen
from tui.kit.streams import (
    complain,
    pass_over,
    progress,
    showing_progress,
    warn_of_unlisted_games,
)
from tui.presentation.offers import Wishes
from tui.presentation.presentation import AnyPresentation
from tui.terminal.support import is_terminal


def program_name(presentation: AnyPresentation) -> str:
    """What the user can type to run this game."""
    name = presentation.game.name
    if Path(sys.argv[0]).stem == name:
        return name
    likely = (Path(sys.executable).stem, "py" if os.name == "nt" else "python3")
    return f"{next(filter(shutil.which, likely), 'python')} -m {name}"


@contextmanager
def as_usage() -> Iterator[None]:
    """Turn a refused set-up into bad usage, which has its own exit status."""
    try:
        yield
    except SetupError as error:
        raise UsageError(error.message) from None


def new_game(app: App, args: Namespace) -> int:
    """With no command: start the game that the arguments describe, or the start screen."""
    game = app.presentation.game
    with as_usage():
        variants = [game.read_variant(variant) for variant in args.variant]
        setup = game.new_setup(args.players, variants, args.rule) if args.players else None
        most = game.counts_under(variants)[-1]
        app.wishes = Wishes(variants, game.read_house_rules(args.rule, variants, most))
    if args.log == "":
        raise UsageError(Message("--log needs the name of a file."))
    app.seed, app.log = args.seed, Path(args.log) if args.log else None
    if app.log:
        check_free(app.log)
    if not args.plain:
        require_terminal()
    _play(app, args, app.begin(Match(game, setup)) if setup else None, [])
    return 0


def resume(app: App, args: Namespace) -> int:
    """The `resume` command."""
    if not args.plain:
        require_terminal()
    if args.file == "-":
        raise UsageError(
            Message("'resume' needs a file to go on writing, so it can't read standard input.")
        )
    notices: list[Message] = []
    file = _latest_unfinished(app) if args.file is None else one_file("resume", args.file)
    try:
        session = Session.resume(app.presentation.game, file, notices.append, args.seed)
    finally:
        for notice in notices:
            complain(notice)
    _play(app, args, session, notices)
    return 0


def _latest_unfinished(app: App) -> str:
    """The game to resume. A branch is taken only if no real game is waiting."""
    branches = []
    warn_of_unlisted_games(app.presentation.game)
    try:
        for path, _, log in showing_progress(unfinished_games(app.presentation.game)):
            if isinstance(log, LogError):
                pass_over(log, app.presentation.keywords)
            elif log.note(PARENT):
                branches.append(path)
            else:
                return str(path)
    finally:
        progress("")
    if branches:
        return str(branches[0])
    folder = real_path(saves.folder(app.presentation.game))
    raise GameError(Message("There is no unfinished game in {folder}", folder=folder))


def _play(app: App, args: Namespace, session: Session | None, notices: Sequence[Message]) -> None:
    """This game, or else from the start menu."""
    if not args.plain:
        show(app, Table(app, session, [*notices, *app.notices]) if session else Start(app))
        return
    try:
        run_in_words(app, session)
    finally:
        _farewell(app)


def show(app: App, screen: Screen) -> None:
    """Run the app from this screen until it ends, and then say where the game is saved."""
    app.open(screen)
    try:
        run(app)
    finally:
        _farewell(app)


def _farewell(app: App) -> None:
    if app.settings.kept:  # a screen may have had no room for its path
        complain(app.settings.kept)
    if not (session := app.session):
        return
    session.close()
    if not session.path:  # closing takes away the log of a game with no move
        return
    for notice in session.notices[-1:]:
        complain(notice)
    typed, program = as_argument(real_path(session.path)), program_name(app.presentation)
    if session.fault:
        unsaved = Message("The game was not saved in full in {file}.", file=typed)
        complain(sentences(unsaved, session.fault))
    elif is_terminal(sys.stdout) and session.path.parent == saves.folder(session.match.game):
        if not session.match.over:
            complain(Message("The game is saved. To go on with it, choose Resume."))
    elif session.match.over:
        complain(Message("To watch the game again: {command}", command=f"{program} replay {typed}"))
    else:
        complain(
            Message(
                "The game is saved. To go on with it: {command}",
                command=f"{program} resume {typed}",
            )
        )
