"""What the review shows: a player's whole game, or one decision on the table as it was."""

from collections.abc import Sequence
from typing import NamedTuple

from core.rules.moves import Seat
from core.rules.remarks import Grade, Remark
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, heading_strip, line_strip, stack, stacked, tabs, title_bar
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, Span
from tui.drawing.text import clip, pad, width, wrap
from tui.features.review.graph import draw_graph
from tui.features.review.marks import MARK_SPOT, MARKS
from tui.features.review.race import Race
from tui.features.review.ranking import PLAYED, TRIED, Ranking
from tui.features.review.verdict import bars
from tui.features.review.words import ReviewWords
from tui.kit.prompt import Prompt
from tui.kit.tabletop import draw_tabletop
from tui.language import gettext, labelled
from tui.presentation.story import headlines

SEAT_SPOT, ROW_SPOT = "seat ", "row "
"""Each is followed by a number."""

_WIDEST, _TALLEST, _FEWEST_BOARD_ROWS = 150, 54, 16
_FEWEST_LISTED, _MOST_LISTED = 4, 12
_DETAIL_ROWS, _RANKED_ROWS, _MOST_RANKED_ROWS = 5, 7, 12


class Cursor(NamedTuple):
    """Whose review is open, and at which row of its list. The verdict is the first."""

    seat: Seat
    row: int = 0


class Shown(NamedTuple):
    """A decision, and how much of its answer may be seen."""

    remark: Remark
    is_a_try: bool = False
    hides_best: bool = False


