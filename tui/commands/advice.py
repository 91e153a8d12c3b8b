"""The commands that ask a computer about a log: `review` and `hint`."""

import sys
from argparse import Namespace

from core.play import computer
from core.play.review import Review
from core.rules.errors import LogError
from core.rules.messages import Message, Template
from core.rules.remarks import Grade, Remark
from tui.commands.arguments import UsageError
from tui.commands.logs import Opened, each_log, error_as_json, named_or_latest, warnings_as_json
from tui.features.review.plain import PlainReview, reviewed
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import say, say_json
from tui.terminal.support import speaks_utf8

_NO_SUCH_SEAT = Template("--seat takes a seat from 1 to {last}, not {given}.")
_NOT_OVER = Message(
    "This game is not over, and a review would show its secrets. To see them, add --unfinished."
)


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
        if not (log.match.over or args.json or args.unfinished):
            raise LogError(log.file, None, _NOT_OVER)
        has_a_verdict = log.match.over and not args.json  # and that takes every seat
        made = reviewed(log.match, [args.seat] if args.seat and not has_a_verdict else seats)
        if args.json:
            more = {**_verdict(made), **warnings_as_json(log.warnings)}
            say_json({"file": log.file, "moves": _entries(made), **more})
            return
        console = Console(app.look, asks=False)
        for line in PlainReview(made, app.presentation, app.look, args.seat).lines():
            console.say(line, indent=2)

    files = named_or_latest(app, args.files)
    return each_log(app, files, tell, error_as_json if args.json else lambda error: None)


def _entries(made: Review) -> list[dict[str, object]]:
    """Every decision that has chances. Otherwise each slip, be it meant or not."""
    remarks = (remark for own in made.remarks.values() for remark in own)
    return [
        {
            "number": remark.number,
            "seat": remark.seat,
            "played": str(remark.played),
            "best": str(remark.best),
            **(_figures(remark) if remark.chances else {"grade": Grade.SLIP.value}),
            "reason": str(remark.reason),
        }
        for remark in sorted(remarks, key=lambda remark: remark.number)
        if remark.chances or remark.grade in (Grade.SLIP, Grade.HELD_BACK)
    ]


def _figures(remark: Remark) -> dict[str, object]:
    return {
        "chance": remark.chances[remark.best],
        "loss": remark.loss,
        "candidates": [{"move": str(m), "chance": chance} for m, chance in remark.chances.items()],
        "grade": remark.grade.value,
    }


def _verdict(made: Review) -> dict[str, object]:
    parts = [
        {"seat": seat, **one._asdict(), "luck": one.luck, "costliest": made.costs(seat).costliest}
        for seat in made.remarks
        if (one := made.verdict(seat))
    ]
    return {"verdict": parts} if parts else {}


def hint(app: App, args: Namespace) -> int:
    """The `hint` command: a computer's move at the end of each log."""

    def advise(log: Opened) -> None:
        advice = computer.hint(log.match, args.level, args.seed or 0)
        move = str(advice.move) if advice else "-"
        say(move if speaks_utf8(sys.stdout) else move.translate(app.presentation.keywords))

    return each_log(app, args.files, advise, lambda error: say("?"))
