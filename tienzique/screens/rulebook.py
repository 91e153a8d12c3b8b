"""The rules for players. docs/tienzique.md is this text too."""

from tienzique.rules.cards import DECK, HAND_SIZE, PRICES, ROUNDS
from tui.presentation.presentation import Page
from tui.presentation.voice import Look

_WHEN = {
    "flush": "all red, all green or all blue",
    "white-flush": "all white",
    "elements": "one of each colour, and a sparrow",
    "king-of-sparrows": "three sparrows",
    "dare-dragon": "a run of five numbers, any colours",
    "pair": "each number or word kept just twice",
    "three-of-a-kind": "a number or word kept just three times",
    "four-of-a-kind": "a number kept four times",
    "words": "1, 2, 3 or 4 different words",
    "all-directions": "East, South, West and North; replaces Words",
    "honors": "all five are words; replaces Words",
    "winning-draw": "the last set was a pung",
}


def pages(look: Look) -> list[Page]:
    return [
        Page("Rules", _rules()),
        Page("Variants", _VARIANTS),
        Page("Rulings", _RULINGS),
        Page("Scoring", _scoring()),
    ]


def _rules() -> str:
    return f"""\
## The aim

Two players race to make five sets. Each set leaves you one score card. The first to have five wins the round, and scores the patterns that those cards make; the other player gets nothing. The higher total after {ROUNDS} rounds wins.

## Cards and sets

There are {len(DECK)} cards: the numbers 1 to 9 in red, green, blue and white (r1, g5, w9); the words East, South, West, North and Dragon in red, green and blue (rE, bD); and the black sparrows (Q).

A set is three of one number or word, or three numbers in a row. Colours may be mixed, and a sparrow stands for any card.

## Your turn

You hold {HAND_SIZE} cards. Do one of these:

- Draw a card, then discard one.
- Pung: draw a card, then make a set from your hand.
- Chow: instead of drawing, make a set from two of your cards and one that the other player has just discarded. A discarded sparrow can't be taken.

After a set, keep one of its cards to score, discard the other two, and draw back up to {HAND_SIZE}."""


_VARIANTS = """\
## Variants

- One-colour runs (one-colour-runs): three numbers in a row must share a colour, sparrows aside.
- One sparrow (one-sparrow): a set may hold only one sparrow."""

_RULINGS = """\
## Rulings

The printed rules leave these open, so this game decides them.

- Only numbers come in white, which is why a White Flush pays more.
- A run doesn't wrap from 9 to 1, and a set may hold up to three sparrows.
- You may draw and discard even when you hold a set.
- After a set, the other player may chow either of its two discards.
- You draw back up after every set but the fifth, which ends the round at once.
- When you must draw from an empty deck, the pile is shuffled into a new one, without the cards discarded in this turn.
- Seat 1 starts the odd rounds, and seat 2 the even ones. Equal totals share the win.
- Two pairs both score, and so does a pair beside a three. Words make pairs and threes too.
- All Directions and Honors can score together.
- A kept sparrow is just a black card: not a number, a word or half a pair."""


def _scoring() -> str:
    rows = [
        f"    {price.name:17}{'/'.join(map(str, price.points)):>8}   {_WHEN[pattern]}"
        for pattern, price in PRICES.items()
    ]
    return "\n".join(
        [
            "## Scoring",
            "",
            "The round's winner adds every line that their five score cards fit.",
            "",
            *rows,
        ]
    )
