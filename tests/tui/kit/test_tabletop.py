from tui.drawing.canvas import Canvas
from tui.drawing.parts import Colouring
from tui.drawing.style import Style
from tui.kit.tabletop import draw_news

RED = Style("red")
TURNS = [["Bo discards red 5."], ["Ann swaps two missions.", "Ann misses."], ["Round 1 begins."]]


def news(columns, rows):
    canvas = Canvas(columns, rows)
    draw_news(canvas, canvas.area, TURNS, Colouring({"red 5": RED}), titled=False)
    return canvas


def test_each_turn_is_a_line_and_the_latest_is_last():
    assert news(40, 4).text().split("\n") == [
        "",
        "· Round 1 begins.",
        "· Ann swaps two missions. Ann misses.",
        "· Bo discards red 5.",
    ]


def test_a_long_turn_breaks_between_sentences_and_gives_up_whole_ones():
    assert news(30, 3).text().split("\n")[:2] == ["· Ann swaps two missions.", "  Ann misses."]
    assert news(30, 2).text() == "· Ann misses.\n· Bo discards red 5."


def test_a_card_has_its_colour_and_stays_on_one_line():
    for columns in (40, 18):
        runs = news(columns, 2).runs()
        assert ["".join(run) for _, _, run, style in runs if style == RED] == ["red 5"]
