"""The `simulate` command."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from core.rules.errors import GameError
from core.rules.words import counted, quoted
from core.simulation.games import (
    MOST_MOVES,
    Entrant,
    Plan,
    Totals,
    check_logs_are_free,
    interval,
    play_all,
)
from tui.commands.arguments import UsageError
from tui.commands.play import as_usage
from tui.plain.streams import progress, say, say_json
from tui.presentation.presentation import Presentation
from tui.terminal.signals import leave_on_signals


def simulate(presentation: Presentation, args: Namespace) -> int:
    plan = _plan(presentation, args)
    totals = Totals(len(plan.entrants))
    leave_on_signals()
    try:
        with closing(play_all(plan, args.jobs or _cores())) as games:
            for played in games:
                totals.add(played)
                progress(f"{totals.games:,} of {counted(plan.games, 'game')}")
    except (KeyboardInterrupt, SystemExit, GameError) as stop:
        if totals.games or not isinstance(stop, GameError):
            _report(plan, totals, args.json)
        raise
    _report(plan, totals, args.json)
    return 0


def _plan(presentation: Presentation, args: Namespace) -> Plan:
    with as_usage():
        setup = presentation.game.new_setup(args.players, args.variant or ())
    for seat in setup.people:
        name = quoted(setup.players[seat - 1].name)
        raise UsageError(f"simulate seats only computers, such as bot:hard, and {name} is not one")
    entrants = [Entrant(player) for player in setup.players]
    logs = Path(args.logs) if args.logs else None
    plan = Plan(presentation.game, entrants, setup.variants, args.games, args.seed or 0, logs)
    check_logs_are_free(plan)
    return plan


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _report(plan: Plan, totals: Totals, as_json: bool) -> None:
    progress("")
    if as_json:
        say_json(totals.summary())
    elif not totals.games:
        say("No game was finished.")
    else:
        for line in _report_lines(plan, totals):
            say(line)


def _report_lines(plan: Plan, totals: Totals) -> Iterator[str]:
    games = totals.games

    def row(name: str, wins: float) -> str:
        low, high = interval(wins, games)
        return f"{name:14}{wins:9g}{wins / games:9.1%}   {low:6.1%} to {high:6.1%}"

    variants = "".join(f", {variant}" for variant in plan.variants)
    yield f"{counted(games, 'game')} of {plan.game.name}{variants}, seed {plan.seed}"
    yield ""
    yield f"{'':14}{'wins':>9}{'rate':>9}   {'95% interval':16}  mean score"
    for entrant, wins, score in zip(plan.entrants, totals.wins, totals.scores, strict=True):
        yield f"{row(entrant.player.name, float(wins))}  {score / games:10.2f}"
    if totals.house:
        yield row(f"the {totals.house.title()}", totals.house_wins)
    if len(plan.entrants) > 1:
        edge = float(totals.first_seat_wins - sum(totals.wins) / len(plan.entrants)) / games
        yield f"{row('first seat', float(totals.first_seat_wins))}  edge {edge:+.1%}"
    yield ""
    yield f"Mean length: {totals.moves / games:,.1f} moves."
    if totals.unfinished:
        yield f"Given up at {MOST_MOVES:,} moves: {counted(totals.unfinished, 'game')}."
    if totals.patterns:
        yield ""
        yield f"{'pattern':18}{'scored':>8}{'a game':>9}"
        for name, times in totals.patterns.most_common():
            yield f"{name:18}{times:8,}{times / games:9.3f}"
