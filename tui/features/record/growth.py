"""A person's progress: what their decisions have cost, game by game, in words."""

from collections.abc import Iterator

from core.learning.past_games import Growth, PastGame
from core.rules.messages import all_of, commas
from tui.language import gettext, labelled, ngettext, one_after_another, with_detail, with_full_stop
from tui.presentation.critic import Critic
from tui.presentation.voice import LEVEL_NAMES, date_in_words, percent

_CLEARLY_BETTER = 0.002
_MOST_TOLD = 20


class GrowthWords:
    """Words one person's progress."""

    def __init__(self, growth: Growth, critic: Critic[object]) -> None:
        self.growth, self._critic = growth, critic

    def title(self) -> str:
        """What the figures are."""
        return gettext("Chance of winning lost at each decision")

    def levels(self) -> dict[str, float]:
        """Such as "easy 1.9%", each with its cost."""
        return {
            gettext("{name} {points}", name=LEVEL_NAMES[level], points=percent(cost)): cost
            for level, cost in self._critic.level_costs.items()
        }

    def trend(self) -> str:
        """The latest games beside those before them."""
        if not (trend := self.growth.trend):
            mean = self.growth.costs.open_mean
            return "" if mean is None else gettext("So far it is {cost}.", cost=percent(mean))
        told = ngettext(
            "{lately} in the last game, and {before} in the one before.",
            "{lately} in the last {count} games, and {before} in the {count} before.",
            trend.games,
            lately=percent(trend.lately),
            before=percent(trend.before),
        )
        is_better = trend.lately <= trend.before - _CLEARLY_BETTER
        return one_after_another(told, gettext("That is getting better.") if is_better else None)

    def costliest(self) -> str:
        """The kind of decision that has lost most."""
        kind = self.growth.costs.costliest
        return gettext("Most is lost in {kind}.", kind=self._critic.kinds[kind]) if kind else ""

    def practice(self) -> str:
        """How that is going."""
        growth = self.growth
        tried = ngettext(
            "Practice: {right} of {count} position put right.",
            "Practice: {right} of {count} positions put right.",
            growth.tried,
            right=growth.put_right,
        )
        untried = ngettext(
            "{count} mistake waits in Practice.",
            "{count} mistakes wait in Practice.",
            growth.untried,
        )
        return one_after_another(
            tried if growth.tried else None, untried if growth.untried else None
        )

    def in_full(self) -> Iterator[str]:
        """All of it, with the latest games one by one."""
        if games := self.growth.games[-_MOST_TOLD:]:
            each = with_full_stop(commas(map(_in_brief, games)))
            levels = gettext("The computers: {levels}.", levels=all_of(self.levels()))
            yield one_after_another(labelled(self.title(), each), levels)
        yield from filter(None, (self.trend(), self.costliest(), self.practice()))


def _in_brief(game: PastGame) -> str:
    mean = game.costs.open_mean
    cost = gettext("none") if mean is None else percent(mean)
    return with_detail(cost, date_in_words(game.log.day))
