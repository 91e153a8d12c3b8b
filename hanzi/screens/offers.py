"""What a new game of Hànzì offers. The claims of odds are from docs/design/measurements.md."""

from collections.abc import Mapping

from core.rules.house_rules import OFF, Value
from core.rules.messages import Message
from hanzi.rules.cards import ANCIENT_FRONTS, SHOWDOWN
from hanzi.rules.params import ABILITIES, FLIPS, WINNING_SCORE, Rules
from tui.language import gettext, ngettext, one_after_another
from tui.presentation.offers import Handicap, ReadyMade, RuleWords, Variant

_POINTS_A_MATCH = 2
_SHOWDOWN_ODDS = {
    1: Message("With 1 player it is fair: a perfect memory usually wins."),
    2: Message("With 2 players it is hard: experts beat him under half the time."),
    3: Message("With 3 players it is very hard: experts beat him one time in five."),
    4: Message("With 4 players it is very hard: experts beat him one time in ten."),
}


def _showdown_note(players: int) -> str:
    return one_after_another(
        Message("Outscore Master Cang Jie, who takes a tablet after every try, match or miss."),
        _SHOWDOWN_ODDS.get(players) or Message("It is for 1 to 4 players."),
    )


def _ancient_fronts_note(players: int) -> str:
    return gettext(
        "Face-down tablets show their ancient forms, so you can recognise them as well as "
        "remember them."
    )


VARIANTS = {
    SHOWDOWN: Variant(Message("Showdown"), _showdown_note),
    ANCIENT_FRONTS: Variant(Message("Ancient fronts"), _ancient_fronts_note, window=(87, 34)),
}

RULE_WORDS = {
    WINNING_SCORE: RuleWords(
        Message("Points to win"), Message("The first to reach their own wins. Not in a Showdown.")
    ),
    FLIPS: RuleWords(Message("Flips"), Message("How many tablets a player turns up in each try.")),
    ABILITIES: RuleWords(
        Message("Ability cards"), Message("Without them, a match gives its points and no card.")
    ),
}


def _aim(rules: Rules) -> str:
    if rules.showdown:
        return gettext("Beat the Master.")
    return ngettext("First to {count} point.", "First to {count} points.", rules.winning_score)


def _standard(rules: Rules) -> str:
    return one_after_another(gettext("The usual game."), _aim(rules))


def _as_printed(rules: Rules) -> str:
    return gettext("Face-down tablets show their ancient forms.")


def _quick(rules: Rules) -> str:
    if rules.showdown:
        return gettext("No score ends a Showdown, so this changes nothing.")
    return one_after_another(gettext("A shorter game."), _aim(rules))


def _young(rules: Rules) -> str:
    simpler = gettext("{flips} flips, and no ability cards.", flips=rules.flips)
    return one_after_another(simpler, _aim(rules))


READY_MADE = (
    ReadyMade(Message("Standard"), _standard),
    ReadyMade(Message("As printed"), _as_printed, variants=[ANCIENT_FRONTS]),
    ReadyMade(Message("Quick"), _quick, house_rules={WINNING_SCORE: 6}),
    ReadyMade(
        Message("Young players"), _young, house_rules={WINNING_SCORE: 6, FLIPS: 3, ABILITIES: OFF}
    ),
)


def _handicap(note: Message, *, flips: int = 0, share: float = 1) -> Handicap:
    """So many more flips than the table has, and this share of its winning score."""

    def values(table: Mapping[str, Value]) -> dict[str, int]:
        score = int(table[WINNING_SCORE])
        if share != 1:
            score = _POINTS_A_MATCH * round(share * score / _POINTS_A_MATCH)
        return {FLIPS: int(table[FLIPS]) + flips, WINNING_SCORE: score}

    return Handicap(values, note)


_LITTLE = Message("Against others it helps only a little, since they see the tablets too.")
_FIRST_TO_TRY = Message("Try this first for an uneven pair.")
_HARDER = Message("This makes it harder, so give it to the stronger player.")

HANDICAPS = (
    _handicap(_FIRST_TO_TRY, flips=1, share=0.6),
    _handicap(_LITTLE, flips=1),
    _handicap(_LITTLE, flips=2),
    _handicap(Message("This player needs fewer matches to win."), share=0.8),
    _handicap(Message("This player needs far fewer matches to win."), share=0.6),
    _handicap(Message("It is for a wide gap in skill: a little luck may be enough."), share=0.4),
    _handicap(_HARDER, share=1.2),
)
