"""A won round, scored line by line."""

from tienzique.rules.effects import RoundWon
from tienzique.rules.scoring import total
from tienzique.rules.view import View
from tienzique.screens.faces import draw_face
from tienzique.screens.names import pattern_name
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.style import BOLD, GOLD, MUTED
from tui.language import gettext
from tui.presentation.board import Scene


def draw_round_end(
    canvas: Canvas, area: Rect, scene: Scene[View], won: RoundWon, columns: int, rows: int
) -> None:
    """Draw the winner's five cards, and under them each line that they score."""
    rules = scene.view.rules
    lines = [(pattern_name(pattern, rules), pattern.points) for pattern in won.patterns]
    lines = lines or [(gettext("No pattern"), 0)]
    cards_width = len(won.cards) * (columns + 1) - 1
    frame = area.centred(max(cards_width + 8, 48), rows + len(lines) + 7)
    canvas.box(frame, GOLD)
    canvas.centre(
        frame.inset(1, 0),
        frame.y + 1,
        gettext(
            "Mahjong! {name} wins round {round}", name=scene.voice.name(won.seat), round=won.round
        ),
        GOLD,
    )
    inside = frame.below(3).centred(cards_width, frame.height)
    for place, card in enumerate(won.cards):
        card_rect = Rect(inside.x + place * (columns + 1), inside.y, columns, rows)
        canvas.box(card_rect)
        draw_face(canvas, card_rect, card, rules, scene.voice.look, kept=True)
    y = inside.y + rows
    for row, (name, points) in enumerate(lines, y):
        canvas.write(inside.x + 1, row, name)
        canvas.right(inside.right - 1, row, str(points))
    y += len(lines)
    canvas.write(inside.x + 1, y, "─" * (inside.width - 2), MUTED)
    canvas.write(inside.x + 1, y + 1, gettext("This round"), BOLD)
    canvas.right(inside.right - 1, y + 1, str(total(won.patterns)), BOLD)
