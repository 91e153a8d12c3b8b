"""A game's board, side panel, prompt and recent turns, each in its place."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from tui.drawing.canvas import Canvas, Rect
from tui.drawing.parts import Colouring, Strip, heading_strip, line_strip, stack
from tui.drawing.style import MUTED, PLAIN, Span, Style
from tui.drawing.text import width
from tui.kit.prompt import Prompt
from tui.language import gettext, once_a_language, one_after_another
from tui.presentation.board import Board, Scene, lay_out


def draw_tabletop(
    canvas: Canvas,
    board: Board[Any],
    scene: Scene[Any],
    prompt: Prompt,
    turns: Iterable[Sequence[str]],
    longer_prompt: int = 0,
) -> None:
    """Fill the window between the title and the keys. The table and the viewer both do so."""
    longer_prompt += prompt.moves.rows if prompt.moves else 0
    layout = lay_out(canvas.area, partial(board.fit, scene=scene), longer_prompt)
    colouring = board.colouring(scene)
    board.draw(canvas, layout.board, scene)
    side_ends = board.draw_side(canvas, layout.side, scene) if layout.side.width else 0
    news = layout.news(side_ends, prompt.draw(canvas, layout.prompt, colouring))
    draw_news(canvas, news, turns, colouring, titled=layout.has_news_beside or news.height > 7)


def draw_news(
    canvas: Canvas,
    area: Rect,
    turns: Iterable[Sequence[str]],
    colouring: Colouring,
    *,
    titled: bool,
) -> None:
    """List as many turns as fit, given latest first, and end with the latest.

    A turn too long for its line goes on in the next, and no sentence is ever cut short.
    """
    room, lines = area.height - (2 if titled else 0), list[list[Span]]()
    for age, turn in enumerate(turns):
        style = MUTED if age else PLAIN
        told = _fitted(tuple(turn), area.width, room - len(lines), colouring, style)
        if not told:
            break
        lines[:0] = told
    strips = [line_strip(*line) for line in lines]
    if titled and lines:
        stack(canvas, area, [Strip(1), heading_strip(gettext("Recent turns")), *strips])
    else:
        stack(canvas, area.below(area.height - len(lines)), strips)


@once_a_language
def _fitted(
    turn: tuple[str, ...], columns: int, rows: int, colouring: Colouring, style: Style
) -> list[list[Span]]:
    """The whole turn if it fits, and otherwise its last sentences."""
    for first in range(len(turn) if rows > 0 else 0):
        texts: list[str] = []
        for sentence in turn[first:]:
            if texts and width(joined := one_after_another(texts[-1], sentence)) <= columns - 2:
                texts[-1] = joined
            else:
                texts.append(sentence)
        lines = [line for text in texts for line in colouring.lines(text, columns - 2, style)]
        if len(lines) <= rows:
            return [[("  " if n else "· ", MUTED), *line] for n, line in enumerate(lines)]
    return []
