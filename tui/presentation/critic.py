"""What is a game's own in the words of its review."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from core.rules.effects import Effect
from core.rules.game import Outcome
from core.rules.messages import Message, Plural, commas
from core.rules.moves import Move, Seat
from core.rules.remarks import LEAST_LOSS, Grade, Remark
from tui.language import gettext, ngettext
from tui.presentation.narrator import Narrator
from tui.presentation.pages import Page, page, point
from tui.presentation.voice import Voice, percent

View = TypeVar("View")


class Column(NamedTuple):
    """One of the figures that stand beside a move's chance."""

    title: Message
    written: Callable[[float], str]


class Account(NamedTuple):
    """A whole game, as its review has it."""

    remarks: Mapping[Seat, Sequence[Remark]]
    events: Sequence[tuple[int, Effect]]
    """What the room saw, each after the number of its move."""
    outcome: Outcome
    voice: Voice


class Stop(NamedTuple):
    """A place in the race at which somebody scored."""

    number: int
    """Of the move."""
    score: int
    """From then on."""
    names: Sequence[str]
    """For what was won, the longest first."""
    remark: Remark | None


class Lane(NamedTuple):
    """One runner in the race for points."""

    seat: Seat | None
    name: str
    stops: Sequence[Stop]
    finish: str
    """Such as "8 of 10"."""


class Critic(Generic[View]):
    """By default it speaks of chances and their grades."""

    columns: Sequence[Column] = ()
    """For the `figures` of a remark."""
    kinds: Mapping[str, Message] = {}
    """The name of each `kind` of decision."""
    level_costs: Mapping[str, float] = {}
    """What a decision costs each level of computer, while the game is open."""

    def __init__(self, narrator: Narrator[Any, View]) -> None:
        self.narrator = narrator

    def wordings(self, move: Move, legal: Sequence[Move], view: View, voice: Voice) -> list[str]:
        """A move for a list, in ever fewer words. Every move has as many wordings."""
        return [self.narrator.say_move(move, view, voice)]

    def prize(self, remark: Remark, view: View, voice: Voice) -> str:
        """The name of a remark's prize."""
        return remark.prize

    def in_evidence(self, remark: Remark, view: View, voice: Voice) -> str:
        """What is to be said after a remark's reason."""
        return ""

    def race(self, account: Account, view: View) -> Sequence[Lane]:
        """How the points were won, for a game that has no chances to draw."""
        return ()

    def praise(self, account: Account, seat: Seat) -> str:
        """What a seat did well, in a line, if the review is to open on that."""
        return ""

    def verdict(self, account: Account, view: View) -> str:
        """Why the winner won, where no chances tell."""
        return self.narrator.verdict(account.outcome, account.voice)

    def summary(self, remarks: Sequence[Remark]) -> str:
        """How a seat did, in a line."""
        if not remarks:
            return gettext("There was nothing to decide.")
        given = Counter(remark.grade for remark in remarks)
        counts = {
            Grade.BLUNDER: Plural("{count} blunder", "{count} blunders", given[Grade.BLUNDER]),
            Grade.MISTAKE: Plural("{count} mistake", "{count} mistakes", given[Grade.MISTAKE]),
            Grade.INACCURACY: Plural(
                "{count} inaccuracy", "{count} inaccuracies", given[Grade.INACCURACY]
            ),
        }
        faults = [count for grade, count in counts.items() if given[grade]]
        return ngettext(
            "{faults} in {count} decision.",
            "{faults} in {count} decisions.",
            len(remarks),
            faults=commas(faults) if faults else gettext("No fault"),
        )

    def about(self) -> Page:
        """What the review means."""
        least = {grade: percent(loss) for grade, loss in LEAST_LOSS.items()}
        return page(
            gettext("Review"),
            gettext(
                "Each move has a chance of winning the game, if the hard computer plays both seats "
                "afterwards. It is an estimate from what that player had seen, never from hidden "
                "cards, so the two players' chances need not add up. A tie counts half."
            ),
            "",
            gettext("A move's cost is how much less of a chance it gave than the best."),
            "",
            point(gettext("Inaccuracy: it cost {loss} or more.", loss=least[Grade.INACCURACY])),
            point(gettext("Mistake: it cost {loss} or more.", loss=least[Grade.MISTAKE])),
            point(gettext("Blunder: it cost {loss} or more.", loss=least[Grade.BLUNDER])),
            "",
            gettext(
                "The verdict adds up each player's costs, and puts the rest of the result down to "
                "the cards. Luck can give back a chance that was lost, so costs can pass 100%."
            ),
        )
