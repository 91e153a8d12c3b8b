"""The chart of a person's progress."""

from collections.abc import Mapping, Sequence

from core.learning.past_games import PastGame
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import draw_bar
from tui.drawing.style import BOLD, GOLD, MUTED, Style
from tui.drawing.text import width
from tui.language import gettext

_WIDEST_BAR = 6
_TALLEST = 2.0
"""The chart stops at so many times the weakest level's cost, so that one game can't flatten it."""
_BY_LEVELS_BEATEN = (Style("red"), GOLD._replace(bold=False), Style("leaf"))


def draw_chart(
    games: Sequence[PastGame], levels: Mapping[str, float], canvas: Canvas, area: Rect
) -> None:
    """Draw a bar for each of the latest games, against a line for each level's label and cost."""
    plot = area._replace(width=area.width - max(map(width, levels)) - 1, height=area.height - 1)
    means = [one.costs.open_mean for one in games[-(plot.width // 2) :]]
    weakest = max(levels.values())
    top = min(_TALLEST * weakest, max([1.2 * weakest, *filter(None, means)]))
    for label, cost in levels.items():
        y = plot.bottom - 1 - min(plot.height - 1, int(cost / top * plot.height))
        canvas.write(plot.x, y, "┄" * plot.width, MUTED)
        canvas.write(plot.right + 1, y, label, MUTED)
    pitch = min(_WIDEST_BAR, plot.width // max(1, len(means)))
    for number, mean in enumerate(means):
        foot = Rect(plot.x + number * pitch, plot.bottom, pitch - 1, 1)
        if mean is None:
            canvas.centre(foot, foot.y, "·", MUTED)
            continue
        beaten = sum(mean < cost for cost in levels.values())
        style = _BY_LEVELS_BEATEN[min(beaten, len(_BY_LEVELS_BEATEN) - 1)]
        for x in range(foot.x, foot.right):
            draw_bar(canvas, x, foot.y, plot.height * min(1, mean / top), style)
        if pitch > width(figure := f"{100 * mean:.1f}"):
            canvas.centre(foot, foot.y, figure, BOLD)
    if pitch <= 3:
        canvas.write(plot.x, plot.bottom, gettext("earlier"), MUTED)
        canvas.right(plot.x + len(means) * pitch - 1, plot.bottom, gettext("latest"), MUTED)
