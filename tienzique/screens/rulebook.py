"""The rules for players. docs/rules/tienzique.md is this text too."""

from core.rules.messages import Message
from tienzique.rules.params import Rules
from tui.drawing.text import pad
from tui.language import gettext, ngettext, one_after_another, worded
from tui.presentation.pages import Page, headed_page, heading, page, point
from tui.presentation.voice import Look

PATTERN_WORDS = {
    "flush": Message("all red, all green or all blue"),
    "white-flush": Message("all white"),
    "elements": Message("one of each colour, and a sparrow"),
    "king-of-sparrows": Message("three sparrows"),
    "dare-dragon": Message("a run of five numbers, any colours"),
    "pair": Message("each number or word kept just twice"),
    "three-of-a-kind": Message("a number or word kept just three times"),
    "four-of-a-kind": Message("a number kept four times"),
    "words": Message("1, 2, 3 or 4 different words"),
    "all-directions": Message("East, South, West and North; replaces Words"),
    "honors": Message("all five are words; replaces Words"),
    "winning-draw": Message("the last set was a pung"),
}


def pages(rules: Rules, look: Look) -> list[Page]:
    """The rules of a game with these numbers, and last the scoring table."""
    return [_rules(rules), _variants(), _rulings(), _scoring(rules)]


def _rules(rules: Rules) -> Page:
    return page(
        gettext("Rules"),
        heading(gettext("The aim")),
        "",
        one_after_another(
            gettext(
                "Two players race to make five sets. Each set leaves you one score card. The first to have five wins the round, and scores the patterns that those cards make; the other player gets nothing."
            ),
            ngettext(
                "The higher total after {count} round wins.",
                "The higher total after {count} rounds wins.",
                rules.rounds,
            ),
            gettext("Totals start at {points}.", points=rules.head_start)
            if rules.head_start
            else None,
        ),
        "",
        heading(gettext("Cards and sets")),
        "",
        gettext(
            "There are {cards} cards: the numbers 1 to 9 in red, green, blue and white (r1, g5, w9); the words East, South, West, North and Dragon in red, green and blue (rE, bD); and the black sparrows (Q).",
            cards=len(rules.deck),
        ),
        "",
        gettext(
            "A set is three of one number or word, or three numbers in a row. Colours may be mixed, and a sparrow stands for any card."
        ),
        "",
        heading(gettext("Your turn")),
        "",
        gettext("You hold {cards} cards. Do one of these:", cards=rules.hand_size),
        "",
        point(gettext("Draw a card, then discard one.")),
        point(gettext("Pung: draw a card, then make a set from your hand.")),
        point(
            gettext(
                "Chow: instead of drawing, make a set from two of your cards and one that the other player has just discarded. A discarded sparrow can't be taken."
            )
        ),
        "",
        gettext(
            "After a set, keep one of its cards to score, discard the other two, and draw back up to {cards}.",
            cards=rules.hand_size,
        ),
    )


def _variants() -> Page:
    return headed_page(
        gettext("Variants"),
        point(
            gettext(
                "One-colour runs (one-colour-runs): three numbers in a row must share a colour, sparrows aside."
            )
        ),
        point(gettext("One sparrow (one-sparrow): a set may hold only one sparrow.")),
    )


def _rulings() -> Page:
    return headed_page(
        gettext("Rulings"),
        gettext("The printed rules leave these open, so this game decides them."),
        "",
        point(gettext("Only numbers come in white, which is why a White Flush pays more.")),
        point(gettext("Each word comes once in red, green and blue, the three Red Dragons too.")),
        point(gettext("Colour doesn't matter to a run, though the printed example is all red.")),
        point(gettext("A run doesn't wrap from 9 to 1, and a set may hold up to three sparrows.")),
        point(gettext("You may draw and discard even when you hold a set.")),
        point(gettext("After a set, the other player may chow either of its two discards.")),
        point(
            gettext("You draw back up after every set but the fifth, which ends the round at once.")
        ),
        point(
            gettext(
                "When you must draw from an empty deck, the pile is shuffled into a new one, without the cards discarded in this turn."
            )
        ),
        point(
            gettext(
                "Seat 1 starts the odd rounds, and seat 2 the even ones. Equal totals share the win."
            )
        ),
        point(
            gettext(
                "Two pairs both score, and so does a pair beside a three. Words make pairs and threes too."
            )
        ),
        point(gettext("All Directions and Honors can score together.")),
        point(gettext("A kept sparrow is just a black card: not a number, a word or half a pair.")),
    )


def _scoring(rules: Rules) -> Page:
    return headed_page(
        gettext("Scoring"),
        gettext("The round's winner adds every line that their five score cards fit."),
        "",
        *(
            f"    {pad(worded(price.title), 17)}{'/'.join(map(str, price.points)):>8}   {worded(PATTERN_WORDS[pattern])}"
            for pattern, price in rules.prices.items()
        ),
    )
