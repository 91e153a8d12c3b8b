"""The cards of a set side by side, each over what keeping it would leave open."""

import re
from collections.abc import Mapping

from core.rules.moves import Move
from tienzique.rules.moves import MakeSet, read
from tienzique.rules.open_patterns import after_keeping
from tienzique.rules.scoring import score, total
from tienzique.rules.view import View
from tienzique.screens.counts import prospect_strips
from tienzique.screens.faces import SMALLEST_CARD, card_size
from tienzique.screens.finish import finish
from tienzique.screens.hand import draw_choosable
from tienzique.screens.names import line_by_line
from tienzique.screens.prospects import compared
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import height_of, line_strip, stack
from tui.drawing.style import BOLD, GOLD, MUTED, WARNING
from tui.drawing.text import wrap
from tui.presentation.board import Scene
from tui.presentation.figures import points_in_words

_WIDEST_COLUMN, _WORTH_COLUMNS = 44, 13
_SCORE = re.compile(r"\d+ \w+ \d+\.")
"""Such as "20 to 15.", which stays on one line."""


def keeps_on_offer(scene: Scene[View]) -> dict[str, MakeSet]:
    """The choices of a score card, by their ids. Empty unless that is the question."""
    return {
        choice.id: made
        for choice in scene.choices.values()
        if isinstance(choice.then, Move) and isinstance(made := read(choice.then), MakeSet)
    }


def draw_keeps(
    canvas: Canvas, area: Rect, scene: Scene[View], keeps: Mapping[str, MakeSet]
) -> None:
    """Draw each card that may be kept, with what it is worth and what it leaves open."""
    view, ahead = scene.view, compared(scene.view, keeps.values(), scene.voice.look)
    columns = area._replace(width=min(area.width, 3 * _WIDEST_COLUMN)).across(3, 2)
    across, list_rows = columns[0].width, max(area.height - 6, 0) if area.height < 16 else 10
    lists = [prospect_strips(ways, across, list_rows) for ways in ahead.values()]
    list_rows = max(map(height_of, lists))
    size = card_size(across - _WORTH_COLUMNS, max(SMALLEST_CARD[1], area.height - list_rows - 1))
    top = max(area.y, area.bottom - list_rows - 1 - size[1])
    for (choice_id, made), strips, column in zip(keeps.items(), lists, columns, strict=False):
        card = Rect(column.x, top, *size)
        draw_choosable(canvas, card, made.kept, scene, choice_id, kept=True)
        _draw_worth(canvas, Rect(card.right + 1, top, across - card.width, card.height), view, made)
        stack(canvas, column.below(card.bottom + 1 - area.y), strips)


def _draw_worth(canvas: Canvas, rect: Rect, view: View, made: MakeSet) -> None:
    cards, winning_draw = after_keeping(view, made)
    patterns, last = score(cards, view.rules, winning_draw), finish(view, made)
    texts = [
        (points_in_words(total(patterns)) if patterns or last else "", GOLD),
        (last.result if last else "", WARNING if last and last.loses else BOLD),
        *((line_by_line([pattern], view.rules), MUTED) for pattern in patterns),
    ]
    for text, style in texts:
        if len(lines := wrap(text, rect.width, _SCORE)) <= rect.height:
            rect = rect.below(
                stack(canvas, rect, [line_strip((one, style)) for one in lines]) - rect.y
            )
