"""Tien Zi Que in words."""

from core.rules.effects import Effect
from core.rules.game import Outcome
from core.rules.messages import Message, all_of, commas
from core.rules.moves import Move
from tienzique.rules import effects as fx
from tienzique.rules import moves
from tienzique.rules.cards import Cards
from tienzique.rules.params import Rules
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import total
from tienzique.rules.view import View
from tienzique.screens.names import (
    COLOUR_NAMES,
    all_named,
    line_by_line,
    named,
    pattern_name,
    rank_of,
    worth,
)
from tui.drawing.text import pad, pad_left, width
from tui.language import gettext, labelled, ngettext, one_after_another, with_detail, worded
from tui.presentation.narrator import ROUND, TURN, Narrator
from tui.presentation.pages import Page, heading, page, point
from tui.presentation.voice import Voice

_SHEET_COLUMNS = 59
"""What the names and patterns share on a score sheet that fits the smallest window."""


class TienZiQueNarrator(Narrator[Rules, View]):
    """Every sentence about what happened in a game, and how it stands."""

    def tell(self, effect: Effect, rules: Rules, voice: Voice) -> str | None:
        who = voice.name
        match effect:
            case fx.RoundBegan(number, starter):
                return gettext(
                    "Round {round} is dealt, and {name} starts.", round=number, name=who(starter)
                )
            case fx.CardsDrawn(seat, number, ()):
                return ngettext(
                    "{name} draws a card.", "{name} draws {count} cards.", number, name=who(seat)
                )
            case fx.CardsDrawn(seat, _, cards):
                return gettext(
                    "{name} draws {cards}.", name=who(seat), cards=all_named(cards, rules)
                )
            case fx.Discarded(seat, card):
                return gettext("{name} discards {card}.", name=who(seat), card=named(card, rules))
            case fx.SetMade(seat, cards, kept, str(taken)):
                return gettext(
                    "{name} chows {taken} with {cards}, and keeps {kept}.",
                    name=who(seat),
                    taken=named(taken, rules),
                    cards=all_named(cards[1:], rules),
                    kept=named(kept, rules),
                )
            case fx.SetMade(seat, cards, kept):
                return gettext(
                    "{name} pungs {cards}, and keeps {kept}.",
                    name=who(seat),
                    cards=all_named(cards, rules),
                    kept=named(kept, rules),
                )
            case fx.Reshuffled(cards):
                return ngettext(
                    "The deck is out, so {count} discard becomes a new one.",
                    "The deck is out, so {count} discards are shuffled into a new one.",
                    len(cards),
                )
            case fx.RoundWon(number, seat, _, ()):
                return gettext(
                    "Mahjong! {name} wins round {round} for 0 points.", name=who(seat), round=number
                )
            case fx.RoundWon(number, seat, _, patterns):
                return ngettext(
                    "Mahjong! {name} wins round {round} for {count} point: {patterns}.",
                    "Mahjong! {name} wins round {round} for {count} points: {patterns}.",
                    total(patterns),
                    name=who(seat),
                    round=number,
                    patterns=line_by_line(patterns, rules),
                )
        return None

    def say_move(self, move: Move, view: View, voice: Voice) -> str:
        rules = view.rules
        match moves.read(move):
            case moves.Discard(card):
                return gettext("Discard {card}.", card=named(card, rules))
            case moves.MakeSet(cards, kept, None):
                return gettext(
                    "Pung {cards}, and keep {kept}.",
                    cards=all_named(cards, rules),
                    kept=named(kept, rules),
                )
            case moves.MakeSet(cards, kept):
                return gettext(
                    "Chow {cards}, and keep {kept}.",
                    cards=all_named(cards, rules),
                    kept=named(kept, rules),
                )
        return gettext("Draw a card.")

    def describe(self, view: View, voice: Voice) -> list[str]:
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
            has = ngettext(
                "{name} has {count} point.",
                "{name} has {count} points.",
                view.totals[seat],
                name=voice.name(seat),
            )
            so_far = gettext(
                "Score cards: {cards}, worth {worth}.",
                cards=all_named(kept, rules),
                worth=worth(kept, rules),
            )
            lines.append(one_after_another(has, so_far if kept else gettext("Score cards: none.")))
        if view.fresh and view.phase is Phase.TURN:
            lines.append(gettext("Just discarded: {cards}.", cards=_spelled(view.fresh, rules)))
        return lines + [
            gettext("{name} holds {cards}.", name=voice.name(seat), cards=_spelled(hand, rules))
            for seat, hand in view.hands.items()
        ]

    def listing(self, view: View, voice: Voice) -> Page:
        rules = view.rules
        ranks: dict[str, list[Message]] = {}
        for card in rules.in_order(view.pile):
            ranks.setdefault(rank_of(card, rules), []).append(
                COLOUR_NAMES[rules.faces[card].colour]
            )
        deck = [heading(gettext("The deck, from the top")), " ".join(view.deck)]
        return page(
            gettext("The pile"),
            heading(ngettext("The pile: {count} card", "The pile: {count} cards", len(view.pile))),
            *(point(labelled(rank, commas(colours))) for rank, colours in ranks.items()),
            "",
            *self.describe(view, voice),
            *(deck if view.deck else []),
        )

    def begins(self, effect: Effect) -> int:
        return (
            ROUND if isinstance(effect, fx.RoundBegan) else TURN * isinstance(effect, fx.TurnBegan)
        )

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        columns = {seat: max(6, width(voice.name(seat))) for seat in view.totals}
        room = _SHEET_COLUMNS - sum(columns.values())

        def row(label: str, cells: dict[int, object], remark: str = "") -> str:
            texts = [str(cells.get(seat, "-")) for seat in columns]
            padded = [
                pad_left(text, size) for text, size in zip(texts, columns.values(), strict=True)
            ]
            return f"{pad(label, 8)}{'  '.join(padded)}   {remark}".rstrip()

        return [
            row("", {seat: voice.name(seat) for seat in columns}),
            *(
                row(
                    gettext("Round {round}", round=r.round),
                    {r.seat: total(r.patterns)},
                    _patterns_in(r, view.rules, room),
                )
                for r in view.results
            ),
            row(gettext("Total"), dict(view.totals)),
        ]


def _spelled(cards: Cards, rules: Rules) -> str:
    """With the codes that a typed move needs."""
    each = (with_detail(named(card, rules), card) for card in cards)
    return worded(all_of(each)) or gettext("nothing")


def _patterns_in(won: fx.RoundWon, rules: Rules, room: int) -> str:
    names = worded(commas(pattern_name(pattern, rules) for pattern in won.patterns))
    if width(names) <= room:
        return names
    return ngettext("{count} pattern", "{count} patterns", len(won.patterns))
