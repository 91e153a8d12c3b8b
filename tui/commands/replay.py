"""The `replay` command."""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from core.play.match import AnyMatch
from core.rules.game import Outcome
from core.rules.messages import Message
from core.rules.moves import CHANCE, Seat, Viewpoint
from core.rules.words import quoted
from tui.commands.arguments import UsageError, expanded
from tui.commands.logs import (
    Opened,
    each_log,
    error_as_json,
    named_or_latest,
    read_named,
    warnings_as_json,
)
from tui.commands.play import show
from tui.features.replay.plain import transcript
from tui.features.replay.screen import Viewer
from tui.features.table.screen import Table
from tui.kit.loop import require_terminal
from tui.kit.stack import App
from tui.kit.streams import say, say_json
from tui.presentation.story import opening_viewpoint, viewpoints
from tui.terminal.support import is_terminal


def replay(app: App, args: Namespace) -> int:
    """Give JSON, a commentary, or the viewer."""
    files = named_or_latest(app, args.files)
    if args.moves or args.json:
        tell = _moves_as_json if args.moves else _result_as_json
        return each_log(app, files, tell, error_as_json, args.at)
    if args.plain or not is_terminal(sys.stdout):

        def comment(log: Opened) -> None:
            viewpoint = _viewpoint(log.match, args.view)
            for line in transcript(app.presentation, log.match, viewpoint, app.look):
                say(line, app.look.charset)

        return each_log(app, files, comment, lambda error: None, args.at)
    file, *more = expanded(files)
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
            "players": [player.name for player in match.setup.players],
            "date": opened.log.note("date") or None,
            "variants": match.setup.variants,
            "rules": match.setup.house_rule_values,
            **_rounds_in_json(match),
            **warnings_as_json(opened.warnings),
        }
    )


def _moves_as_json(opened: Opened) -> None:
    game, state = opened.match.game, opened.match.state_after(0)
    rounds_scored = 0
    for number, (seat, move, _) in enumerate(opened.match.steps.without_effects(), 1):
        state, effects = game.apply(state, move)
        outcome = game.outcome(state)
        say_json(
            {
                "file": opened.file,
                "number": number,
                "seat": _seat_in_json(seat),
                "move": str(move),
                "scores": outcome.scores,
                **_house_in_json(outcome),
                **({"round": rounds_scored + 1} if game.hand_in else {}),
            }
        )
        if game.hand_in:
            rounds_scored += any(map(game.hand_in, effects))


def _rounds_in_json(match: AnyMatch) -> dict[str, object]:
    rounds = [
        {
            "seat": hand.seat,
            "cards": hand.cards,
            "points": hand.points,
            "patterns": [{"id": name, "points": points} for name, points in hand.patterns],
        }
        for hand in match.scored_hands()
    ]
    return {"rounds": rounds} if match.game.hand_in else {}


def _seat_in_json(seat: Seat | None) -> Seat | str | None:
    return "*" if seat == CHANCE else seat


def _house_in_json(outcome: Outcome) -> dict[str, object]:
    return {outcome.house.name: outcome.house.score} if outcome.house else {}


def _viewpoint(match: AnyMatch, asked: str | None) -> Viewpoint:
    if asked is None:
        return opening_viewpoint(match)
    if asked.lower() not in viewpoints(match):
        raise UsageError(
            Message(
                "--view takes room, all or a seat from 1 to {last}, not {given}.",
                last=len(match.setup.seats),
                given=quoted(asked),
            )
        )
    return viewpoints(match)[asked.lower()]
