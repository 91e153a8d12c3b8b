"""What must hold on any screen that is drawn with pixels."""

import re
from functools import lru_cache
from itertools import combinations

import pytest

from tests.sitting import HANZI, LOGS, TIENZIQUE, at_start, at_table, stored
from tui.drawing.art import colour_of
from tui.drawing.canvas import Rect
from tui.drawing.raster import rasterise

SIZES = [(80, 24), (120, 36), (200, 55)]
CELL = (4, 8)
raster_of = lru_cache(maxsize=2048)(rasterise)


def assert_sound(sitter, *, seams=False):
    """One layout, no picture over another or on the last row, and text on its own paper."""
    in_text, canvas = sitter.app.canvas, sitter.in_pixels
    assert canvas.spots == in_text.spots
    for one, other in combinations(canvas.pictures, 2):
        across = one.x < other.right and other.x < one.right
        assert not (across and one.y < other.bottom and other.y < one.bottom), sitter.text
    assert all(rect.bottom < canvas.area.bottom for rect in canvas.pictures)
    assert not re.search("[\u2800-\u28ff]", canvas.text()), canvas.text()
    for x, y, cells, style in canvas.runs() if seams else ():
        for rect, picture in () if style.is_pictured else canvas.pictures.items():
            if rect.holds(Rect(middle := x + len(cells) // 2, y, 1, 1)):
                raster = raster_of(picture, CELL).cut(Rect(middle - rect.x, y - rect.y, 1, 1), CELL)
                commonest = max(raster.pixels, key=raster.pixels.count)
                assert raster.colours[commonest][:3] == colour_of(style.paper), (cells, sitter.text)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", LOGS)
def test_every_table_is_sound(name, size):
    whole = stored(name).match
    for made in [*range(5, len(whole.steps), 23), len(whole.steps)]:
        sitter = at_table(whole.first(made), size=size)
        for key in "Space", "m", "h":
            assert_sound(sitter, seams=made % 4 == 0)
            sitter.press(key)
        assert sitter.in_pixels.pictures


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_start_the_album_and_the_quiz_have_pictures(size, locale):
    options = {"size": size, "locale": locale}
    quiz = at_start(HANZI, "Quiz", **options).press("Enter")
    for sitter, keys in (
        (at_start(HANZI, **options), "Down"),
        (at_start(TIENZIQUE, **options), "Down"),
        (at_start(HANZI, "Album", **options), "Down Right"),
        (quiz, "1 Space " * 8),
    ):
        for key in keys.split():
            assert_sound(sitter, seams=True)
            assert sitter.in_pixels.pictures
            sitter.press(key)
