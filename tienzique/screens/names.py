"""What cards and patterns are called."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from core.rules.house_rules import ON
from core.rules.messages import Message, all_of
from core.rules.moves import Seat
from tienzique.rules.cards import Card, Cards
from tienzique.rules.params import Rules
from tienzique.rules.scoring import Pattern, score, total
from tui.drawing.text import width
from tui.language import gettext, ngettext, once_a_language, with_detail, worded
from tui.presentation.offers import ON_OR_OFF, Setting
from tui.presentation.voice import Look, points_in_words

CARD_HELP = Setting(
    "help",
    Message("Card help"),
    ON_OR_OFF,
    Message("The table says what your hand waits for, and which patterns are still open."),
)


@once_a_language
def rank_of(card: Card, rules: Rules) -> str:
    """A card's number or word, such as "5" or "East"."""
    return worded(rules.faces[card].rank_title)


def sign_of(card: Card, rules: Rules, columns: int = 2) -> str:
    """Its rank in one character: its whole name where that is one, and else as in a log."""
    name = rank_of(card, rules)
    return name if len(name) == 1 and width(name) <= columns else rules.faces[card].rank or "★"


def named(card: Card, rules: Rules) -> str:
    """A card as a sentence names it, such as "red 5"."""
    return worded(rules.faces[card].title)


def all_named(cards: Iterable[Card], rules: Rules) -> str:
    """Several cards as a list."""
    return worded(all_of(named(card, rules) for card in cards)) or gettext("none")


def in_ranges(names: Iterable[str]) -> list[str]:
    """The names, with three or more numbers in a row said as one range.

    >>> in_ranges(["1", "2", "3", "5", "6", "East"])
    ['1 to 3', '5', '6', 'East']
    """
    told: list[str] = []
    runs = groupby(enumerate(names), lambda at: int(at[1]) - at[0] if at[1].isdecimal() else at)
    for _, places in runs:
        run = [name for _, name in places]
        told += [gettext("{low} to {high}", low=run[0], high=run[-1])] if len(run) > 2 else run
    return told


def pattern_name(pattern: Pattern, rules: Rules) -> str:
    """Such as "Flush"."""
    return worded(rules.prices[pattern.id].title)


def line_by_line(patterns: Sequence[Pattern], rules: Rules) -> str:
    """A score as a sum, such as "Flush 3 + Pair 2"."""
    return " + ".join(
        gettext("{pattern} {points}", pattern=pattern_name(pattern, rules), points=pattern.points)
        for pattern in patterns
    )


def tray_title(kept: Cards, rules: Rules) -> str:
    """What stands over a seat's score cards."""
    if points := total(score(kept, rules)):
        return gettext("score cards, worth {points}", points=points)
    return gettext("score cards")


def sum_in_words(patterns: Sequence[Pattern], rules: Rules) -> str:
    """What some patterns have earned, such as "2 points (Pair 2)"."""
    points = points_in_words(total(patterns))
    if not patterns:
        return points
    return with_detail(points, line_by_line(patterns, rules))


def handicap_of(rules: Rules, seat: Seat, *, short: bool = False) -> str:
    """A seat's head start, if it is not the table's."""
    points = rules.head_start_of(seat)
    if points == rules.head_start:
        return ""
    if short:
        return gettext("head start {points}", points=points)
    return ngettext("a head start of {count} point", "a head start of {count} points", points)


def with_article(ranks: str) -> str:
    """The article keeps "a 3" from being read as three cards."""
    is_an = ranks.startswith(tuple("8AEIOU"))
    return gettext("an {rank}", rank=ranks) if is_an else gettext("a {rank}", rank=ranks)


def helps(look: Look) -> bool:
    """May the table work out what a hand waits for, and what it can still score?"""
    return CARD_HELP.value_in(look) == ON and not look.is_coached
