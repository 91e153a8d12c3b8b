"""What cards and patterns are called."""

from collections.abc import Iterable, Sequence

from core.rules.words import counted, listed
from tienzique.rules.cards import FACES, PRICES, SPARROW, Card, Cards
from tienzique.rules.open_patterns import open_patterns
from tienzique.rules.scoring import Pattern, score, total


def named(card: Card) -> str:
    return "a sparrow" if card == SPARROW else f"{FACES[card].colour} {FACES[card].name}"


def all_named(cards: Iterable[Card]) -> str:
    return listed([named(card) for card in cards]) or "none"


def line_by_line(patterns: Sequence[Pattern]) -> str:
    return " + ".join(f"{PRICES[pattern.id].name} {pattern.points}" for pattern in patterns)


def worth(cards: Cards, winning_draw: bool = False) -> str:
    patterns = score(cards, winning_draw)
    return counted(total(patterns), "point") + (f" ({line_by_line(patterns)})" if patterns else "")


def still_open(cards: Cards, out_of_play: Cards) -> list[str]:
    """The patterns not yet earned that may be, the richest first."""
    earned = {pattern.id for pattern in score(cards)}
    prices = [
        PRICES[pattern] for pattern in open_patterns(cards, out_of_play) if pattern not in earned
    ]
    return [price.name for price in sorted(prices, key=lambda price: -price.points[0])]
