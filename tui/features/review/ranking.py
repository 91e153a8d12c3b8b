"""The moves of one decision side by side, the best first."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from core.rules.messages import Message, commas
from core.rules.moves import Move
from core.rules.remarks import Grade, Remark
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, line_strip, stack
from tui.drawing.style import BOLD, MUTED, PLAIN, Span, Style
from tui.drawing.text import pad, pad_left, width
from tui.features.review.marks import MARKS
from tui.language import (
    gettext,
    labelled,
    ngettext,
    one_after_another,
    with_detail,
    with_full_stop,
    worded,
)
from tui.presentation import bindings
from tui.presentation.board import Scene
from tui.presentation.pages import Page, page
from tui.presentation.presentation import AnyPresentation
from tui.presentation.voice import percent

PLAYED, TRIED, BEST = Message("Played"), Message("Tried"), Message("Best")
_WIDEST, _PAGE_COLUMNS = 118, 76
_FEWEST_ROWS, _MOST_ROWS = 4, 9
_GOOD = Style("leaf", bold=True)


def rows_in(height: int) -> int:
    """The most that a ranking takes under a board, in a window of so many rows."""
    return min(_MOST_ROWS, _FEWEST_ROWS + (height - 24) // 4)


class Row(NamedTuple):
    """One move of a ranking."""

    move: Move
    place: int
    label: str
    words: str
    figures: Sequence[str]
    """One under each of the ranking's titles."""


class Ranking:
    """A remark's moves with their chances and the game's own figures."""

    def __init__(
        self,
        remark: Remark,
        presentation: AnyPresentation,
        scene: Scene[Any],
        label: Message,
        *,
        hides_best: bool = False,
    ) -> None:
        """`label` is for the move played. The best can be hidden, and then so are the others."""
        self._remark, self._critic, self._scene = remark, presentation.critic, scene
        self._colouring = presentation.board.colouring(scene)
        self._labels = {remark.best: worded(BEST), remark.played: worded(label)}
        self._moves = [remark.played] if hides_best else [*remark.chances]
        self._hides_best = hides_best
        self.titles = [gettext("Chance"), *(worded(one.title) for one in self._critic.columns)]

    def in_a_window(self, height: int, key: str = bindings.EVERY_MOVE.label) -> Strip:
        """As many moves as suit a window of so many rows, under a board."""
        return self.strip(rows_in(height), key)

    def strip(self, rows: int, key: str = bindings.EVERY_MOVE.label) -> Strip:
        """The titles, the first moves and the best one's rival. `key` lists them all."""
        shown, every = self._first(rows - 1), len(self._remark.chances)
        about = "" if self._hides_best else ngettext("{count} move", "All {count} moves", every)
        if len(shown) < len(self._moves):
            about = gettext("{key} lists all {moves} moves", key=key, moves=every)

        def draw(canvas: Canvas, rect: Rect) -> None:
            lines = self._lines(shown, min(rect.width, _WIDEST), about)
            stack(canvas, rect, [line_strip(*line) for line in lines])

        return Strip(1 + len(shown), draw)

    def page(self) -> Page:
        """Every move, under titles that stay in place."""
        titles, *rows = self._lines(self._moves, _PAGE_COLUMNS, "")
        lines = ("    " + "".join(text for text, _ in row) for row in rows)
        every = page(gettext("Every move"), *lines)
        return every._replace(picture=line_strip(*titles), colouring=self._colouring)

    def in_words(self, most: int | None = None) -> Iterator[str]:
        """A line for each move, which can be read aloud."""
        shown = self._first(most or len(self._moves))
        for move in shown:
            figures = zip(self.titles, self._figures(move), strict=True)
            told = commas(f"{title} {figure}" for title, figure in figures if figure)
            place, label = self._place(move), self._labels.get(move)
            head = gettext("No. {number}", number=place)
            yield labelled(
                with_detail(head, label) if label else head,
                one_after_another(self._wordings(move)[0], with_full_stop(told)),
            )
        if more := len(self._moves) - len(shown):
            yield gettext("Not listed: {number} more.", number=more)

    def rows(self) -> Iterator[Row]:
        """Every move in brief, for a table that is laid out elsewhere."""
        for move in self._moves:
            label, words = self._labels.get(move, ""), self._wordings(move)[:2][-1]
            yield Row(move, self._place(move), label, words, self._figures(move))

    def _first(self, most: int) -> list[Move]:
        """So many moves, with the one that the reason compares among them."""
        first, rival = self._moves[:most], self._remark.rival
        return [*first[:-1], rival] if rival and rival in self._moves[most:] else first

    def _place(self, move: Move) -> int:
        """Moves with one chance share it."""
        chances = self._remark.chances
        return 1 + sum(chance > chances[move] for chance in chances.values())

    def _wordings(self, move: Move) -> list[str]:
        return self._critic.wordings(
            move, [*self._remark.chances], self._scene.view, self._scene.voice
        )

    def _figures(self, move: Move) -> list[str]:
        own = zip(self._critic.columns, self._remark.figures.get(move, ()), strict=False)
        return [
            percent(self._remark.chances[move]),
            *("" if figure is None else column.written(figure) for column, figure in own),
        ]

    def _lines(self, moves: Sequence[Move], columns: int, about: str) -> list[list[Span]]:
        figures = [self.titles, *([one or "·" for one in self._figures(m)] for m in moves)]
        widths = [2 + max(map(width, column)) for column in zip(*figures, strict=True)]
        titles, *ends = ([*map(pad_left, row, widths)] for row in figures)
        labels = 1 + max(map(width, self._labels.values()))
        room = columns - sum(widths) - labels - 3
        styles = [*zip(*map(self._wordings, moves), strict=True)]
        worded_moves = next((s for s in styles if max(map(width, s)) <= room), styles[-1])
        room = min(room, max(width(about) - labels, *map(width, worded_moves)) + 6)
        lines = [[(pad(about, 3 + labels + room) + "".join(titles), MUTED)]]
        for move, text, (chance, *others) in zip(moves, worded_moves, ends, strict=True):
            style = self._style(move)
            head = f"{self._place(move):2} {pad(self._labels.get(move, ''), labels)}"
            lines.append(
                [
                    (head, style if move in self._labels else MUTED),
                    *self._colouring.spans(pad(text, room), PLAIN),
                    (chance, style),
                    ("".join(others), PLAIN),
                ]
            )
        return lines

    def _style(self, move: Move) -> Style:
        remark = self._remark
        if move == remark.played and remark.grade is not Grade.GOOD:
            return MARKS[remark.grade][1]
        return _GOOD if move in self._labels else BOLD
