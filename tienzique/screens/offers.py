"""What a new game of Tien Zi Que offers. Its odds are from docs/design/measurements.md."""

from core.rules.messages import Message
from tienzique.card_data import STANDARD
from tienzique.rules.cards import ONE_COLOUR_RUNS, ONE_SPARROW
from tienzique.rules.params import HEAD_START, ROUNDS, Rules
from tienzique.screens.rulebook import PATTERN_WORDS
from tui.language import gettext, ngettext
from tui.presentation.offers import Handicap, ReadyMade, RuleWords, Variant

_ROUNDS_MEASURED = 4

VARIANTS = {
    ONE_COLOUR_RUNS: Variant(
        Message("One colour runs"),
        lambda players: gettext(
            "Three numbers in a row must share a colour, so sets come more slowly."
        ),
    ),
    ONE_SPARROW: Variant(
        Message("One sparrow"), lambda players: gettext("A set may hold only one wild sparrow.")
    ),
}

RULE_WORDS = {
    ROUNDS: RuleWords(Message("Rounds"), Message("Seat 1 starts the odd ones.")),
    HEAD_START: RuleWords(Message("Head start"), Message("The points that a total starts at.")),
    **{
        pattern: RuleWords(price.title, Message("Points for: {when}.", when=PATTERN_WORDS[pattern]))
        for pattern, price in STANDARD.prices.items()
    },
}


def _standard(rules: Rules) -> str:
    return ngettext(
        "The usual game, of {count} round.",
        "The usual game, of {count} rounds.",
        rules.rounds,
    )


def _as_printed(rules: Rules) -> str:
    return gettext("A set may hold only one wild sparrow.")


def _quick(rules: Rules) -> str:
    return gettext("Two rounds, so each player starts one.")


READY_MADE = (
    ReadyMade(Message("Standard"), _standard),
    ReadyMade(Message("As printed"), _as_printed, variants=[ONE_SPARROW]),
    ReadyMade(Message("Quick"), _quick, house_rules={ROUNDS: 2}),
)


def _head_start(points: int, note: Message) -> Handicap:
    """So many points in a standard game, and in proportion for more rounds or fewer."""
    return Handicap(
        lambda table: {
            HEAD_START: int(table[HEAD_START])
            + round(points * int(table[ROUNDS]) / _ROUNDS_MEASURED)
        },
        note,
    )


HANDICAPS = (
    _head_start(
        10, Message("Try this first for an uneven pair. It is worth about one level of computer.")
    ),
    _head_start(5, Message("It is a little help.")),
    _head_start(15, Message("It is a lot of help.")),
    _head_start(20, Message("It is for a wide gap in skill.")),
)
