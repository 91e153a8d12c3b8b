"""The commands that read logs and print: replay, review, hint and rules."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from core.log.decoding import read_file, read_stream
from core.log.replay import Log, read_first, read_log
from core.play import computer
from core.play.match import AnyMatch
from core.play.review import Review
from core.rules.errors import LogError
from core.rules.game import Outcome
from core.rules.messages import Message, Template
from core.rules.moves import CHANCE, ROOM, Seat, Viewpoint, everything, eyes_of
from core.rules.review import Grade
from core.rules.words import quoted
from tui.app.stack import App
from tui.commands.arguments import UsageError, expanded
from tui.commands.play import show
from tui.language import gettext, is_english, one_after_another
from tui.plain.console import Console
from tui.plain.review import PlainReview, reviewed
from tui.plain.streams import complain, say, say_json
from tui.plain.transcript import transcript
from tui.play.timeline import opening_viewpoint
from tui.presentation.pages import laid_out
from tui.screens.replay import Viewer
from tui.screens.table import Table
from tui.terminal.loop import require_terminal
from tui.terminal.support import is_terminal, speaks_utf8

_NO_SUCH_SEAT = Template("--seat takes a seat from 1 to {last}, not {given}.")


def _read(app: App, file: str, warn: Callable[[Message], None], at: int | None) -> Log:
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
                log = _read(app, file, warnings.append, at)
            finally:
                for warning in warnings:
                    complain(warning)
            good(Opened(file, log, warnings))
        except LogError as error:
            complain(error, app.presentation.keywords)
            bad(error)
            status = 1
    return status


def replay(app: App, args: Namespace) -> int:
    """The `replay` command: JSON, a commentary, or the viewer."""
    if args.moves or args.json:
        tell = _moves_as_json if args.moves else _result_as_json
        return each_log(app, args.files, tell, _error_as_json, args.at)
    if args.plain or not is_terminal(sys.stdout):

        def comment(log: Opened) -> None:
            viewpoint = _viewpoint(log.match, args.view)
            for line in transcript(app.presentation, log.match, viewpoint, app.look):
                say(line, app.look.charset)

        return each_log(app, args.files, comment, lambda error: None, args.at)
    file, *more = expanded(args.files)
    if more:
        raise UsageError(Message("The viewer opens one file; add --json or --plain for several."))
    notices: list[Message] = []
    log = _read(app, file, notices.append, args.at)
    notices += app.notices
    if not is_terminal(sys.stdin):
        _take_keys_from_the_terminal()
    require_terminal()
    viewpoint, name = _viewpoint(log.match, args.view), os.path.basename(file)
    show(app, Viewer(app, Table, log.match, log.seed, notices, viewpoint, name))
    return 0


def error_in_json(error: LogError) -> dict[str, object]:
    """What a script is told of a bad file."""
    return {"file": error.file, "error": error.cause, "line": error.line}


def _error_as_json(error: LogError) -> None:
    say_json(error_in_json(error))


def _take_keys_from_the_terminal() -> None:
    with suppress(OSError):  # then there is no terminal, which is reported next
        os.dup2(os.open("CONIN$" if os.name == "nt" else "/dev/tty", os.O_RDWR), 0)


def _result_as_json(opened: Opened) -> None:
    match, outcome = opened.match, opened.match.outcome()
    say_json(
        {
            "file": opened.file,
            "over": match.over,
            "scores": outcome.scores,
            "winners": outcome.winners,
            "to_move": _seat_in_json(match.to_move),
            "legal": sorted(map(str, match.legal())) if match.to_move else [],
            **_house_in_json(outcome),
            **_warnings_as_json(opened.warnings),
        }
    )


def _moves_as_json(opened: Opened) -> None:
    game, state = opened.match.game, opened.match.state_after(0)
    for number, (seat, move, _) in enumerate(opened.match.steps.without_effects(), 1):
        state, _ = game.apply(state, move)
        outcome = game.outcome(state)
        say_json(
            {
                "file": opened.file,
                "number": number,
                "seat": _seat_in_json(seat),
                "move": str(move),
                "scores": outcome.scores,
                **_house_in_json(outcome),
            }
        )


def _seat_in_json(seat: Seat | None) -> Seat | str | None:
    return "*" if seat == CHANCE else seat


def _house_in_json(outcome: Outcome) -> dict[str, object]:
    return {outcome.house.name: outcome.house.score} if outcome.house else {}


def _warnings_as_json(warnings: list[Message]) -> dict[str, object]:
    return {"warnings": list(map(str, warnings))} if warnings else {}


def _viewpoint(match: AnyMatch, asked: str | None) -> Viewpoint:
    seats = match.setup.seats
    viewpoints = {
        "room": ROOM,
        "all": everything(len(seats)),
        **{str(s): eyes_of(s) for s in seats},
    }
    if asked is None:
        return opening_viewpoint(match)
    if asked.lower() not in viewpoints:
        raise UsageError(
            Message(
                "--view takes room, all or a seat from 1 to {last}, not {given}.",
                last=len(seats),
                given=quoted(asked),
            )
        )
    return viewpoints[asked.lower()]


def review(app: App, args: Namespace) -> int:
    """The `review` command: remarks on each log's decisions, in words or as JSON."""
    game = app.presentation.game
    most = max(game.counts_under(variants)[-1] for variants in ((), game.variants))
    if args.seat and args.seat > most:
        raise UsageError(_NO_SUCH_SEAT(last=most, given=args.seat))

    def tell(log: Opened) -> None:
        seats = log.match.setup.seats
        if args.seat and args.seat not in seats:
            raise LogError(log.file, None, _NO_SUCH_SEAT(last=len(seats), given=args.seat))
        made = reviewed(log.match, [args.seat] if args.seat else seats)
        if args.json:
            say_json({"file": log.file, "moves": _entries(made), **_warnings_as_json(log.warnings)})
            return
        console = Console(app.look)
        console.attended = is_terminal(sys.stdout)
        for line in PlainReview(made, app.presentation, app.look).lines():
            console.say(line, indent=2)

    return each_log(app, args.files, tell, _error_as_json if args.json else lambda error: None)


