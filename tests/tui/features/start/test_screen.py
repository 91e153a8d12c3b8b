import json
import os
import shutil

import pytest

from core.rules.messages import DataText
from tests.playing import FIXTURES
from tests.sitting import HANZI, TIENZIQUE, Sitter, at_start
from tui.features.record import RECORD
from tui.features.settings import SettingsForm
from tui.features.start.screen import Start
from tui.language import worded


def test_names_levels_and_variants_are_asked_for_and_remembered():
    sitter = (
        at_start(HANZI).press("Enter Home Enter Right Down").type("小明 #1").press("Right Enter")
    )
    setup = sitter.type("q").press("Home Down Down Down Down Enter End Enter").match.setup
    assert [player.name for player in setup.players] == ["小明 #1", "bot:normal", "q"]
    assert setup.variants == ("showdown",)
    assert at_start(HANZI).press("Enter Enter").match.setup == setup


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE])
@pytest.mark.parametrize("keys", ["Enter Enter", "Enter Home" + " Enter" * 4 + " End Enter"])
def test_two_keys_start_the_plain_game_and_enter_in_the_form_changes_nothing(presentation, keys):
    setup = at_start(presentation).press(keys).match.setup
    assert (len(setup.players), setup.variants, setup.house_rules) == (2, (), ())


def test_the_count_of_players_keeps_to_the_variant():
    sitter = at_start(HANZI).press("Enter Home Enter Left")
    assert "Showdown ‹ on ›" in sitter.prose and "With 1 " in sitter.prose
    assert "takes 2 to 5 players, not 1" in sitter.press("Up Enter").prose
    assert "Showdown ‹ off ›" in sitter.press("Down Left End Up").prose


def test_an_empty_name_is_refused():
    assert (
        "name is empty" in at_start(TIENZIQUE).press("Enter Home Enter x Backspace End Enter").prose
    )


def test_saved_games_are_listed_with_players_date_and_score(app_data):
    (app_data / "hanzi").mkdir(parents=True)
    finished = shutil.copy(FIXTURES / "hanzi-two.log", app_data / "hanzi")
    os.utime(finished, (1_600_000_000, 1_600_000_000))
    (app_data / "hanzi" / "bad.log").write_text("hello")
    sitter = at_start(HANZI).press("Enter Home Enter Enter").type("Cy").type("Di")
    sitter.press("Enter 1 a1").app.session.close()
    replays = at_start(HANZI).press("4").prose
    assert (
        "2020-09-1" in replays
        and "Ann: 10, Bo: 8 finished" in replays
        and "can't be read" in replays
    )
    resuming = at_start(HANZI).press("3")
    assert "Ann" not in resuming.text
    assert "Cy: 0, Di: 0 round 1, turn 1" in resuming.prose
    assert "Flip 2 of 2" in resuming.press("Enter").text


def test_display_choices_take_effect_at_once_and_reach_both_games():
    sitter = at_start(HANZI, "Settings")
    assert "⣿" in sitter.text and "⣿" not in sitter.press("Right Right").text
    assert "+--" in sitter.press("Right").text and "甲乙" in sitter.text
    assert sitter.press("Right").text.isascii() and at_start(TIENZIQUE).text.isascii()


def test_settings_of_format_1_open_whole_and_unknown_entries_are_kept(app_data):
    app_data.mkdir(parents=True)
    file = shutil.copy(FIXTURES / "settings.json", app_data)
    before = json.loads((app_data / "settings.json").read_text())
    sitter = at_start(HANZI)
    sitter.app.overrides.clear()
    chosen = [
        sitter.app.setting(name) for name in ("characters", "lang", "motion", "hands", "pace")
    ]
    assert chosen == ["blocks", "ja", "off", "open", "slow"]
    assert sitter.press("Enter Enter").match.setup == HANZI.game.new_setup(
        ["小明", "bot:hard"], ["showdown"]
    )
    with open(file) as after:
        assert json.load(after) == before


def test_broken_settings_are_reported_and_set_aside_not_lost(app_data):
    app_data.mkdir(parents=True)
    (app_data / "settings.json").write_text("{oops")
    sitter = at_start(HANZI)
    assert "settings can't be read" in sitter.text
    sitter.enter("Settings").press("Right")
    assert (app_data / "settings.broken").read_text() == "{oops"
    assert "can't be read" not in at_start(HANZI).text


