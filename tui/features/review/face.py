"""What the review shows: a player's whole game, or one decision on the table as it was."""

from collections.abc import Sequence
from typing import NamedTuple

from core.play.review import Highlight
from core.rules.messages import Message
from core.rules.moves import Seat
from core.rules.remarks import Grade
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import (
    Strip,
    heading_strip,
    line_strip,
    paragraph,
    spans_width,
    stack,
    tabs,
    title_bar,
)
from tui.drawing.style import BOLD, CURSOR, GOLD, KEY, MUTED, PLAIN, WARNING, Span, Style
from tui.drawing.text import clip, pad, pad_left, width
from tui.features.review.graph import draw_graph
from tui.features.review.words import ReviewWords
from tui.kit.prompt import Prompt
from tui.kit.tabletop import draw_tabletop
from tui.language import gettext, labelled
from tui.presentation.presentation import AnyPresentation
from tui.presentation.story import headlines

SEAT_SPOT, ROW_SPOT, MARK_SPOT = "seat ", "row ", "mark "
"""Each is followed by a number."""

_MARKS: dict[Grade, Span] = {
    Grade.BLUNDER: ("●", WARNING),
    Grade.MISTAKE: ("◆", GOLD),
    Grade.INACCURACY: ("○", Style("sky", bold=True)),
    Grade.GOOD: ("·", Style("purple", bold=True)),
    Grade.SLIP: ("×", WARNING),
    Grade.RECALLED: ("★", Style("leaf", bold=True)),
}
_WIDEST, _TALLEST, _FEWEST_BOARD_ROWS = 150, 54, 16
_DETAIL_ROWS, _FEWEST_LISTED, _MORE_PROMPT_ROWS = 5, 5, 2
_NARROWEST_PROMPT = 60


class Cursor(NamedTuple):
    """Whose review is open, and at which of its highlights."""

    seat: Seat
    row: int = 0


