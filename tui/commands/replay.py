"""The `replay` command."""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from core.play.match import AnyMatch
from core.rules.game import Outcome
from core.rules.messages import Message
from core.rules.moves import CHANCE, ROOM, Seat, Viewpoint, everything, eyes_of
from core.rules.words import quoted
from tui.commands.arguments import UsageError, expanded
from tui.commands.logs import Opened, each_log, error_as_json, read_named, warnings_as_json
from tui.commands.play import show
from tui.features.replay.plain import transcript
from tui.features.replay.screen import Viewer
from tui.features.table.screen import Table
from tui.kit.loop import require_terminal
from tui.kit.stack import App
from tui.kit.streams import say, say_json
from tui.presentation.story import opening_viewpoint
from tui.terminal.support import is_terminal


def replay(app: App, args: Namespace) -> int:
    """Give JSON, a commentary, or the viewer."""
    if args.moves or args.json:
        tell = _moves_as_json if args.moves else _result_as_json
        return each_log(app, args.files, tell, error_as_json, args.at)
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
    log = read_named(app, file, notices.append, args.at)
    notices += app.notices
    if not is_terminal(sys.stdin):
        _take_keys_from_the_terminal()
    require_terminal()
    viewpoint, name = _viewpoint(log.match, args.view), os.path.basename(file)
    show(app, Viewer(app, Table, log.match, log.seed, notices, viewpoint, name))
    return 0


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
            **warnings_as_json(opened.warnings),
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
