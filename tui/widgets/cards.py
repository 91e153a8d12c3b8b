"""The frame of a card on any board."""

from typing import Any

from tui.drawing.canvas import HEAVY, Canvas, Rect
from tui.drawing.style import CURSOR, KEY, PLAIN, Style
from tui.presentation.board import Scene
from tui.presentation.menu import Refusal


def card_frame(
    canvas: Canvas, rect: Rect, scene: Scene[Any], choice_id: str = "", style: Style = PLAIN
) -> None:
    """Draw a card's frame.

    If the card is among the choices, it shows its key and the cursor, and takes a click.
    """
    choice, pointed = scene.choices.get(choice_id), choice_id == scene.cursor
    if pointed:
        canvas.box(rect, KEY, HEAVY)
    else:
        canvas.box(rect, style)
    if choice:
        canvas.spots[choice_id] = rect
        if len(choice.key) == 1 and not isinstance(choice.then, Refusal):
            canvas.write(rect.x + 1, rect.y, choice.key, CURSOR if pointed else KEY)
