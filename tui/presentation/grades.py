"""The words for a review that grades moves by the chance of winning that they lose."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from core.rules.messages import Plural, commas
from core.rules.review import BAD_LUCK, LEAST_LOSS, Grade, Remark
from tui.language import gettext, ngettext
from tui.presentation.figures import percent
from tui.presentation.pages import Page, page, point


def summary(remarks: Sequence[Remark]) -> str:
    """A player's faults, and what a decision cost them on average."""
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
        "{faults} in {count} decision; mean cost {loss}.",
        "{faults} in {count} decisions; mean cost {loss}.",
        len(remarks),
        faults=commas(faults) if faults else gettext("No fault"),
        loss=percent(fmean(remark.loss for remark in remarks)),
    )


def about() -> Page:
    """What the figures and the grades mean."""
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
        point(
            gettext(
                "Bad luck: it was sound, but the chance had fallen by {fall} or more at the "
                "player's next decision.",
                fall=percent(BAD_LUCK),
            )
        ),
        "",
        gettext("A card is live if it is unseen, and would make a set with two in the hand."),
    )
