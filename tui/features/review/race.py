"""The race for points: a lane for each player, from the first move to the last."""

from collections.abc import Sequence

from core.rules.moves import Seat
from core.rules.remarks import MATCHES, Remark
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip
from tui.drawing.style import BOLD, CURSOR, GOLD, MUTED, PLAIN
from tui.drawing.text import width
from tui.features.review.graph import draw_rounds
from tui.features.review.marks import MARK_SPOT, MARKS
from tui.presentation.critic import Lane
from tui.presentation.story import Timeline

_TALLEST_LANE = 3
"""Over its line is what was won, and under it the marks of whatever else is listed."""
_STOP_COLUMNS = 3


class Race:
    """Draws the lanes. Those marks that are in the open list can be clicked."""

    def __init__(self, lanes: Sequence[Lane], timeline: Timeline) -> None:
        self._lanes, self._timeline = lanes, timeline

    def strip(
        self, rows: int, seat: Seat, listed: Sequence[Remark | None], pointed: Remark | None
    ) -> Strip:
        """In at most so many rows."""
        each = max(1, min(_TALLEST_LANE, (rows - 1) // max(1, len(self._lanes))))

        def draw(canvas: Canvas, area: Rect) -> None:
            names = 1 + max(width(lane.name) for lane in self._lanes)
            finishes = 3 + max(width(lane.finish) for lane in self._lanes)
            track = Rect(area.x + names, area.y, area.width - names - finishes, 1)
            for lane in self._lanes:
                line = track._replace(y=track.y + (each > 1))
                canvas.write(area.x, line.y, lane.name, BOLD if lane.seat == seat else MUTED)
                canvas.right(area.right, line.y, lane.finish, BOLD)
                self._draw_line(canvas, line, lane)
                places = self._draw_stops(canvas, line, lane, is_named=each > 1)
                for row, remark in enumerate(listed if lane.seat == seat else ()):
                    if not remark or (remark.grade not in MATCHES and each < _TALLEST_LANE):
                        continue
                    if remark.grade in MATCHES:
                        cell = Rect(places[remark.number], line.y, 1, 1)
                    else:
                        cell = Rect(self._column(line, remark.number), line.y + 1, 1, 1)
                    mark, style = MARKS[remark.grade]
                    canvas.write(cell.x, cell.y, mark, CURSOR if remark is pointed else style)
                    canvas.spots[f"{MARK_SPOT}{row}"] = cell
                track = track._replace(y=track.y + each)
            draw_rounds(canvas, track, self._timeline)

        return Strip(each * len(self._lanes) + 1, draw) if self._lanes else Strip(0)

    def _column(self, line: Rect, number: int) -> int:
        return line.x + min(line.width - 1, number * line.width // self._timeline.end)

    def _draw_line(self, canvas: Canvas, line: Rect, lane: Lane) -> None:
        """It is heavy while its player is alone in the lead."""

        def score(one: Lane, x: int) -> int:
            passed = (stop.score for stop in one.stops if self._column(line, stop.number) <= x)
            return max(passed, default=0)

        for x in range(line.x, line.right):
            leads = all(score(lane, x) > score(one, x) for one in self._lanes if one is not lane)
            canvas.write(x, line.y, *(("━", GOLD) if leads else ("─", MUTED)))

    def _draw_stops(
        self, canvas: Canvas, line: Rect, lane: Lane, *, is_named: bool
    ) -> dict[int, int]:
        """Gives the column of each by its move. Those that would touch are moved apart."""
        places, limit = dict[int, int](), line.right
        for stop in reversed(lane.stops):
            x = max(line.x, min(self._column(line, stop.number), limit - _STOP_COLUMNS))
            mark = MARKS[stop.remark.grade] if stop.remark else ("·", BOLD)
            canvas.spans(x, line.y, [mark, (str(stop.score), BOLD)])
            room = (limit if places else canvas.area.right) - x - 1
            if is_named and (fitting := [name for name in stop.names if width(name) <= room]):
                canvas.write(x, line.y - 1, fitting[0], PLAIN)
            places[stop.number] = limit = x
        return places
