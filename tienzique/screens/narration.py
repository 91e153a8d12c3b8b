"""Tien Zi Que in words."""

from core.rules.game import Outcome
from core.rules.moves import Effect, Move
from core.rules.words import counted, listed
from tienzique.rules import effects as fx
from tienzique.rules.cards import FACES, PRICES, ROUNDS, Cards, in_order
from tienzique.rules.notation import makes_set, set_parts
from tienzique.rules.phase import Phase
from tienzique.rules.scoring import total
from tienzique.rules.view import View
from tienzique.screens.names import all_named, line_by_line, named, worth
from tui.drawing.text import width
from tui.presentation.presentation import ROUND, TURN, Narrator, Page
from tui.presentation.voice import Voice

_SHEET_COLUMNS = 59
"""What the names and patterns share on a score sheet that fits the smallest window."""


class TienZiQueNarrator(Narrator[View]):
    def tell(self, effect: Effect, voice: Voice) -> str | None:
        who = voice.name
        match effect:
            case fx.RoundBegan(number, starter):
                return f"Round {number} is dealt, and {who(starter)} starts."
            case fx.CardsDrawn(seat, number, cards):
                unseen = "a card" if number == 1 else counted(number, "card")
                return f"{who(seat)} draws {all_named(cards) if cards else unseen}."
            case fx.Discarded(seat, card):
                return f"{who(seat)} discards {named(card)}."
            case fx.SetMade(seat, cards, kept, taken):
                made = (
                    f"chows {named(taken)} with {all_named(cards[1:])}"
                    if taken
                    else f"pungs {all_named(cards)}"
                )
                return f"{who(seat)} {made}, and keeps {named(kept)}."
            case fx.Reshuffled(cards):
                return f"The deck is out, so {len(cards)} discards are shuffled into a new one."
            case fx.RoundWon(number, seat, _, patterns):
                lines = f": {line_by_line(patterns)}" if patterns else ""
                points = counted(total(patterns), "point")
                return f"Mahjong! {who(seat)} wins round {number} for {points}{lines}."
        return None

    def begins(self, effect: Effect) -> int:
        return (
            ROUND if isinstance(effect, fx.RoundBegan) else TURN * isinstance(effect, fx.TurnBegan)
        )

    def say_move(self, move: Move, voice: Voice) -> str:
        if makes_set(move):
            cards, kept, _ = set_parts(move)
            return f"{move.verb} {all_named(cards)}, keeping {named(kept)}"
        return " ".join([move.verb, *map(named, move.args)])

    def describe(self, view: View, voice: Voice) -> list[str]:
        lines = [f"Round {view.round} of {ROUNDS}. Deck: {view.deck_size}. Pile: {len(view.pile)}."]
        for seat, kept in view.score_cards.items():
            so_far = f", worth {worth(kept)}" if kept else ""
            has = counted(view.totals[seat], "point")
            lines.append(f"{voice.name(seat)} has {has}. Score cards: {all_named(kept)}{so_far}.")
        if view.fresh and view.phase is Phase.TURN:
            lines.append(f"Just discarded: {_spelled(view.fresh)}.")
        return lines + [
            f"{voice.name(seat)} holds {_spelled(hand)}." for seat, hand in view.hands.items()
        ]

    def listing(self, view: View, voice: Voice) -> Page:
        ranks: dict[str, list[str]] = {}
        for card in in_order(view.pile):
            ranks.setdefault(FACES[card].name, []).append(FACES[card].colour)
        pile = [f"- {name}: {', '.join(colours)}" for name, colours in ranks.items()]
        deck = ["## The deck, from the top", " ".join(view.deck)] if view.deck else []
        lines = [
            f"## The pile: {counted(len(view.pile), 'card')}",
            *pile,
            "",
            *self.describe(view, voice),
            *deck,
        ]
        return Page("The pile", "\n".join(lines))

    def score_sheet(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        columns = {seat: max(6, width(voice.name(seat))) for seat in view.totals}
        room = _SHEET_COLUMNS - sum(columns.values())

        def row(label: str, cells: dict[int, object], remark: str = "") -> str:
            texts = [str(cells.get(seat, "-")) for seat in columns]
            padded = [
                " " * (size - width(text)) + text
                for text, size in zip(texts, columns.values(), strict=True)
            ]
            return f"{label:8}{'  '.join(padded)}   {remark}".rstrip()

        return [
            row("", {seat: voice.name(seat) for seat in columns}),
            *(
                row(f"Round {r.round}", {r.seat: total(r.patterns)}, _patterns_in(r, room))
                for r in view.results
            ),
            row("Total", dict(view.totals)),
        ]


def _spelled(cards: Cards) -> str:
    return listed([f"{named(card)} ({card})" for card in cards]) or "nothing"


def _patterns_in(won: fx.RoundWon, room: int) -> str:
    names = [PRICES[pattern.id].name for pattern in won.patterns]
    return ", ".join(names) if width(", ".join(names)) <= room else counted(len(names), "pattern")
