"""What pastes, drags, the wheel and F1 do on the screens."""

import json

from tests.sitting import HANZI, TIENZIQUE, at_start, at_table, new_match
from tui.drawing.text import width
from tui.terminal import keys
from tui.terminal.keys import Click, Paste, Wheel


def test_a_paste_does_nothing_outside_a_field():
    for sitter in (at_start(HANZI), at_table(new_match(TIENZIQUE, "Ann Bo"))):
        before = sitter.picture
        assert sitter.send(Paste(" 1 2\r3 q")).picture == before


def test_a_paste_in_a_field_is_one_line_of_text_and_submits_nothing():
    sitter = at_table(new_match(HANZI, "Ann Bo"), seed=1).press(":")
    assert "Move: create 女_" in sitter.send(Paste("create\r\n女\x07\n")).text
    assert len(sitter.lines) == 4 and sitter.press("Enter").lines[4:] == ["1 create 女"]


def test_a_pasted_name_replaces_the_one_offered_and_keeps_its_joiners():
    name = "Ann 👩\u200d🚀"
    sitter = (
        at_start(TIENZIQUE).press("Enter Home Enter").send(Paste(name + "\n")).press("x Backspace")
    )
    assert sitter.press("End Enter").match.setup.players[0].name == name


def test_a_long_paste_shows_its_end_and_is_refused_as_a_name():
    sitter = at_start(TIENZIQUE).press("Enter Home Enter").send(Paste("母" * 3000))
    assert "母_ ›" in sitter.text and "over 200 characters" in sitter.press("End Enter").prose


def test_f1_is_help_and_types_nothing():
    sitter = at_table(new_match(HANZI, "Ann Bo"))
    assert "Rulings" in sitter.send(keys.F1).text
    assert "Move: _" in sitter.press("Esc :").send(keys.F1).text


def test_a_click_may_slide_within_its_target_but_not_onto_it():
    sitter = at_start(HANZI)
    row = sitter.app.canvas.spots["0"]
    assert "How to play" in sitter.send(Click(row.x, row.y, (row.x, row.y + 1))).text
    assert "Seat 1" in sitter.send(Click(row.x, row.y, (row.x + 9, row.y)), after=0).text


def test_the_mouse_can_be_turned_off_and_stays_off(app_data):
    sitter = (
        at_start(TIENZIQUE, "Settings").press("Up Up").send(Wheel(down=False)).press("Right Esc")
    )
    assert json.loads((app_data / "settings.json").read_text())["mouse"] == "off"
    sitter = at_start(HANZI)
    before = sitter.picture
    assert sitter.click("0").send(Wheel(down=True)).picture == before


def test_a_stray_letter_swallows_no_key_where_there_are_no_columns():
    sitter = at_table(new_match(TIENZIQUE, "Ann Bo"), seed=1).press("Space j 1 Enter")
    assert sitter.lines[-1] == "1 discard r1"


def test_the_caret_is_known_only_while_a_line_is_being_typed():
    table = at_table(new_match(HANZI, "Ann Bo"))
    assert table.app.canvas.caret is None
    form = at_start(TIENZIQUE).press("Enter Home Enter")
    for sitter in (table.press(":"), form):
        x, y = sitter.press("a_女").app.canvas.caret
        row = sitter.text.split("\n")[y]
        assert x == width(row[: row.index("a_女_")] + "a_女")
    assert table.press("Esc").app.canvas.caret is form.press("End").app.canvas.caret is None