class ReviewFace:
    """Draws a finished review."""

    def __init__(self, words: ReviewWords) -> None:
        self.words, self._board, self._colouring = words, words.presentation.board, words.colouring
        self.rows: dict[Seat, list[Remark | None]] = {
            seat: [None, *words.review.highlights(seat), *(r for r in own if r.grade is Grade.GOOD)]
            for seat, own in words.review.remarks.items()
        }
        self.hides_answers = False
        self.solved: Remark | None = None
        """A second try that has just been accepted. It is shown in place of the first."""

    def pointed(self, cursor: Cursor) -> Remark | None:
        """The remark under the cursor, unless that is on the verdict."""
        return self.rows[cursor.seat][cursor.row]

    def shown(self, cursor: Cursor) -> Shown | None:
        """The same, as it is to be seen."""
        if self.solved:
            return Shown(self.solved, is_a_try=True)
        remark = self.pointed(cursor)
        return remark and Shown(remark, hides_best=self.hides_answers and bool(remark.chances))

    def ranking(self, shown: Shown) -> Ranking:
        """The moves of a decision that has chances."""
        label = TRIED if shown.is_a_try else PLAYED
        return self.words.ranking(shown.remark, label, hides_best=shown.hides_best)

    def _why(self, shown: Shown) -> Span:
        if shown.is_a_try:
            return f"★ {self.words.on_a_try(shown.remark)}", GOLD
        if shown.hides_best:
            return gettext("The best move is hidden, for you to find."), PLAIN
        return self.words.why(shown.remark), PLAIN

    def draw_overview(self, canvas: Canvas, cursor: Cursor) -> None:
        """Draw the players' tabs, the graph or the race, the list, and one entry in full."""
        seat, area = cursor.seat, canvas.area.inset(1, 1).centred(_WIDEST, _TALLEST)
        gap, has_chances = Strip(area.height > 28), bool(self.words.review.curve(seat))
        detail_rows = (
            min(_MOST_RANKED_ROWS, _RANKED_ROWS + (area.height - 22) // 4)
            if has_chances
            else _DETAIL_ROWS
        )
        rows = area.height - 3 - detail_rows - 3 * gap.rows
        most = min(rows - _FEWEST_LISTED, rows * 2 // 3)
        if has_chances:
            about = gettext("the chance of winning, from what the player could see")
            pictures = [Strip(most // 2 * 2, lambda on, rect: self._draw_graph(on, rect, cursor))]
        else:
            about = gettext("the race for points, and what the player remembered")
            pictures = self._race_and_winnings(cursor, area.width, rows - _FEWEST_LISTED, gap)
        title_bar(canvas, gettext("Review"), about)
        summary = heading_strip(self.words.summary(seat))
        listed = stack(canvas, area, [self._tabs(seat), gap, *pictures, gap, summary, gap])
        longest = min(_MOST_LISTED, max(map(len, self.rows.values())))
        listed = listed._replace(height=min(longest, listed.height - 1 - detail_rows))
        self._draw_list(canvas, listed, cursor)
        under = area.below(listed.bottom + 1 - area.y)
        if shown := self.shown(cursor):
            stack(canvas, under, self._decision(shown, under.width, detail_rows))
            self._draw_board_if_it_fits(canvas, under.below(detail_rows), shown)
        else:
            stack(canvas, under, self._verdict(seat, under.width))

    def _verdict(self, seat: Seat, columns: int) -> list[Strip]:
        words = self.words
        if words.praise(seat):
            told = wrap(labelled(gettext("Verdict"), words.verdict), columns)
            return [line_strip((line, PLAIN)) for line in told]
        return [bars(words.parts(seat)), *self._colouring.strips(words.costs(seat), columns)]

    def _decision(self, shown: Shown, columns: int, rows: int) -> list[Strip]:
        text, style = self._why(shown)
        why = self._colouring.strips(text, columns, style)
        if shown.remark.chances:
            return [self.ranking(shown).strip(rows - max(2, len(why))), *why]
        return [*self._both_moves(shown.remark), *why]

    def _both_moves(self, remark: Remark) -> list[Strip]:
        told = self.words.both_moves(remark)
        return [line_strip(*self._colouring.spans(one, PLAIN)) for one in told]

    def draw_on_the_table(self, canvas: Canvas, cursor: Cursor) -> None:
        """Draw the decision under the cursor on the board."""
        shown, last = self.shown(cursor), len(self.rows[cursor.seat]) - 1
        assert shown
        count = gettext("{number} of {all}", number=cursor.row, all=last)
        self.draw_decision(canvas, shown, gettext("Review"), count, self._why(shown))

    def draw_decision(
        self, canvas: Canvas, shown: Shown, title: str, count: str, note: Span
    ) -> None:
        """Draw a decision on the board as its player saw it, with its moves under it."""
        words, board, remark = self.words, self._board, shown.remark
        scene = board.under_review(words.scene(remark), _as_tagged(shown))
        title_bar(canvas, title, board.status(scene))
        whose = labelled(words.voice.name(remark.seat), words.place(remark))
        heading = line_strip(
            (f"{whose}  ", BOLD),
            (words.grade(remark), MARKS[remark.grade][1]),
            (f"  {count}", MUTED),
        )
        if remark.chances:
            moves = self.ranking(shown).in_a_window(canvas.area.height)
        else:
            moves = stacked(self._both_moves(remark))
        match, look = words.review.match, words.voice.look
        turns = headlines(match, words.presentation, look, remark.number - 1)
        draw_tabletop(canvas, board, scene, Prompt("", note=note, bar=heading, moves=moves), turns)

    def _draw_board_if_it_fits(self, canvas: Canvas, room: Rect, shown: Shown) -> None:
        if room.height >= _FEWEST_BOARD_ROWS:
            board = self._board
            scene = board.under_review(self.words.scene(shown.remark), _as_tagged(shown))
            board.draw(canvas, Rect(room.x, room.y, *board.fit(room[2:], scene)), scene)

    def _tabs(self, chosen: Seat) -> Strip:
        def draw(canvas: Canvas, rect: Rect) -> None:
            name = self.words.voice.name
            all_fit = sum(width(name(seat)) + 3 for seat in self.rows) <= rect.width + 1
            most = rect.width if all_fit else rect.width // len(self.rows) - 3
            names = {f"{SEAT_SPOT}{seat}": clip(name(seat), most) for seat in self.rows}
            tabs(canvas, rect.x, rect.y, names, f"{SEAT_SPOT}{chosen}")

        return Strip(1, draw)

    def _race_and_winnings(
        self, cursor: Cursor, columns: int, rows: int, gap: Strip
    ) -> list[Strip]:
        words, scene, seat = self.words, self.words.last_scene(), cursor.seat
        listed, pointed = self.rows[seat], self.pointed(cursor)
        race = Race(words.lanes, words.timeline).strip(rows, seat, listed, pointed)
        spare = (rows - race.rows - gap.rows) * 2 // 3
        # Every seat's must fit, or the list would jump from tab to tab.
        pictures = (self._board.winnings(scene, one, columns) for one in self.rows)
        for sizes in zip(*pictures, strict=True):
            if (tallest := max(picture.rows for picture in sizes)) <= spare:
                own = sizes[[*self.rows].index(seat)]
                return [race, gap, own._replace(rows=tallest)] if tallest > 1 else [race]
        return [race]

    def _draw_graph(self, canvas: Canvas, rect: Rect, cursor: Cursor) -> None:
        pointed, curve = self.pointed(cursor), self.words.review.curve(cursor.seat)
        at = pointed.number if pointed else None
        under = draw_graph(canvas, rect, curve, self.words.timeline, at)
        for row, remark in reversed([*enumerate(self.rows[cursor.seat])]):  # the costliest on top
            if remark and remark.grade is not Grade.GOOD:
                cell = canvas.spots[f"{MARK_SPOT}{row}"] = under(remark.number)
                canvas.write(cell.x, cell.y, *MARKS[remark.grade])

    def _draw_list(self, canvas: Canvas, area: Rect, cursor: Cursor) -> None:
        words, listed = self.words, self.rows[cursor.seat]
        first = max(0, min(cursor.row - area.height // 2, len(listed) - area.height))
        shown = listed[first : first + area.height]
        places = _aligned([words.place(one) if one else "" for one in shown])
        grades = _aligned([words.grade(one) if one else "" for one in shown])
        for line, (one, place, grade) in enumerate(zip(shown, places, grades, strict=True)):
            rect, here = area.below(line)._replace(height=1), first + line == cursor.row
            x = canvas.write(rect.x, rect.y, "▶ " if here else "  ", KEY)
            if one:
                mark, style = MARKS[one.grade]
                spans = [(f"{mark} {grade}  ", style), (place, CURSOR if here else MUTED)]
                x = canvas.spans(x, rect.y, spans) + 2
                told, ink = words.subject(one, rect.right - x), PLAIN
            else:
                praise = words.praise(cursor.seat)
                label = gettext("Well done") if praise else gettext("Verdict")
                x = canvas.write(x, rect.y, label, CURSOR if here else GOLD) + 2
                told, ink = praise or words.verdict, BOLD
            canvas.spans(x, rect.y, self._colouring.spans(clip(told, rect.right - x), ink))
            canvas.spots[f"{ROW_SPOT}{first + line}"] = rect
        if more := len(listed) - first - len(shown):
            canvas.right(area.right, area.bottom, "↓ " + gettext("{number} more", number=more), KEY)


def _as_tagged(shown: Shown) -> Remark:
    """The remark whose moves the board may point out."""
    return shown.remark._replace(best=shown.remark.played) if shown.hides_best else shown.remark


def _aligned(texts: Sequence[str]) -> list[str]:
    widest = max(map(width, texts))
    return [pad(text, widest) for text in texts]
