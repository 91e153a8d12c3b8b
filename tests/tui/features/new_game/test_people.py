"""The form knows the household: its people, their handicaps and their last tables."""

import shutil

import pytest

from core.storage.people import People
from tests.playing import FIXTURES
from tests.saving import filed, retold
from tests.sitting import HANZI, TIENZIQUE, at_start
from tui.features.table.hotseat import Stage

BOTH = pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])


def form(presentation=HANZI, **options):
    return at_start(presentation, "New game", **options)


def on(sitter, label, number=0):
    """Bring the cursor to a row, by the arrows."""
    rows = [n for n, row in enumerate(sitter.screen.form.rows()) if row.label.strip() == label]
    return sitter.press("Home" + " Down" * rows[number])


def dealt(sitter):
    setup = sitter.match.setup
    sitter.app.session.close()
    return " ".join([*(p.name for p in setup.players), *map(str, setup.house_rules)])


def started(sitter):
    return dealt(sitter.press("End Enter"))


def seated(sitter, *names):
    on(sitter, "Players").type(str(len(names)))
    for seat, name in enumerate(names, 1):
        on(sitter, f"Seat {seat}").type(name)
    return sitter


@pytest.fixture
def family():
    """They have played, with a handicap for Mei, and then Ann has played alone."""
    sitter = on(seated(form(), "Ann", "Bo", "Mei"), "Handicap", 2).press("Right")
    table = started(sitter)
    assert table == "Ann Bo Mei winning_score.3=6 flips.3=3"
    assert started(seated(form(), "Ann", "bot:hard")) == "Ann bot:hard"
    return table


@BOTH
def test_a_newcomer_faces_an_easy_computer_and_is_told_of_the_lesson_once(presentation):
    sitter = at_start(presentation).press("Enter")
    assert "How to play" in sitter.prose and "play with a friend" in sitter.prose
    assert sitter.press("Enter").stage is Stage.CHOICE and dealt(sitter) == "Player 1 bot:easy"
    again = form(presentation)
    assert "New here" not in again.text + again.press("Enter").text


@pytest.mark.parametrize(
    ("presentation", "keys", "said"),
    [
        (HANZI, "Enter Enter Enter Enter Enter", "another tablet, with the arrows or by its name"),
        (HANZI, "Enter Enter Space", "'Space' does nothing just now. Press 1, 2 or 3."),
        (HANZI, "Enter Enter 1 k", "Choose with the arrows, and then press Enter."),
        (TIENZIQUE, "Enter Enter Enter", "Type a card's number or letter, or use the arrows."),
        (HANZI, "Enter Enter Esc", "'Esc' does nothing just now. Press 1, 2 or 3."),
        (TIENZIQUE, "Enter Up Up Up Left End Enter Up", "'↑' does nothing just now. Press Space."),
        (HANZI, "z", "'z' does nothing just now. Try a key from the bottom row."),
        (HANZI, "Enter Left", "'←' does nothing just now."),
        (HANZI, "7 Enter Space Space Space Enter", "Press 1, 2, 3 or 4."),
        *((HANZI, f"{entry} z", "Try a key from the bottom row.") for entry in "346890"),
    ],
)
def test_a_key_that_does_nothing_says_what_would(presentation, keys, said):
    sitter = at_start(presentation)
    sitter.app.seed = 1
    assert said in sitter.press(keys).prose


def test_the_family_is_dealt_again_in_one_choice_after_a_game_alone(family):
    sitter = form().press("Down")
    assert "▶ [ Play again ] Standard · Ann, Bo, Mei" in sitter.prose
    assert "Mei's handicap: an extra flip, wins at 6 points." in sitter.prose
    assert dealt(sitter.press("Enter")) == family == started(form())
    assert "[ Play again ] Standard · Ann, Crane (hard)" in form().prose


def test_people_are_picked_with_the_arrows_and_bring_their_handicaps(family):
    sitter, offered = on(form(), "Seat 2"), []
    for _ in range(6):
        offered.append(sitter.press("Right").screen.form.rows()[sitter.screen.cursor].shown)
    assert offered == [
        "Moth (random)", "Bo", "Mei", "Duck (easy)", "Fox (normal)", "Crane (hard)",
    ]  # fmt: skip
    assert started(sitter.press("Right Right Right")) == "Ann Mei winning_score.2=6 flips.2=3"
    assert started(on(form(), "Players").press("Right")).startswith("Ann Mei Bo winning_score.2=6")


def test_the_other_game_has_the_same_people_but_handicaps_of_its_own(family):
    sitter = on(form(TIENZIQUE), "Seat 2").press("Left")
    assert "Also here: Bo" in sitter.prose and started(sitter) == "Ann Mei"
    assert started(on(form(TIENZIQUE), "Handicap", 1).press("Right")) == "Ann Mei head_start.2=10"
    assert started(seated(form(), "Mei", "Bo")) == "Mei Bo winning_score.1=6 flips.1=3"
    assert all(f"[ {name} ]" in at_start(TIENZIQUE, "Practice").text for name in ("Bo", "Mei"))


def test_a_handicap_that_is_taken_away_stays_away(family):
    assert started(on(seated(form(), "Mei", "Bo"), "Handicap").press("Left")) == "Mei Bo"
    assert started(seated(form(), "Ann", "Mei")) == "Ann Mei"


