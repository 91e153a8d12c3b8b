"""The `stats` command: the record of the saved games, or of some logs."""

import os
import time
from argparse import Namespace
from contextlib import suppress

from core.learning.notebook import Notebook
from core.learning.past_games import Growth, PastGame, growths, past_games, people_in
from core.log.summary import summarised
from core.record import Career, Logged, Record
from core.rules.errors import LogError
from core.storage.people import People
from tui.commands.logs import Opened, each_log, error_in_json
from tui.features.record.plain import look_through, tell_record
from tui.kit.console import Console
from tui.kit.stack import App
from tui.kit.streams import pass_over, say_json, showing_progress

_PLACES = 9
"""Of a number of wins, so that three thirds are one."""
_COST_PLACES = 4


def stats(app: App, args: Namespace) -> int:
    """The `stats` command. A bad file is left out, and fails the run only if it was named."""
    logs: list[Logged] = []
    faults: list[LogError] = []
    game, past = app.presentation.game, list[PastGame]()
    with_progress = getattr(args, "progress", False)

    def take(opened: Opened) -> None:
        logs.append(_logged(opened))
        if with_progress and opened.match.over:
            past.extend(people_in(logs[-1], opened.match))

    if args.files:
        status = each_log(app, args.files, take, faults.append)
    else:
        status, (logs, faults) = 0, look_through(game)
        for fault in faults:
            pass_over(fault, app.presentation.keywords)
    record = Record(logs, args.since or "", hidden=frozenset() if args.files else People().hidden)
    if with_progress and not args.files:
        past += showing_progress(past_games(game, record.games))
    if args.json:
        players = {career.name: _in_json(career, record, app) for career in record.ranked()}
        for key, growth in growths(past, record, Notebook(game)).items() if past else ():
            players[record.careers[key].name]["progress"] = _growth_in_json(growth)
        errors = {"errors": list(map(error_in_json, faults))} if faults else {}
        say_json({"games": len(record.games), "players": players, **errors})
    else:
        tell_record(Console(app.look, asks=False), app.presentation, record, past)
    return status


def _logged(opened: Opened) -> Logged:
    file_time = time.time()
    if opened.file != "-":
        with suppress(OSError):
            file_time = os.stat(opened.file).st_mtime
    return Logged(summarised(opened.log), opened.file, file_time)


def _growth_in_json(growth: Growth) -> dict[str, object]:
    def rounded(cost: float | None) -> float | None:
        return None if cost is None else round(cost, _COST_PLACES)

    return {
        "games": [
            {"date": log.day, "cost": rounded(costs.mean), "open_cost": rounded(costs.open_mean)}
            for log, _, costs, _ in growth.games
        ],
        "costliest": growth.costs.costliest,
        "practice": {"tried": growth.tried, "right": growth.put_right, "untried": growth.untried},
    }


def _in_json(career: Career, record: Record, app: App) -> dict[str, object]:
    entry: dict[str, object] = {
        "games": career.games,
        "wins": round(career.wins, _PLACES),
        "streak": career.streak,
        "longest_streak": career.longest_streak,
        "against": {
            record.careers[key].name: {
                "games": rivalry.games,
                "wins": round(rivalry.wins, _PLACES),
                "losses": round(rivalry.losses, _PLACES),
            }
            for key, rivalry in career.rivals.items()
        },
    }
    if best := career.best_against_the_house:
        game, house = app.presentation.house_keys
        entry[game] = {"score": best.score, house: best.house_score, "date": best.day}
    if hand := career.best_hand:
        day = career.best_hand_day
        entry["best_hand"] = {"points": hand.points, "cards": hand.cards, "date": day}
        entry["patterns"] = {pattern: kept.times for pattern, kept in career.album.items()}
    return entry