class ReviewFace:
    """Draws a finished review."""

    def __init__(self, words: ReviewWords, presentation: AnyPresentation) -> None:
        self.words, self._presentation = words, presentation
        self._colouring = presentation.board.colouring(words.last_scene())
        self.highlights = {seat: words.review.highlights(seat) for seat in words.review.remarks}
        self.hides_answers = False

    def pointed(self, cursor: Cursor) -> Highlight | None:
        """The highlight under the cursor, unless the seat has none."""
        listed = self.highlights[cursor.seat]
        return listed[cursor.row] if listed else None

    def draw_overview(self, canvas: Canvas, cursor: Cursor, note: str) -> None:
        """Draw the players' tabs, the graph or what was won, the list, and one entry in full."""
        seat, pointed = cursor.seat, self._on_show(cursor)
        area = canvas.area.inset(1, 1).centred(_WIDEST, _TALLEST)
        gap = Strip(area.height > 28)
        rows = area.height - 2 - _DETAIL_ROWS - 3 * gap.rows
        curve = self.words.review.curve(seat)
        about = (
            gettext("the chance of winning, from what the player could see")
            if curve
            else gettext("what the player won, and what they remembered")
        )
        title_bar(canvas, gettext("Review"), about)
        most = min(rows - _FEWEST_LISTED, rows * 2 // 3)
        picture = (
            Strip(most // 2 * 2, lambda canvas, rect: self._draw_graph(canvas, rect, cursor))
            if curve
            else self._winnings(seat, area.width, most)
        )
        summary = heading_strip(self.words.summary(seat))
        ends = stack(canvas, area, [self._tabs(seat), gap, picture, gap, summary, gap])
        most_listed = max(1, *map(len, self.highlights.values()))
        listed = area.below(ends - area.y)._replace(height=min(most_listed, rows - picture.rows))
        if pointed:
            self._draw_list(canvas, listed, cursor)
            why = self._colouring.lines(
                note or self.words.why(pointed), area.width, GOLD if note else PLAIN
            )
            detail = [*self._moves(pointed, area.width), *(line_strip(*line) for line in why)]
            detail.insert(0, Strip(len(detail) < _DETAIL_ROWS))
            stack(canvas, area.below(listed.bottom - area.y), detail)
            self._draw_board_if_it_fits(
                canvas, area.below(listed.bottom + _DETAIL_ROWS - area.y), pointed
            )
        else:
            paragraph(canvas, listed, gettext("There is nothing to point out."), MUTED)

    def draw_on_the_table(self, canvas: Canvas, cursor: Cursor, note: str) -> None:
        """Draw the decision under the cursor on the board."""
        pointed, listed = self._on_show(cursor), self.highlights[cursor.seat]
        assert pointed
        count = gettext("{number} of {all}", number=cursor.row + 1, all=len(listed))
        why = (note, GOLD) if note else (self.words.why(pointed), PLAIN)
        self.draw_decision(canvas, pointed, gettext("Review"), count, why)

    def draw_decision(
        self, canvas: Canvas, pointed: Highlight, title: str, count: str, note: Span
    ) -> None:
        """Draw a decision on the board as its player saw it, with the move made and the best."""
        words, board, remark = self.words, self._presentation.board, pointed.remark
        scene = board.under_review(words.scene(remark), remark)
        title_bar(canvas, title, board.status(scene))
        whose = labelled(words.voice.name(remark.seat), words.place(remark))
        heading = line_strip(
            (f"{whose}  ", BOLD),
            (words.verdict(pointed), _MARKS[remark.grade][1]),
            (f"  {count}", MUTED),
        )
        columns = max(_NARROWEST_PROMPT, board.fit(canvas.area[2:], scene)[0] - 2)
        strips = [heading, *self._moves(pointed, columns)]
        prompt = Prompt(
            "",
            note=note,
            bar=Strip(len(strips), lambda canvas, rect: stack(canvas, rect, strips)),
        )
        match, look = words.review.match, words.voice.look
        turns = headlines(match, self._presentation, look, remark.number - 1)
        draw_tabletop(canvas, board, scene, prompt, turns, _MORE_PROMPT_ROWS)

    def _draw_board_if_it_fits(self, canvas: Canvas, room: Rect, pointed: Highlight) -> None:
        if room.height >= _FEWEST_BOARD_ROWS:
            board = self._presentation.board
            scene = board.under_review(self.words.scene(pointed.remark), pointed.remark)
            board.draw(canvas, Rect(room.x, room.y, *board.fit(room[2:], scene)), scene)

    def _tabs(self, chosen: Seat) -> Strip:
        def draw(canvas: Canvas, rect: Rect) -> None:
            most, name = rect.width // len(self.highlights) - 3, self.words.voice.name
            names = {f"{SEAT_SPOT}{seat}": clip(name(seat), most) for seat in self.highlights}
            tabs(canvas, rect.x, rect.y, names, f"{SEAT_SPOT}{chosen}")

        return Strip(1, draw)

    def _winnings(self, seat: Seat, columns: int, rows: int) -> Strip:
        pictures = self._presentation.board.winnings(self.words.last_scene(), seat, columns)
        return next((picture for picture in pictures if picture.rows <= rows), Strip(0))

    def _draw_graph(self, canvas: Canvas, rect: Rect, cursor: Cursor) -> None:
        listed, pointed = self.highlights[cursor.seat], self.pointed(cursor)
        curve, at = self.words.review.curve(cursor.seat), pointed.remark.number if pointed else None
        under = draw_graph(canvas, rect, curve, self.words.timeline, at)
        for row, (remark, *_) in reversed([*enumerate(listed)]):  # the costliest ends up on top
            cell = canvas.spots[f"{MARK_SPOT}{row}"] = under(remark.number)
            canvas.write(cell.x, cell.y, *_MARKS[remark.grade])

    def _draw_list(self, canvas: Canvas, area: Rect, cursor: Cursor) -> None:
        words, listed = self.words, self.highlights[cursor.seat]
        first = max(0, min(cursor.row - area.height // 2, len(listed) - area.height))
        shown = listed[first : first + area.height]
        places = _aligned([words.place(one.remark) for one in shown])
        verdicts = _aligned([*map(words.verdict, shown)])
        for line, (one, place, verdict) in enumerate(zip(shown, places, verdicts, strict=True)):
            rect, here = area.below(line)._replace(height=1), first + line == cursor.row
            mark, style = _MARKS[one.remark.grade]
            spans = [("▶ " if here else "  ", KEY), (f"{mark} {verdict}  ", style)]
            x = canvas.spans(rect.x, rect.y, [*spans, (place, CURSOR if here else MUTED)]) + 2
            move = clip(words.move(one.remark, one.remark.played), rect.right - x)
            canvas.spans(x, rect.y, self._colouring.spans(move, PLAIN))
            canvas.spots[f"{ROW_SPOT}{first + line}"] = rect
        if more := len(listed) - first - len(shown):
            canvas.right(area.right, area.bottom, "↓ " + gettext("{number} more", number=more), KEY)

    def _moves(self, highlight: Highlight, columns: int) -> list[Strip]:
        told, strips = self.words.moves(highlight), []
        for label, (_, chance, move) in zip(_aligned([t.label for t in told]), told, strict=True):
            head = [(f"{label} ", MUTED), (f"{pad_left(chance, 6)}  " if chance else " ", BOLD)]
            indent = spans_width(head)
            for line in self._colouring.lines(move, columns - indent, PLAIN):
                strips.append(line_strip(*head, *line))
                head = [(" " * indent, PLAIN)]
        return strips

    def _on_show(self, cursor: Cursor) -> Highlight | None:
        pointed = self.pointed(cursor)
        if not (pointed and self.hides_answers and pointed.remark.chances):
            return pointed
        hidden = Message("The best move is hidden, for you to find.")
        return pointed._replace(
            remark=pointed.remark._replace(best=pointed.remark.played, reason=hidden)
        )


def _aligned(texts: Sequence[str]) -> list[str]:
    widest = max(map(width, texts))
    return [pad(text, widest) for text in texts]
