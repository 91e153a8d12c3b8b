"""The stroke parser and rasteriser, checked by reading the text back into dots."""

import json
import math
import random
import unicodedata
from pathlib import Path

import pytest

from tui.drawing.strokes import Stroke, blocks, braille, parse_stroke

GLYPHS = Path(__file__).parents[3] / "data" / "hanzi-glyphs.json"
SIZES = [(6, 3), (8, 4), (12, 6), (16, 8), (24, 12)]
SQUARE = "line 0,0 100,0 100,100 0,100 0,0"
CIRCLE = "curve 50,0 100,50 50,100 0,50 50,0"


def drawing(*texts):
    return tuple(map(parse_stroke, texts))


def dots(lines):
    """Decode by Unicode name (BRAILLE PATTERN DOTS-145), not by the module's own table."""
    places = dict(zip("14253678", [(x, y) for y in range(4) for x in range(2)], strict=True))
    return {
        (2 * column + places[number][0], 4 * row + places[number][1])
        for row, line in enumerate(lines)
        for column, cell in enumerate(line)
        if cell != " "
        for number in unicodedata.name(cell).split("-")[1]
    }


def extent(ink):
    xs, ys = zip(*ink, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def neighbours(dot, ink):
    return {(dot[0] + i, dot[1] + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & ink - {dot}


def random_strokes(count):
    rng = random.Random(1)
    for _ in range(count):
        points = tuple((rng.randint(0, 100), rng.randint(0, 100)) for _ in range(rng.randint(3, 6)))
        yield Stroke(rng.choice(["line", "curve", "curve"]), points)


def test_a_parsed_stroke_is_a_hashable_value():
    assert {parse_stroke(" line 0,20  30.5,100 ")} == {Stroke("line", ((0, 20), (30.5, 100)))}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "must start with"),
        ("arc 1,2 3,4", "must start with"),
        ("line 1,2", "at least 2"),
        ("curve 1,2 3,4", "at least 3"),
        ("dot", "exactly one"),
        ("dot 1,2 3,4", "exactly one"),
        ("dot 1", "not a point"),
        ("dot 1,2,3", "not a point"),
        ("dot a,2", "not a point"),
        ("dot -1,2", "outside"),
        ("dot 1,101", "outside"),
        ("dot nan,2", "outside"),
    ],
)
def test_a_malformed_stroke_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_stroke(text)


def test_exact_text():
    assert braille(drawing(SQUARE), 4, 2) == ("⡏⠉⠉⡇", "⠧⠤⠤⠇")
    assert blocks(drawing(SQUARE), 5, 3) == ("█▀▀▀█", "█   █", "▀▀▀▀▀")
    assert blocks(drawing("line 0,0 100,100"), 3, 2) == ("▀▄ ", "  ▀")


@pytest.mark.parametrize("render", [braille, blocks])
def test_nothing_to_draw_or_no_room_gives_spaces(render):
    assert render((), 3, 2) == ("   ", "   ")
    assert render(drawing(SQUARE), 0, 2) == ("", "")
    assert render(drawing(SQUARE), 3, 0) == ()


@pytest.mark.parametrize("text", ["dot 3,90", "line 5,5 5,5", "curve 5,5 5,5 5,5"])
def test_a_lone_point_is_centred(text):
    assert dots(braille(drawing(text), 6, 3)) == {(5, 5)}


def test_a_drawing_is_enlarged_and_centred_with_its_aspect_kept():
    assert extent(dots(braille(drawing("line 0,0 10,20"), 16, 8))) == (8, 0, 23, 30)
    assert extent(dots(braille(drawing(SQUARE), 16, 3))) == (10, 0, 20, 10)


def test_the_pen_thickens_only_when_large():
    stem = drawing("line 50,0 50,100")
    assert {x for x, _ in dots(braille(stem, 16, 8))} == {15}
    assert {x for x, _ in dots(braille(stem, 24, 12))} == {23, 24}


@pytest.mark.parametrize(("columns", "rows"), SIZES[:-1])
def test_a_closed_curve_is_round_with_no_doubled_corners(columns, rows):
    ink = dots(braille(drawing(CIRCLE), columns, rows))
    radius = columns - 1
    assert all(abs(math.dist(dot, (radius, radius)) - radius) < 0.8 for dot in ink)
    assert all(len(neighbours(dot, ink)) == 2 for dot in ink)


@pytest.mark.parametrize("size", SIZES)
def test_mirrored_strokes_stay_symmetric(size):
    for stroke in random_strokes(60):
        mirror = Stroke(stroke.kind, tuple((100 - x, y) for x, y in reversed(stroke.points)))
        ink = dots(braille((stroke, mirror), *size))
        left, _, right, _ = extent(ink)
        assert ink == {(left + right - x, y) for x, y in ink}, stroke


@pytest.mark.parametrize(("columns", "rows"), [*SIZES, (1, 1), (3, 9), (20, 2)])
def test_any_stroke_is_unbroken_and_inside_its_box(columns, rows):
    for stroke in random_strokes(60):
        for render in (braille, blocks):
            assert [len(line) for line in render((stroke,), columns, rows)] == [columns] * rows
        ink = dots(braille((stroke,), columns, rows))
        assert extent(ink)[3] < 4 * rows
        reached = [ink.pop()]
        for dot in reached:
            found = neighbours(dot, ink)
            ink -= found
            reached.extend(found)
        assert not ink, stroke


@pytest.mark.parametrize("size", SIZES)
def test_every_ancient_form_draws_differently(size):
    glyphs = json.loads(GLYPHS.read_text(encoding="utf-8"))
    forms = [glyph[age] for glyph in glyphs.values() for age in ("older", "later")]
    key = "small" if size[1] < 5 else "strokes"
    pictures = {braille(drawing(*form.get(key, form["strokes"])), *size) for form in forms}
    assert len(pictures) == len(forms) == 54
