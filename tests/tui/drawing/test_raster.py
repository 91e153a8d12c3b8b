import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import REPEATABLE
from tui.drawing.art import Figure, Ink, Margins, Pen, Slab, circle, line
from tui.drawing.canvas import Canvas, Rect
from tui.drawing.raster import rasterise
from tui.drawing.strokes import Stroke
from tui.drawing.style import PLAIN

RED, BLUE, SQUARE = (255, 0, 0), (0, 0, 255), Rect(0, 0, 10, 5)


def opacity(*layers):
    """Rows of a picture that is 100 pixels square, from 0 to 1."""
    _, _, pixels, colours, _ = rasterise(((SQUARE, layers),), (10, 20))
    return [[colours[n][3] / 255 for n in pixels[y : y + 100]] for y in range(0, 10_000, 100)]


def figure(*strokes, pen=Pen.FILL, weight=0):
    return Figure((Ink(RED, strokes, pen, weight),), stretches=True)


@pytest.mark.parametrize(
    ("layer", "area"),
    [
        (Slab(RED, radius=0), 10_000),
        (Slab(RED, Margins(1, 1, 2, 0), radius=0), 70 * 80),
        (Slab(RED, radius=2), 10_000 - (4 - math.pi) * 400),
        (Slab(RED, radius=0, rim=1), 10_000 - 6400),
        (figure(circle(50, 50, 40)), math.pi * 1600),
        (figure(line((0, 0), (100, 0), (0, 100))), 5000),
        (figure(line((0, 0), (0, 100), (100, 0))), 5000),
        (figure(circle(50, 50, 40), circle(50, 50, 30)), math.pi * 1600),
        (figure(line((20, 20), (80, 80)), pen=Pen.EVEN, weight=10), 600 * 2**0.5 + math.pi * 25),
        (figure(circle(50, 50, 40), pen=Pen.EVEN, weight=6), math.tau * 40 * 6),
    ],
)
def test_a_shape_covers_its_area(layer, area):
    assert sum(map(sum, opacity(layer))) == pytest.approx(area, rel=0.02)


def test_a_slanting_edge_is_smooth_and_a_later_layer_is_on_top():
    assert len({share for row in opacity(figure(circle(50, 50, 40))) for share in row}) > 6
    raster = rasterise(((SQUARE, (Slab(RED),)), (Rect(5, 0, 5, 5), (Slab(BLUE),))), (10, 20))
    left, right = (raster.colours[raster.pixels[5000 + x]] for x in (25, 75))
    assert (left, right) == ((*RED, 255), (*BLUE, 255))


def test_a_brush_is_light_on_the_level_and_lifts_at_the_end_of_a_sweep():
    def rows(*points):
        return opacity(figure(line(*points), pen=Pen.BRUSH, weight=10))

    level, upright = rows((10, 50), (90, 50)), rows((50, 10), (50, 90))
    assert sum(row[50] for row in level) < 0.75 * sum(upright[50])
    sweep = rows((70, 10), (30, 90))
    assert sum(sweep[85]) < 0.5 * sum(sweep[15])


points = st.tuples(*[st.sampled_from([0, 0.1, 30, 50, 100])] * 2)
strokes = st.builds(
    Stroke, st.sampled_from(["line", "curve"]), st.lists(points, min_size=1, max_size=5).map(tuple)
)
inks = st.builds(
    Ink,
    st.tuples(*[st.integers(0, 255)] * 3),
    st.lists(strokes, max_size=3).map(tuple),
    st.sampled_from(Pen),
    st.integers(0, 100),
)


@settings(REPEATABLE, max_examples=200)
@given(st.lists(inks, max_size=12), st.booleans(), st.integers(1, 9), st.integers(1, 9))
def test_any_strokes_at_any_size_stay_inside_the_raster(inks, stretches, across, down):
    art = (Figure(tuple(inks), stretches=stretches),)
    raster = rasterise(((Rect(0, 0, 3, 2), art),), (across, down))
    assert len(raster.pixels) == 6 * across * down and max(raster.pixels) < len(raster.colours)
    assert all(0 <= part <= 255 for colour in raster.colours for part in colour)


def test_text_takes_its_cells_from_a_picture_and_the_pieces_cover_the_rest_once():
    canvas = Canvas(30, 10, has_pixels=True)
    canvas.paint(Rect(2, 1, 20, 8), (Slab(RED),))
    canvas.write(5, 3, "女 a", PLAIN)
    pieces = canvas.pieces((7, 3))
    covered = [(x, y) for p in pieces for x in range(p.x, p.right) for y in range(p.y, p.bottom)]
    whole = {(x, y) for x in range(2, 22) for y in range(1, 9)}
    assert sorted(covered) == sorted(whole - {(x, 3) for x in range(5, 9)})
    assert all(place.width <= 7 and place.height <= 3 for place in pieces)
    assert all(place[:2] == (part.x + 2, part.y + 1) for place, (_, part) in pieces.items())
