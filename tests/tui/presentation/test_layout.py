import pytest

from tui.drawing.canvas import Rect
from tui.presentation.board import lay_out


def half(room):
    return room[0] // 2 + 5, room[1]


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55), (80, 70), (300, 24)])
def test_the_places_fill_the_window_without_overlapping_and_the_prompt_is_under_the_board(size):
    layout = lay_out(Rect(0, 0, *size), half)
    board, side, prompt, _ = layout
    news = layout.news(side.bottom, prompt.y + 2)
    assert (board.y, prompt.y, prompt.bottom, news.bottom) == (
        1,
        board.bottom,
        size[1] - 1,
        size[1] - 1,
    )
    assert board.right < side.x and side.right >= size[0] - 1 and news.height >= 2
    assert prompt.right < side.x if layout.has_news_beside else side.bottom == prompt.y
