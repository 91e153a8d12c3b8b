"""Reading the logs that a command names, and reporting their faults."""

import sys
from collections.abc import Callable
from typing import NamedTuple

from core.log.decoding import read_file, read_stream
from core.log.replay import Log, read_first, read_log
from core.play.match import AnyMatch
from core.rules.errors import GameError, LogError
from core.rules.messages import Message
from core.rules.words import quoted
from core.storage import saves
from core.storage.listing import saved_games
from core.system import real_path
from tui.commands.arguments import UsageError, expanded
from tui.kit.stack import App
from tui.kit.streams import complain, pass_over, say_json, warn_of_unlisted_games


def named_or_latest(app: App, files: list[str]) -> list[str]:
    """The files that were named, or else the saved game that was finished last."""
    if files:
        return files
    game = app.presentation.game
    warn_of_unlisted_games(game)
    for path, _, log in saved_games(game):
        if isinstance(log, LogError):
            pass_over(log, app.presentation.keywords)
        elif log.match.over:
            return [real_path(path)]
    folder = real_path(saves.folder(game))
    raise GameError(Message("There is no finished game in {folder}", folder=folder))


def one_file(command: str, pattern: str) -> str:
    """The file that a name stands for, which may have `*` and `?` in it. Raises UsageError."""
    file, *more = expanded([pattern])
    if more:
        raise UsageError(
            Message(
                "'{command}' takes one file, and {pattern} names {number}.",
                command=command,
                pattern=quoted(pattern),
                number=len(more) + 1,
            )
        )
    return file


def read_named(app: App, file: str, warn: Callable[[Message], None], at: int | None) -> Log:
    """One log, as far as move `at`. The name `-` is standard input."""
    if file == "-" and sys.stdin is None:
        raise LogError(file, None, Message("Standard input is closed."))
    source = read_stream(sys.stdin.buffer, file) if file == "-" else read_file(file)
    game = app.presentation.game
    return read_log(game, source, warn) if at is None else read_first(game, source, at, warn)


class Opened(NamedTuple):
    """A log that was named on the command line, and could be read."""

    file: str
    log: Log
    warnings: list[Message]

    @property
    def match(self) -> AnyMatch:
        """Its game."""
        return self.log.match


def each_log(
    app: App,
    files: list[str],
    good: Callable[[Opened], None],
    bad: Callable[[LogError], None],
    at: int | None = None,
) -> int:
    """Read each file, as far as move `at`, and give the exit status. A bad one stops no other."""
    status = 0
    for file in expanded(files):
        warnings: list[Message] = []
        try:
            try:
                log = read_named(app, file, warnings.append, at)
            finally:
                for warning in warnings:
                    complain(warning)
            good(Opened(file, log, warnings))
        except LogError as error:
            complain(error, app.presentation.keywords)
            bad(error)
            status = 1
    return status


def error_in_json(error: LogError) -> dict[str, object]:
    """What a script is told of a bad file."""
    return {"file": error.file, "error": error.cause, "line": error.line}


def error_as_json(error: LogError) -> None:
    """Print that as a line."""
    say_json(error_in_json(error))


def warnings_as_json(warnings: list[Message]) -> dict[str, object]:
    """The entry that a line of JSON gets if there are any."""
    return {"warnings": list(map(str, warnings))} if warnings else {}