def _entries(made: Review) -> list[dict[str, object]]:
    remarks = (remark for own in made.remarks.values() for remark in own)
    return [
        {
            "number": remark.number,
            "seat": remark.seat,
            "played": str(remark.played),
            "best": str(remark.best),
            **(
                {"chance": remark.chances[remark.best], "loss": remark.loss}
                if remark.chances
                else {}
            ),
            "grade": remark.grade.value,
            "reason": str(remark.reason),
        }
        for remark in sorted(remarks, key=lambda remark: remark.number)
        if remark.grade is not Grade.RECALLED
    ]


def hint(app: App, args: Namespace) -> int:
    """The `hint` command: a computer's move at the end of each log."""

    def advise(log: Opened) -> None:
        advice = computer.hint(log.match, args.level, args.seed or 0)
        move = str(advice.move) if advice else "-"
        say(move if speaks_utf8(sys.stdout) else move.translate(app.presentation.keywords))

    return each_log(app, args.files, advise, lambda error: say("?"))


def rules(app: App, args: Namespace) -> int:
    """The `rules` command."""
    presentation, look = app.presentation, app.look
    for line in (presentation.full_title(look), one_after_another(presentation.credit)):
        say(line, look.charset)
    for page in presentation.standard_pages(look):
        say()
        for line, is_heading in laid_out(page.text, 79):
            say(_as_a_heading(line) if is_heading else line, look.charset)
    return 0


def _as_a_heading(line: str) -> str:
    # Translators: a heading of the printed rules, which English puts in capitals.
    return line.upper() if is_english() else gettext("{heading}", heading=line)
