import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tui.drawing.parts import Colouring
from tui.drawing.style import BOLD, PLAIN
from tui.drawing.text import width, wrap


@pytest.mark.parametrize(
    ("text", "columns", "lines"),
    [
        ("一二三四五六七八九十", 9, ["一二三四", "五六七八", "九十"]),
        ("一二三四。五六七八九", 8, ["一二三", "四。五六", "七八九"]),
        ("一二三「四五」六七八", 8, ["一二三", "「四五」", "六七八"]),
        ("一二三“四五”，六七八", 7, ["一二三", "“四", "五”，六", "七八"]),
        ("これはマーカーでしょう", 8, ["これは", "マーカー", "でしょう"]),
        ("他得到了10分和一張卡", 10, ["他得到了", "10分和一張", "卡"]),
        ("請按一下Enter鍵繼續", 10, ["請按一下", "Enter鍵繼", "續"]),
        ("找出兩張卡ㄍㄨㄛˇ吧", 14, ["找出兩張卡", "ㄍㄨㄛˇ吧"]),
        ("The winner is 王小明.", 18, ["The winner is", "王小明."]),
        ("見よ /abcdefgh。", 9, ["見よ", "/abcdefg", "h。"]),
        ("太郎は「爪 つめ」を作る", 14, ["太郎は", "「爪 つめ」を", "作る"]),
        ("他要找“省 xǐng”吧", 12, ["他要找", "“省 xǐng”吧"]),
        ("「男 おとこ」をよぶ", 10, ["「男", "おとこ」を", "よぶ"]),
        ("得到2分和 ◆ 偷一张卡", 12, ["得到2分和", "◆ 偷一张卡"]),
        ("", 5, []),
    ],
)
def test_where_lines_break(text, columns, lines):
    assert wrap(text, columns) == lines


def test_a_cards_name_stays_on_one_line_and_keeps_its_colour():
    lines = Colouring({"果 くだもの": BOLD}).lines("太郎は「果 くだもの」を作りました。", 16, PLAIN)
    assert [text for text, style in lines[1] if style == BOLD] == ["果 くだもの"]


PHRASES = st.lists(
    st.sampled_from(
        ["漢字", "カード", "を", "「舌 した」", "（2点）", "卡，", "です。", " a1 ", "10分"]
    ),
    max_size=30,
).map("".join)


@settings(derandomize=True, deadline=None)
@given(PHRASES, st.integers(8, 40))
def test_nothing_is_lost_too_wide_or_on_the_wrong_side_of_a_break(text, columns):
    lines = wrap(text, columns)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    for line in lines:
        assert width(line) <= columns and not re.search("^[ ，。」）ー]|[ 「（]$", line)
