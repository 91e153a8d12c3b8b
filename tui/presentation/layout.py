"""Where the board, the side panel, the prompt and the recent turns go, in a window of any size."""

from collections.abc import Callable
from typing import NamedTuple

from tui.drawing.canvas import Rect

Size = tuple[int, int]
"""Columns and rows."""

_PROMPT_ROWS, _MOST_SPARE_PROMPT_ROWS = 4, 3
_NARROWEST_PROMPT = 62
_NEWS_ROWS = 6


class Layout(NamedTuple):
    """The places between the title row and the row of keys.

    The prompt is always straight under the board. In a large window the side panel runs down
    beside both, and ends in the recent turns; in a small one they share the prompt's rows.
    """

    board: Rect
    side: Rect
    """It has no width if the board takes it all."""
    prompt: Rect
    has_news_beside: bool

    def news(self, side_ends: int, prompt_ends: int) -> Rect:
        """What is left for the recent turns, once the panel and the prompt have been drawn."""
        if self.has_news_beside:
            return Rect(self.side.x, side_ends, self.side.width, self.prompt.bottom - side_ends)
        return self.prompt.below(prompt_ends - self.prompt.y)


def lay_out(window: Rect, fit: Callable[[Size], Size], longer_prompt: int = 0) -> Layout:
    """Share out a window. `fit` says how much of the room offered the board will take."""
    room = window.inset(0, 1)
    spare = min(_MOST_SPARE_PROMPT_ROWS, (window.height - 24) // 4)
    columns, rows = fit((room.width, room.height - _PROMPT_ROWS - max(spare, longer_prompt)))
    board = Rect(room.x, room.y, columns, rows)
    margin = 2 if room.width > 100 else 1
    side = room.after(columns + margin)
    side = side._replace(width=max(0, side.width - margin + 1))
    if side.width and columns >= _NARROWEST_PROMPT:
        prompt = room._replace(width=columns).below(rows).inset(1, 0)
        return Layout(board, side._replace(height=room.height - _NEWS_ROWS), prompt, True)
    return Layout(board, side._replace(height=rows), room.below(rows).inset(1, 0), False)
