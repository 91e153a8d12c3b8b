"""Won rounds: one scored line by line as it ends, and all of them at the end of the game."""

from collections.abc import Sequence
from functools import partial

from core.rules.game import ScoredHand
from core.rules.moves import Seat
from tienzique.card_data import STANDARD
from tienzique.rules.cards import SETS_TO_WIN, Card
from tienzique.rules.effects import RoundWon
from tienzique.rules.params import Rules
from tienzique.rules.scoring import Pattern, total
from tienzique.rules.view import View
from tienzique.screens.faces import TILE, card_size, draw_card, in_a_row
from tienzique.screens.names import line_by_line, pattern_name
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Strip, paragraph, sparkle
from tui.drawing.pictures import draw_tile
from tui.drawing.style import BOLD, GOLD, LIT, MUTED
from tui.drawing.text import wrap
from tui.language import gettext, labelled
from tui.presentation.board import Scene, Size
from tui.presentation.voice import points_in_words


def draw_round_end(canvas: Canvas, area: Rect, scene: Scene[View], won: RoundWon) -> None:
    """Draw the winner's five cards, and under them each line that they score."""
    rules, name = scene.view.rules, scene.voice.name(won.seat)
    lines = [(pattern_name(pattern, rules), pattern.points) for pattern in won.patterns]
    lines = lines or [(gettext("No pattern"), 0)]
    size = card_size((area.width - 4) // SETS_TO_WIN - 1, max(5, area.height - len(lines) - 7))
    room, area = (
        area,
        area.centred(max(48, SETS_TO_WIN * (size[0] + 1) - 1), size[1] + len(lines) + 6),
    )
    banner = draw_tile(canvas, area._replace(height=3), LIT)
    cheer = gettext("Mahjong! {name} wins round {round}", name=name, round=won.round)
    canvas.centre(banner, banner.y, cheer, LIT)
    left = area.centred(SETS_TO_WIN * (size[0] + 1) - 1, 1).x
    _draw_cards(canvas, left, banner.y + 2, size, won.cards, rules)
    sums = area.below(size[1] + 4).centred(36, area.height)
    for y, (pattern, points) in enumerate(lines, sums.y):
        canvas.write(sums.x, y, pattern)
        canvas.right(sums.right, y, str(points))
    y = sums.y + len(lines)
    canvas.write(sums.x, y, "─" * sums.width, MUTED)
    canvas.write(sums.x, y + 1, gettext("This round"), GOLD)
    canvas.right(sums.right, y + 1, str(total(won.patterns)), GOLD)
    if scene.motion is not None:
        for side in room._replace(width=sums.x - room.x - 1), room.after(sums.right + 1 - room.x):
            sparkle(canvas, side, scene.motion)


def _draw_cards(
    canvas: Canvas, x: int, y: int, size: Size, cards: Sequence[Card], rules: Rules
) -> None:
    for card, rect in zip(cards, in_a_row(x, y, size, len(cards)), strict=True):
        draw_card(canvas, rect, card, rules, kept=True)


def rounds_won(view: View, seat: Seat | None, columns: int) -> list[Strip]:
    """A seat's winning hands, each with its score: as cards, as tiles, and in words alone."""
    hands = [won for won in view.results if won.seat == seat]

    def draw(size: Size, rows: int, canvas: Canvas, area: Rect) -> None:
        for won in hands:
            if size[0]:
                _draw_cards(canvas, area.x, area.y, size, won.cards, view.rules)
            words = area.after(SETS_TO_WIN * (size[0] + 1) + 1 if size[0] else 0)
            words = words._replace(y=area.y + max(0, size[1] - 2) // 2, height=size[1])
            title = labelled(
                gettext("Round {round}", round=won.round), points_in_words(total(won.patterns))
            )
            canvas.write(words.x, words.y, title, BOLD)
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
        _draw_cards(canvas, area.x, area.y, size, hand.cards, STANDARD)
        paragraph(canvas, area.below(size[1]), sums, MUTED)

    sizes = [*(card_size(columns // SETS_TO_WIN - 1, rows) for rows in (11, 9, 7, 5)), TILE]
    return [Strip(size[1] + len(wrap(sums, columns)), partial(draw, size)) for size in sizes]