def test_resume_shows_progress_and_takes_keys_while_it_looks_through_finished_games(app_data):
    at_start(HANZI).press("Enter Enter 1").app.session.close()
    os.utime(next(app_data.glob("hanzi/*.log")), (1, 1))
    for number in range(30):
        shutil.copy(FIXTURES / "hanzi-two.log", app_data / "hanzi" / f"{number}.log")
    sitter = at_start(HANZI).press("3")
    assert "Looking through the saved games: 8 of 31" in sitter.text
    assert "16 of 31" in sitter.press("Enter").text and "New game" in sitter.press("Esc").text
    assert "Player 1: 0" in sitter.press("3").wait().text and sitter.app.timeout() is None


def test_passing_through_one_player_or_five_leaves_the_variants_as_they_were():
    assert "Showdown ‹ off ›" in at_start(HANZI).press("Enter Home Enter Left Right").prose
    assert (
        "Showdown ‹ off ›" in at_start(HANZI).press("Enter Home Enter Left Left Left End Up").prose
    )
    sitter = at_start(HANZI).press("Enter Home Enter Up Enter Home Enter Left Left End Up")
    assert "Showdown ‹ off ›" in sitter.prose
    assert "Showdown ‹ on ›" in sitter.press("Home Enter Left End Up").prose


def test_a_click_on_an_arrow_turns_the_value_that_way():
    sitter = at_start(HANZI).press("Enter")
    assert "Players ‹ 4 ›" in sitter.click("5 ›").click("5 ›").prose
    assert "Players ‹ 3 ›" in sitter.click("5 ‹").prose
    assert "Seat 1 ‹ Moth (random) ›" in sitter.click("6 ‹").prose


@pytest.mark.parametrize(("presentation", "keys"), [(HANZI, "Left Left Down"), (TIENZIQUE, "")])
def test_the_form_says_how_the_levels_differ(presentation, keys):
    prose = at_start(presentation).press(f"Enter Home Enter {keys} Right").prose
    assert all(f"{level}: {habit}" in prose for level, habit in presentation.levels.items())
    assert len(presentation.levels) == 3 and "Duck (easy)" in prose


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE])
@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_only_the_basics_are_explained_until_the_cursor_is_on_another(presentation, size):
    sitter = at_start(presentation, size=size)
    entries = sitter.screen._entries
    assert all(str(label) in sitter.text for label, *_ in entries)
    assert [str(label) for label, detail, *_ in entries if str(detail) in sitter.text] == [
        "New game", "How to play", "Resume", "Replays",
    ]  # fmt: skip
    assert "Change the display" in sitter.press("Up").text


def test_the_showdowns_odds_are_given_under_it_and_while_it_is_on_under_the_players():
    sitter = at_start(HANZI).press("Enter")
    assert "With 2 players" not in sitter.prose
    assert "With 2 players" in sitter.press("Home Enter Up").prose
    assert "With 2 players" not in sitter.press("Down").prose
    assert "With 3 players" in sitter.press("Up Right Down Right").prose


def test_two_people_of_one_name_are_refused():
    sitter = at_start(TIENZIQUE).press("Enter Home Enter").type("Ann").type("ann").press("Enter")
    assert "Two players are called 'ann'; give one another name." in sitter.prose
    assert not sitter.app.session


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.parametrize("more", [1, 4])
def test_more_than_ten_entries_all_have_a_key_and_a_place(more, locale):
    sitter = Sitter(HANZI, locale=locale)
    added = [RECORD._replace(label=DataText(f"Something {n}")) for n in range(more)]
    sitter.app.own_entries = [*sitter.app.own_entries, *added]
    entries = sitter.open(Start(sitter.app)).screen._entries
    for key, entry in zip("1234567890abcd", entries, strict=False):
        assert f"{key} {worded(entry.label)}" in sitter.prose
    assert worded(HANZI.credit) in sitter.text and len(entries) == 10 + more
    assert isinstance(sitter.press(key).screen.form, SettingsForm)
