import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.playing import REPEATABLE
from tui.drawing.canvas import Canvas
from tui.drawing.style import Style
from tui.drawing.text import CHARSETS, cells, clip, pad, width, wrap


@pytest.mark.parametrize(
    ("x", "text", "row"),
    [(1, "x", " x告"), (2, "x", "母x"), (1, "手", " 手"), (5, "手", "母告"), (-1, "手x", " x告")],
)
def test_half_a_wide_character_is_never_left(x, text, row):
    canvas = Canvas(6, 1)
    canvas.write(0, 0, "母告")
    canvas.write(x, 0, text)
    assert canvas.text() == row


def test_text_is_measured_in_columns():
    assert [width(text) for text in ("Zoe\u0308", "王a", "q\u0301", "\u200d")] == [3, 3, 1, 0]
    assert pad("王小明", 5) == "王小…" and pad("王", 3) == "王 "
    assert wrap("a 王小明先生 b", 4) == ["a", "王小", "明先", "生 b"]


@REPEATABLE
@given(st.text(max_size=12), st.integers(1, 9), st.sampled_from(CHARSETS))
def test_any_text_keeps_its_width_in_every_charset_and_holds_no_control(text, columns, charset):
    assert len(cells(text, charset)) == width(text)
    assert width(clip(text, columns)) <= columns
    assert not any(
        ord(char) < 32 or 127 <= ord(char) < 160 for char in "".join(cells(text, charset))
    )


def test_a_row_has_changed_if_its_text_or_its_style_has_and_all_have_at_another_size():
    before, after = Canvas(6, 3), Canvas(6, 3)
    for y in range(3):
        before.write(0, y, "same")
    after.write(0, 0, "other")
    after.write(0, 1, "same")
    after.write(0, 2, "same", Style(bold=True))
    assert after.rows_changed_since(before) == [0, 2]
    assert after.rows_changed_since(None) == [0, 1, 2]
    assert Canvas(6, 3).rows_changed_since(Canvas(6, 2)) == [0, 1, 2]
