"""Plain mode's menus, before a game and after one."""

import json
import re

import pytest

from hanzi.screens.lessons import SHOWDOWN_LESSON
from tests.playing import FIXTURES
from tests.sitting import HANZI, TIENZIQUE, at_start


def test_a_new_game_asks_for_variants_and_players_and_says_how_the_levels_differ(typist, app_data):
    lines = ["showdown", "seat 1", "Ann", "seat 2", "bot:hard", "", "1"]
    said = typist.run("hanzi", [], "new game", *lines)
    (log,) = app_data.glob("hanzi/*.log")
    assert "variant: showdown" in log.read_text() and "player: bot:hard" in log.read_text()
    assert "Crane (hard): Forgets nothing" in said and "Seat 2, Crane (hard)" in said
    assert "With 2 players it is hard" in said and "With 1 " not in said


@pytest.mark.parametrize(
    ("presentation", "entry", "lesson"),
    [
        (HANZI, "2", HANZI.lesson),
        (HANZI, "5", SHOWDOWN_LESSON),
        (TIENZIQUE, "2", TIENZIQUE.lesson),
    ],
    ids=["hanzi", "showdown", "tienzique"],
)
def test_the_lesson_is_played_by_typing_just_what_the_coach_says(
    presentation, entry, lesson, typist, monkeypatch, app_data
):
    heard = []

    def pupil(prompt):
        heard.append(said := typist.said())
        if told := re.search(r"To play it, type: (.*?\.) ", said):
            return told[1]
        assert len(heard) < 60
        if "What next?" in said:
            return "start screen"
        return "" if "Press Enter" in prompt else entry if len(heard) == 1 else "quit"

    monkeypatch.setattr("tui.kit.console.ask", pupil)
    typist.run(presentation.game.name, [])
    said = " ".join(heard)
    assert str(lesson.closing.before) in said and said.count("What would you like") == 2
    assert "Press " not in said and not app_data.exists()


@pytest.mark.parametrize(("presentation", "last"), [(HANZI, 15), (TIENZIQUE, 13)])
def test_the_start_menu_has_the_screens_numbers_and_ends_with_quit(presentation, last, typist):
    said = typist.run(presentation.game.name, [], str(last), "never read")
    assert f"{last}. Quit" in said and f"{last + 1}." not in said and typist.lines == ["never read"]
    for number, (label, *_) in enumerate(at_start(presentation).screen._entries, 1):
        assert f" {number}. {label}:" in said


def almost_over(folder):
    lines = (FIXTURES / "hanzi-two.log").read_text(encoding="utf-8").splitlines()
    folder.mkdir(parents=True)
    (folder / "a.log").write_text("\n".join(lines[:-1]) + "\n", encoding="utf-8")
    return lines[-1].split(maxsplit=1)[1]


def test_a_resumed_game_ends_in_a_ranking_and_leads_to_the_replay_and_a_rematch(typist, app_data):
    last = almost_over(app_data / "hanzi")
    said = typist.run("hanzi", [], "resume", "1", last, "", "replay", "rematch", "1")
    assert "Place 1: Ann, with 10 points. Created: 古 ancient" in said and "Place 2: Bo" in said
    assert "Hànzì: Ann and Bo." in said and "Seat 1, Bo: 0 points" in said
    assert len(list(app_data.glob("hanzi/*.log"))) == 2


def test_the_ending_leads_to_the_start_menu_and_its_other_entries(typist, app_data):
    last = almost_over(app_data / "hanzi")
    lines = ["3", "1", last, "", "6", "0", "replays", "1", "album", "rules", "settings"]
    lines += ["captions", "2", ""]
    said = typist.run("hanzi", [], *lines, "quit", "never read")
    assert (
        "Type a number from 1 to 15." in said and "A kneeling woman" in said and "Rulings" in said
    )
    assert json.loads((app_data / "settings.json").read_text())["lang"] == "zh"
    assert typist.lines == ["never read"]


def test_quitting_the_form_goes_back_to_the_start_menu(typist, app_data):
    said = typist.run("tienzique", [], "1", "quit")
    assert said.count("What would you like") == 2 and not app_data.exists()


def rules_in(app_data, game):
    log = max(app_data.glob(f"{game}/*.log"), key=lambda path: path.stat().st_mtime_ns)
    return re.findall(r"^(?:rule|variant): (.*)", log.read_text(encoding="utf-8"), re.M)


def test_a_ready_made_game_and_a_handicap_are_chosen_told_and_remembered(typist, app_data):
    lines = ["young players", "seat 2", "Bo", "10", "an extra flip", "", "1"]
    said = typist.run("hanzi", [], "1", *lines)
    assert "First to 6 points. This is chosen." in said and "10. Handicap: an extra flip" in said
    assert "Young players. 3 flips, and no ability cards. First to 6 points. Bo's handicap" in said
    expected = ["winning_score=6", "flips=3", "abilities=off", "flips.2=4"]
    assert rules_in(app_data, "hanzi") == expected
    typist.run("hanzi", [], "1", "", "1")
    assert rules_in(app_data, "hanzi") == expected and len(list(app_data.glob("hanzi/*.log"))) == 2


def test_single_rules_are_typed_for_the_table_and_for_a_player(typist, app_data):
    lines = ["change rules", "2", "3", "13", "３", "player 1", "7", "", "seat 2", "Bo", "", "", "1"]
    said = typist.run("tienzique", ["--rule", "pair=4"], "1", *lines)
    assert "Rounds (1 to 12):" in said and "Type a number from 1 to 12." in said
    assert rules_in(app_data, "tienzique") == [
        "one-sparrow",
        "rounds=3",
        "pair=4",
        "head_start.1=7",
    ]


def test_a_slip_is_asked_about_again_without_the_list_and_quit_changes_nothing(typist, app_data):
    lines = ["99", "players", "6", "4", "seat 1", "quit", "players", "quit", "quit"]
    said = typist.run("hanzi", [], "1", *lines)
    last = said.rpartition("1. Standard")[2]
    assert "Players: 4" in last and "Seat 1: Player 1" in last and said.count("1. Standard") == 4


def test_a_bare_level_seats_a_computer(typist):
    assert "Seat 2: Crane (hard)" in typist.run("tienzique", [], "1", "seat 2", "Hard", "")


def test_a_remembered_handicap_goes_with_its_player_to_another_seat(typist, app_data):
    typist.run("hanzi", [], "1", "seat 2", "Mei", "10", "an extra flip", "", "1")
    typist.run("hanzi", [], "1", "seat 1", "Mei", "seat 2", "bot:easy", "", "1")
    assert rules_in(app_data, "hanzi") == ["flips.1=3"]


def test_two_people_of_one_name_are_asked_for_again(typist):
    said = typist.run(
        "tienzique", [], "1", "seat 1", "Ann", "seat 2", "ANN", "", "seat 2", "Bo", ""
    )
    assert "Two players are called 'ANN'" in said and "Pass the keyboard to Ann" in said
