"""A person's progress: what their decisions have cost, game by game, in words and as a chart."""

from collections.abc import Iterator

from core.learning.past_games import Growth, PastGame
from core.rules.messages import all_of, commas
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip
from tui.drawing.style import BOLD, GOLD, MUTED, Style
from tui.drawing.text import width
from tui.language import gettext, labelled, ngettext, one_after_another, with_detail
from tui.presentation.critic import Critic
from tui.presentation.voice import LEVEL_NAMES, date_in_words, percent

_CLEARLY_BETTER = 0.002
_MOST_TOLD, _WIDEST_BAR = 20, 6
_TALLEST = 2.0
"""The chart stops at so many times the weakest level's cost, so that one game can't flatten it."""
_BY_LEVELS_BEATEN = (Style("red"), GOLD._replace(bold=False), Style("leaf"))


class GrowthWords:
    """Words one person's progress."""

    def __init__(self, growth: Growth, critic: Critic[object]) -> None:
        self.growth, self._critic = growth, critic

    def title(self) -> str:
        """What the figures are."""
        return gettext("Mean cost a decision, while the game was open")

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
        costs = self.growth.costs
        if not (kind := costs.costliest):
            return ""
        return gettext(
            "Costliest: {kind}, with {share} of all that was lost.",
            kind=self._critic.kinds[kind],
            share=percent(costs.by_kind[kind] / costs.total, places=0),
        )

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
            each = gettext("{list}.", list=commas(map(_in_brief, games)))
            levels = gettext("The computers: {levels}.", levels=all_of(self.levels()))
            yield one_after_another(labelled(self.title(), each), levels)
        yield from filter(None, (self.trend(), self.costliest(), self.practice()))

    def chart(self, rows: int) -> Strip:
        """A bar for each of the latest games, against a line for each level of computer."""
        return Strip(rows, self._draw_chart)

    def _draw_chart(self, canvas: Canvas, area: Rect) -> None:
        levels = self.levels()
        plot = area._replace(width=area.width - max(map(width, levels)) - 1, height=area.height - 1)
        means = [one.costs.open_mean for one in self.growth.games[-(plot.width // 2) :]]
        weakest = max(levels.values())
        top = min(_TALLEST * weakest, max(1.2 * weakest, *filter(None, means), 0))
        for label, cost in levels.items():
            y = plot.bottom - 1 - min(plot.height - 1, int(cost / top * plot.height))
            canvas.write(plot.x, y, "┄" * plot.width, MUTED)
            canvas.write(plot.right + 1, y, label, MUTED)
        pitch = min(_WIDEST_BAR, plot.width // max(1, len(means)))
        whole, half = ("█", "▄") if canvas.has_blocks else ("#", ".")
        for number, mean in enumerate(means):
            foot = Rect(plot.x + number * pitch, plot.bottom, pitch - 1, 1)
            if mean is None:
                canvas.centre(foot, foot.y, "·", MUTED)
                continue
            beaten = sum(mean < cost for cost in levels.values())
            style = _BY_LEVELS_BEATEN[min(beaten, len(_BY_LEVELS_BEATEN) - 1)]
            full, odd = divmod(max(1, round(2 * plot.height * min(1, mean / top))), 2)
            for up, char in enumerate(whole * full + half * odd, 1):
                canvas.write(foot.x, foot.y - up, char * foot.width, style)
            if pitch > width(figure := f"{100 * mean:.1f}"):
                canvas.centre(foot, foot.y, figure, BOLD)
        if pitch <= 3:
            canvas.write(plot.x, plot.bottom, gettext("earlier"), MUTED)
            canvas.right(plot.x + len(means) * pitch - 1, plot.bottom, gettext("latest"), MUTED)


def _in_brief(game: PastGame) -> str:
    mean = game.costs.open_mean
    cost = gettext("none") if mean is None else percent(mean)
    return with_detail(cost, date_in_words(game.log.day))
