"""The viewer's timeline: a bar that shows how far the game has got, and takes clicks."""

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip
from tui.drawing.style import GOLD, KEY, MUTED, PLAIN
from tui.drawing.text import width
from tui.play.timeline import Timeline
from tui.presentation.narrator import ROUND

_SPOT = "position "


def scrubber(timeline: Timeline, position: int, label: str) -> Strip:
    """The bar, with a notch at each round while they are few, and after it the label."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        # The bar keeps its length as the label's numbers grow.
        columns = rect.width - 2 - max(width(label), rect.width // 3 + 8)
        last = max(1, timeline.end)

        def column_of(place: int) -> int:
            return round(place * (columns - 1) / last)

        here = column_of(position)
        canvas.spans(rect.x, rect.y, [("━" * here, KEY), ("─" * (columns - here), MUTED)])
        rounds = timeline.starts[ROUND][1:]
        for column in map(column_of, rounds if 3 * len(rounds) < columns else ()):
            canvas.write(rect.x + column, rect.y, "┬", KEY if column < here else MUTED)
        canvas.write(rect.x + here, rect.y, "●", GOLD)
        canvas.write(rect.x + columns + 2, rect.y, label, PLAIN)
        for column in reversed(range(columns)):
            name = f"{_SPOT}{round(column * timeline.end / max(1, columns - 1))}"
            later = canvas.spots.get(name, Rect(0, 0, 0, 0))
            canvas.spots[name] = Rect(rect.x + column, rect.y, 1 + later.width, 1)

    return Strip(1, draw)


def position_at(spot: str) -> int | None:
    """The position that a spot of the bar stands for. None for any other spot."""
    return int(spot.removeprefix(_SPOT)) if spot.startswith(_SPOT) else None
