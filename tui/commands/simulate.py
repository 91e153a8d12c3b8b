"""The `simulate` command."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from core.rules.errors import GameError
from core.rules.messages import TITLE, DataText, Message, commas
from core.rules.words import quoted
from core.simulation.games import MOST_MOVES, Totals, interval, play_all
from core.simulation.plan import Entrant, Plan, check_logs_are_free
from tui.commands.arguments import UsageError
from tui.commands.play import as_usage
from tui.drawing.text import pad, pad_left
from tui.kit.streams import progress, say, say_json
from tui.language import gettext, is_english, ngettext, worded
from tui.presentation.presentation import AnyPresentation
from tui.terminal.signals import leave_on_signals


def simulate(presentation: AnyPresentation, args: Namespace) -> int:
    """The `simulate` command. If it is stopped early, it reports the games so far."""
    plan = _plan(presentation, args)
    totals = Totals(len(plan.entrants))
    leave_on_signals()
    # After SIGKILL a helper of Python's frees the workers' locks, which it need not announce.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    try:
        with closing(play_all(plan, args.jobs or _cores())) as games:
            for played in games:
                totals.add(played)
                progress(
                    ngettext(
                        "{done:,} of {count} game",
                        "{done:,} of {count} games",
                        plan.games,
                        done=totals.games,
                    )
                )
    except (KeyboardInterrupt, SystemExit, GameError) as stop:
        if totals.games or not isinstance(stop, GameError):
            _report(presentation, plan, totals, args.json)
        raise
    _report(presentation, plan, totals, args.json)
    return 0


def _plan(presentation: AnyPresentation, args: Namespace) -> Plan:
    with as_usage():
        setup = presentation.game.new_setup(args.players, args.variant, args.rule)
    for seat in setup.people:
        name = quoted(setup.players[seat - 1].name)
        raise UsageError(
            Message(
                "'simulate' seats only computers, such as bot:hard, and {name} is not one.",
                name=name,
            )
        )
    entrants = [Entrant(player) for player in setup.players]
    logs = Path(args.logs) if args.logs else None
    game, seed = presentation.game, args.seed or 0
    plan = Plan(game, entrants, setup.variants, args.games, seed, logs, setup.house_rules)
    check_logs_are_free(plan)
    return plan


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _report(presentation: AnyPresentation, plan: Plan, totals: Totals, as_json: bool) -> None:
    progress("")
    if as_json:
        say_json(totals.summary())
    elif not totals.games:
        say(gettext("No game was finished."))
    else:
        for line in _report_lines(presentation, plan, totals):
            say(line)


def _report_lines(presentation: AnyPresentation, plan: Plan, totals: Totals) -> Iterator[str]:
    titles = [DataText(name, TITLE) for name in (plan.game.name, *plan.variants)]
    yield ngettext(
        "{count} game of {game}, seed {seed}",
        "{count} games of {game}, seed {seed}",
        totals.games,
        game=commas([*titles, *plan.house_rules]),
        seed=plan.seed,
    )
    yield ""
    yield from _wins(presentation, plan, totals)
    yield ""
    yield gettext("Mean length: {moves:,.1f} moves.", moves=totals.moves / totals.games)
    if totals.unfinished:
        yield ngettext(
            "Given up at {moves:,} moves: {count} game.",
            "Given up at {moves:,} moves: {count} games.",
            totals.unfinished,
            moves=MOST_MOVES,
        )
    if totals.patterns:
        yield ""
        yield (
            pad(gettext("pattern"), 18)
            + pad_left(gettext("scored"), 8)
            + pad_left(gettext("a game"), 9)
        )
        for name, times in totals.patterns.most_common():
            title = presentation.patterns.get(name)
            label = pad(worded(title) if title and not is_english() else name, 18)
            yield f"{label}{times:8,}{times / totals.games:9.3f}"


def _wins(presentation: AnyPresentation, plan: Plan, totals: Totals) -> Iterator[str]:
    games = totals.games

    def row(name: str, wins: float) -> str:
        low, high = (f"{bound:6.1%}" for bound in interval(wins, games))
        span = gettext("{fewest} to {most}", fewest=low, most=high)
        return f"{pad(name, 14)}{wins:9g}{wins / games:9.1%}   {span}"

    counts = pad_left(gettext("wins"), 23) + pad_left(gettext("rate"), 9)
    yield f"{counts}   " + pad(gettext("95% interval"), 18) + gettext("mean score")
    rules = plan.game.rules_under(plan.variants, plan.house_rules)
    results = zip(plan.entrants, totals.wins, totals.scores, strict=True)
    for place, (entrant, wins, score) in enumerate(results, 1):
        handicap = presentation.narrator.handicap(rules, place, short=True)
        yield f"{row(entrant.player.name, float(wins))}  {score / games:10.2f}  {handicap}".rstrip()
    if totals.house:
        yield row(worded(totals.house.title), totals.house_wins)
    if len(plan.entrants) > 1:
        edge = float(totals.first_seat_wins - sum(totals.wins) / len(plan.entrants)) / games
        advantage = gettext("edge {share}", share=f"{edge:+.1%}")
        yield row(gettext("first seat"), float(totals.first_seat_wins)) + f"  {advantage}"
