"""How the table and the scores stand, in words, for someone who can't see them."""

from core.rules.messages import Message, all_of, commas
from tienzique.rules import effects as fx
from tienzique.rules.cards import COLOUR_NAMES, SETS_TO_WIN, SPARROW, Cards
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View
from tienzique.screens.names import (
    all_named,
    helps,
    named,
    pattern_name,
    rank_of,
    sum_in_words,
)
from tienzique.screens.outlook import prospects, to_win
from tui.drawing.text import pad, pad_left, width
from tui.language import (
    gettext,
    labelled,
    ngettext,
    one_after_another,
    with_detail,
    with_full_stop,
    worded,
)
from tui.presentation.pages import heading, point
from tui.presentation.voice import Voice, points_in_words

_LABEL_COLUMNS = 8
_SHEET_COLUMNS = 67
"""What the labels, names and patterns share on a score sheet that fits the smallest window."""


def describe(view: View, voice: Voice, handicaps: list[str]) -> list[str]:
    """The round, the players, the last discards, and the hands that may be seen."""
    rules = view.rules
    lines = [
        gettext(
            "Round {round} of {rounds}. Deck: {deck}. Pile: {pile}.",
            round=view.round,
            rounds=rules.rounds,
            deck=view.deck_size,
            pile=len(view.pile),
        )
    ]
    for seat, kept in view.score_cards.items():
        has = gettext(
            "{name} has {points}, and {made} of {sets} sets.",
            name=voice.name(seat),
            points=points_in_words(view.totals[seat]),
            made=len(kept),
            sets=SETS_TO_WIN,
        )
        so_far = gettext(
            "Score cards: {cards}, worth {worth}.",
            cards=all_named(kept, rules),
            worth=sum_in_words(score(kept, rules), rules),
        )
        lines.append(one_after_another(has, so_far if kept else None))
    lines += [*handicaps, *map(with_full_stop, to_win(view, voice))]
    if view.fresh and view.phase is Phase.TURN:
        lines.append(gettext("Just discarded: {cards}.", cards=_spelled(view.fresh, rules, voice)))
    return lines + [
        gettext("{name} holds {cards}.", name=voice.name(seat), cards=_spelled(hand, rules, voice))
        for seat, hand in view.hands.items()
    ]


def counted(view: View, voice: Voice) -> list[str]:
    """The open patterns, the pile and the unseen cards, as the lines of a page."""
    rules, lines = view.rules, []
    for seat in view.score_cards if helps(voice.look) else ():
        if ahead := prospects(view, seat):
            title = heading(gettext("Open for {name}", name=voice.name(seat)))
            lines += ["", title, *(point(way.in_full) for way in ahead)]
    in_the_pile = ngettext("The pile: {count} card", "The pile: {count} cards", len(view.pile))
    unseen = ngettext("{count} card unseen", "{count} cards unseen", len(view.unseen()))
    lines += ["", heading(in_the_pile), *_by_rank(view.pile, rules)]
    lines += ["", heading(unseen), *_by_rank(view.unseen(), rules)]
    if view.deck:
        lines += ["", heading(gettext("The deck, from the top")), all_named(view.deck, rules)]
    return lines


def _spelled(cards: Cards, rules: Rules, voice: Voice) -> str:
    if not voice.with_codes:
        return all_named(cards, rules)
    return worded(all_of(with_detail(named(card, rules), card) for card in cards)) or gettext(
        "nothing"
    )


def _by_rank(cards: Cards, rules: Rules) -> list[str]:
    ranks: dict[str, list[Message]] = {}
    for card in rules.in_order(cards):
        ranks.setdefault(rank_of(card, rules), []).append(COLOUR_NAMES[rules.faces[card].colour])
    sparrows = rank_of(SPARROW, rules)
    return [
        point(labelled(rank, len(colours) if rank == sparrows else commas(colours)))
        for rank, colours in ranks.items()
    ]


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
