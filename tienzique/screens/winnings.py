"""Winning hands, for the ending and the record."""

from functools import partial

from core.rules.game import ScoredHand
from core.rules.moves import Seat
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN
from tienzique.rules.scoring import Pattern, total
from tienzique.rules.view import View
from tienzique.screens.faces import TILE, card_size, draw_cards
from tienzique.screens.names import line_by_line
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, paragraph
from tui.drawing.style import BOLD, GOLD, MUTED
from tui.drawing.text import wrap
from tui.language import gettext, labelled
from tui.presentation.board import Scene, Size
from tui.presentation.voice import points_in_words


def rounds_won(scene: Scene[View], seat: Seat | None, columns: int) -> list[Strip]:
    """A seat's winning hands, each with its score: as cards, as tiles, and in words alone."""
    view, firsts = scene.view, scene.firsts.get(seat or 0, ())
    hands = [won for won in view.results if won.seat == seat]
    first_made_by = {name: won for won in reversed(hands) for name, _ in won.patterns}

    def draw(size: Size, rows: int, canvas: Canvas, area: Rect) -> None:
        for won in hands:
            if size[0]:
                draw_cards(canvas, area.x, area.y, size, won.cards, view.rules, kept=True)
            words = area.after(SETS_TO_WIN * (size[0] + 1) + 1 if size[0] else 0)
            words = words._replace(y=area.y + max(0, size[1] - 2) // 2, height=size[1])
            title = labelled(
                gettext("Round {round}", round=won.round), points_in_words(total(won.patterns))
            )
            is_new = any(first_made_by.get(pattern) is won for pattern in firsts)
            mark = " ★ " + gettext("New!") if is_new else ""
            canvas.spans(words.x, words.y, [(title, BOLD), (mark, GOLD)])
            sums = line_by_line(won.patterns, view.rules)
            if len(wrap(sums, words.width)) <= (room := rows - 1 - words.y + area.y):
                paragraph(canvas, words.below(1)._replace(height=room), sums, MUTED)
            area = area.below(rows)

    across = (columns - 24) // SETS_TO_WIN - 1
    sizes = [*(card_size(across, rows) for rows in (9, 7, 5)), TILE]
    spaced = [*((size, size[1] + 1) for size in sizes), (TILE, TILE[1]), ((0, 1), 1)]
    return [Strip(len(hands) * rows, partial(draw, size, rows)) for size, rows in spaced]


def hand_in_the_record(hand: ScoredHand, columns: int) -> list[Strip]:
    """A hand over the lines that it scored, as cards of several sizes and then as tiles."""
    sums = line_by_line(list(map(Pattern._make, hand.patterns)), STANDARD)

    def draw(size: Size, canvas: Canvas, area: Rect) -> None:
        draw_cards(canvas, area.x, area.y, size, hand.cards, STANDARD, kept=True)
        paragraph(canvas, area.below(size[1]), sums, MUTED)

    sizes = [*(card_size(columns // SETS_TO_WIN - 1, rows) for rows in (11, 9, 7, 5)), TILE]
    return [Strip(size[1] + len(wrap(sums, columns)), partial(draw, size)) for size in sizes]