def test_tables_and_handicaps_from_before_the_list_are_found_in_logs_and_settings(app_data):
    shutil.copytree(FIXTURES.with_name("release2") / "saved", app_data)
    assert started(seated(form(), "Cy", "Di")) == "Cy Di"
    assert started(seated(form(), "Cy", "Ann")) == "Cy Ann flips.2=3"
    log = (FIXTURES.with_name("format2") / "tienzique-handicap.log").read_text(encoding="utf-8")
    filed("old.log", log.replace(": Ann", ": Ed").replace(": Bo", ": Flo"), TIENZIQUE.game)
    sitter = on(form(TIENZIQUE), "Play again")
    assert "Ed, Flo" in sitter.text and "head_start" in dealt(sitter.press("Enter"))


def test_a_table_and_its_own_log_are_one_though_a_variant_set_a_rule_aside():
    sitter = on(on(form(), "Young players").press("Enter"), "Players").press("Left End Enter 1")
    assert dealt(sitter) == "Player 1 flips=3 abilities=off" and "Play again" not in form().text
    started(seated(form(), "Ann", "Bo"))
    assert form().text.count("Play again") == 1 and "Young players, Showdown" in form().text


def test_an_empty_seat_is_named_and_a_typed_level_is_a_computer():
    sitter = on(form(), "Seat 1").press("Q Backspace End Enter")
    assert "In Seat 1 the name is empty" in sitter.text and "· ?, Duck" in sitter.text
    on(sitter, "Seat 1").type("Hardy")
    assert "counts as Crane (hard)" in on(sitter, "Seat 2").type("Hard").text
    assert started(sitter) == "Hardy bot:hard"


def test_changes_to_a_name_are_undone_in_turn_and_each_is_told(family):
    sitter = on(on(form(), "People").press("Enter"), "Mei").press("Enter").type("May")
    assert "May is now called Mae." in sitter.type("Mae").text and sitter.text.count("Undo") == 1
    assert "May is on the list again." in on(sitter, "Undo").press("Enter").text
    assert "People · Mei" in sitter.press("Enter").text and not People().renamed


def test_a_table_that_the_rules_refuse_is_not_offered(family):
    filed("odd.log", "game: hanzi\n" + "".join(f"player: P{n}\n" for n in range(7)))
    assert form().text.count("Play again") == 1


def test_a_name_is_mended_from_the_form_whose_seats_and_tables_follow(family):
    sitter = on(on(form(), "People").press("Enter"), "Ann").press("Enter").type("Anne")
    assert "People · Anne" in sitter.text and "[ Undo ] Ann became Anne" in sitter.prose
    assert "[ Anne ] also Ann" in sitter.press("Esc").prose
    assert "Anne, Bo, Mei" in sitter.press("Esc").text and "‹ Anne ›" in sitter.text
    assert "counts as Anne" in on(sitter, "Seat 1").type("ann").text
    assert started(sitter) == "Anne bot:hard"
    sitter = on(on(form(), "People").press("Enter"), "Anne").press("Enter")
    assert "Undo" not in on(sitter, "Undo").press("Enter").text and not People().renamed


def test_names_are_joined_and_hidden_from_the_record_which_follows_at_once():
    filed("a.log", retold("hanzi-two.log", "Ann", "Mie"))
    filed("b.log", retold("hanzi-two.log", "Ann", "Mei"))
    sitter = on(at_start(HANZI, "Record").press("n"), "Mie").press("Enter Down Enter")
    assert "[ Ann ]" not in sitter.text and "have sat at one table" in sitter.text
    assert "Mie is now joined to Mei." in on(sitter, "Mei").press("Enter").text
    sitter.press("Esc Esc")
    assert "Mei 0 2" in sitter.prose and "Mie" not in sitter.text
    on(on(sitter.press("n"), "Mei").press("Enter"), "Hide").press("Enter Esc Esc")
    assert "Mei" not in sitter.text + form().text + at_start(HANZI, "Quiz").text
    assert "Mei" not in at_start(HANZI, "Album").text
    assert "[ Mei ] hidden" in sitter.press("n").prose
    on(on(sitter, "Mei").press("Enter"), "Show again").press("Enter Esc Esc")
    assert "Mei 0 2" in sitter.prose


def test_somebody_who_is_hidden_comes_back_by_playing(family):
    People().hide("Mei")
    assert started(seated(form(), "Ann", "Mei")).endswith("flips.2=3") and not People().hidden


def test_a_borrowed_name_that_has_been_claimed_is_not_lent_again():
    started(form())
    People().rename("Player 1", "Mei")
    People().rename("Player 3", "Bo")
    assert started(on(form(), "Players").type("4")) == "Mei bot:easy Bo Player 4"
    People().hide("Bo"), People().hide("Mei"), People().hide("Player 4")
    assert started(form()) == "Player 2 bot:easy"


def test_a_game_starts_even_if_the_list_can_not_be_saved(app_data):
    app_data.mkdir(parents=True)
    (app_data / "people.json").write_text('{"format": 2}')
    sitter = form()
    assert "A newer version wrote it" in sitter.prose
    assert "The list of people can't be saved." in sitter.press("Enter").prose


def test_plain_mode_has_it_all(family, typist):
    lines = ["", "people", "mei", "new name", "May", "", "", "play again"]
    said = typist.run("hanzi", [], *lines)
    assert "Undo: Mei became May" in said and "1. Play again: Standard · Ann, Bo, May" in said
    assert "May's handicap: an extra flip" in said
    assert "Seat 2: Ann" in typist.run("tienzique", [], "1", "seat 1", "2", "seat 2", "1")


def test_two_programs_that_deal_in_turn_leave_the_last_table_whole():
    one, other = (at_start(HANZI).press("Enter Home") for _ in "12")
    one.press("Down Enter End Enter")
    setup = other.press("Down Down Enter End Enter").match.setup
    assert one.match.setup.variants and not setup.variants and setup.house_rules
    assert at_start(HANZI).press("Enter Enter").match.setup == setup
