"""A game's board, side panel, prompt and recent turns, each in its place."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from tui.drawing.canvas import Canvas
from tui.presentation.board import Board, Scene
from tui.presentation.layout import lay_out
from tui.widgets.news import draw_news
from tui.widgets.prompt import Prompt


def draw_tabletop(
    canvas: Canvas,
    board: Board[Any],
    scene: Scene[Any],
    prompt: Prompt,
    turns: Iterable[Sequence[str]],
    longer_prompt: int = 0,
) -> None:
    """Fill the window between the title and the keys. The table and the viewer both do so."""
    layout = lay_out(canvas.area, partial(board.fit, scene=scene), longer_prompt)
    colouring = board.colouring(scene)
    board.draw(canvas, layout.board, scene)
    side_ends = board.draw_side(canvas, layout.side, scene) if layout.side.width else 0
    news = layout.news(side_ends, prompt.draw(canvas, layout.prompt, colouring))
    draw_news(canvas, news, turns, colouring, titled=layout.has_news_beside or news.height > 7)
