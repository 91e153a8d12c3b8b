"""The scores of a game, round by round, as lines of text."""

from core.rules.messages import commas
from tienzique.rules import effects as fx
from tienzique.rules.params import Rules
from tienzique.rules.scoring import total
from tienzique.rules.view import View
from tienzique.screens.names import (
    pattern_name,
)
from tui.drawing.text import pad, pad_left, width
from tui.language import gettext, ngettext, worded
from tui.presentation.voice import Voice

_LABEL_COLUMNS = 8
_SHEET_COLUMNS = 67
"""What the labels, names and patterns share on a score sheet that fits the smallest window."""


def score_sheet(view: View, voice: Voice) -> list[str]:
    """A row for each round, between the head starts and the totals."""
    columns = {seat: max(6, width(voice.name(seat))) for seat in view.totals}
    starts: dict[int, object] = {s: n for s in columns if (n := view.rules.head_start_of(s))}
    first = [gettext("Head start")] if starts else []
    rounds = [gettext("Round {round}", round=won.round) for won in view.results]
    labels = max([_LABEL_COLUMNS, *(width(label) + 1 for label in (*first, *rounds))])
    room = _SHEET_COLUMNS - labels - sum(columns.values())

    def row(label: str, cells: dict[int, object], remark: str = "") -> str:
        texts = [str(cells.get(seat, "-")) for seat in columns]
        padded = [pad_left(text, size) for text, size in zip(texts, columns.values(), strict=True)]
        return f"{pad(label, labels)}{'  '.join(padded)}   {remark}".rstrip()

    return [
        row("", {seat: voice.name(seat) for seat in columns}),
        *(row(label, starts) for label in first),
        *(
            row(
                label,
                {r.seat: total(r.patterns)},
                _patterns_in(r, view.rules, room),
            )
            for r, label in zip(view.results, rounds, strict=True)
        ),
        row(gettext("Total"), dict(view.totals)),
    ]


def _patterns_in(won: fx.RoundWon, rules: Rules, room: int) -> str:
    names = worded(commas(pattern_name(pattern, rules) for pattern in won.patterns))
    if width(names) <= room:
        return names
    return ngettext("{count} pattern", "{count} patterns", len(won.patterns))
