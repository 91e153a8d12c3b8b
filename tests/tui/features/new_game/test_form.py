"""Ready-made games, handicaps and single rules in the new game form."""

import json
import re
from dataclasses import replace

import pytest

from core.rules.house_rules import HouseRule
from core.storage.people import Seating
from tests.playing import game_with
from tests.sitting import HANZI, TIENZIQUE, Sitter, at_start
from tui.features.new_game.next_game import NextGame
from tui.presentation.offers import Wishes


def form(presentation, keys="", **options):
    """With the cursor on the first ready-made game, under any earlier tables."""
    sitter = at_start(presentation, **options).press("Enter Home")
    return sitter.press("Down " * sitter.text.count("Play again") + keys)


def started(sitter):
    setup = sitter.press("End Enter").match.setup
    return " ".join(map(str, [*setup.variants, *setup.house_rules]))


YOUNG = "Down Down Down Enter"
SHOWDOWN, SINGLE_RULES = "Home Down Down Down Down Enter", "End Up Enter"


@pytest.mark.parametrize(
    ("presentation", "title", "options"),
    [
        (HANZI, "Standard", ""),
        (HANZI, "As printed", "ancient-fronts"),
        (HANZI, "Quick", "winning_score=6"),
        (HANZI, "Young players", "winning_score=6 flips=3 abilities=off"),
        (TIENZIQUE, "Standard", ""),
        (TIENZIQUE, "As printed", "one-sparrow"),
        (TIENZIQUE, "Quick", "rounds=2"),
    ],
)
def test_each_ready_made_game_is_explained_played_and_remembered(presentation, title, options):
    place = [str(offer.title) for offer in presentation.ready_made].index(title)
    sitter = form(presentation, "Down " * place + "Enter")
    line = sitter.text.splitlines()[2 + place]
    assert f"● {title}" in line and line.endswith(".") and sitter.text.count("●") == 1
    assert re.search(rf"\[ Start \] +{title}", sitter.text) and started(sitter) == options
    again = form(presentation)
    assert f"● {title}" in again.text and started(again) == options


def test_a_handicap_is_in_plain_words_and_is_remembered_for_its_seat():
    sitter = form(HANZI, "Enter Enter Enter Down Right Right")
    assert "Duck (easy) › ▶ Handicap ‹ an extra flip ›" in sitter.prose
    assert started(sitter) == "flips.2=3" == started(form(HANZI))
    assert started(form(HANZI, "Enter Enter Enter Down Left Left")) == "" == started(form(HANZI))


def test_a_handicap_keeps_its_meaning_in_another_game_even_when_it_was_remembered():
    started(form(HANZI, "Enter Enter Down Right Right"))
    assert started(form(HANZI, f"Home {YOUNG}")).endswith("flips=3 abilities=off flips.1=4")
    started(form(TIENZIQUE, "Enter Down Right Right Right"))
    assert "a head start of 8 points" in form(TIENZIQUE, "Down Down Enter").text


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_the_handicaps_on_offer_all_differ_and_all_start_in_every_ready_made_game(presentation):
    for offer in presentation.ready_made:
        (app := Sitter(presentation).app).wishes = Wishes(presentation.game.variants[1:])
        next_game = NextGame(app, Seating(), app.wishes)
        next_game.choose(offer)
        words = list(map(next_game.in_words, next_game.handicaps_for(1)))
        assert words[0] == "none" and len(set(words)) == len(words) > 3
        for handicap, said in list(zip(next_game.handicaps_for(1), words, strict=True))[1:]:
            next_game.give(1, handicap)
            assert presentation.narrator.handicap(next_game.setup(["Ann", "Bo"]).rules, 1) == said


def test_the_showdown_sets_a_winning_score_aside_until_it_is_turned_off():
    sitter = form(HANZI, f"{YOUNG} Enter Down Right Right Right {SHOWDOWN}")
    assert "No score ends a Showdown" in sitter.text and "wins at" not in sitter.text
    assert started(sitter) == "showdown flips=3 abilities=off"
    options = "winning_score=6 flips=3 abilities=off winning_score.1=4"
    assert started(form(HANZI, SHOWDOWN)) == options


def test_the_handicap_to_try_first_comes_first_and_is_in_proportion_in_a_shorter_game():
    sitter = form(HANZI, "Enter Enter Down Right")
    assert "‹ an extra flip, wins at 6 points ›" in sitter.text and "Try this first" in sitter.text
    assert "‹ an extra flip, wins at 4 points ›" in sitter.press(f"Home {YOUNG}").text


def test_the_handicap_of_a_seat_that_is_taken_away_is_not_played():
    assert started(form(HANZI, "Enter Right Enter Enter Enter Down Right Home Enter Left")) == ""


def test_single_rules_are_one_step_further_in():
    sitter = form(TIENZIQUE, f"{SINGLE_RULES} Right Down Down Left Down Down Down Right Right")
    assert (
        "Rounds ‹ 3 › standard: 4" in sitter.prose and "Duck (easy) ‹ 2 › handicap" in sitter.prose
    )
    sitter.press("Enter End Up Left End Enter")
    assert "One colour runs, Rounds: 3, Winning Draw: 0" in sitter.text and "●" not in sitter.text
    assert started(sitter) == "one-colour-runs rounds=3 winning-draw=0 head_start.2=2"
    assert started(form(TIENZIQUE, "Enter")) == "head_start.2=2"


@pytest.mark.parametrize(
    ("presentation", "keys", "button"),
    [
        (HANZI, "Enter Right Right Right", "Start"),
        (HANZI, f"Enter Right Right Right {SINGLE_RULES}", "Done"),
        (TIENZIQUE, SINGLE_RULES, "Done"),
    ],
)
def test_a_long_form_scrolls_with_its_cursor_and_its_last_button_in_sight(
    presentation, keys, button
):
    sitter, texts = form(presentation, f"{keys} Home"), []
    rows = sitter.screen.form.rows()
    for key in ["Down"] * len(rows) + ["Up"] * len(rows):
        texts.append(sitter.press(key).text)
        (pointed,) = [line for line in texts[-1].splitlines() if "▶" in line]
        assert rows[sitter.screen.cursor].label in pointed and f"[ {button} ]" in texts[-1]
    assert "↓ more" in texts[0] and "↑ more" not in texts[0] and "↑ more" in texts[len(rows) - 3]
    assert "more" not in form(presentation, keys, size=(120, 40)).text.replace("more slowly", "")


def test_a_click_on_more_scrolls_and_changes_nothing():
    sitter = form(HANZI, "Enter Right Right Right")
    assert "Showdown" in sitter.text and "Change rules" not in sitter.text
    more = next(
        spot for spot in sitter.app.canvas.spots if spot.endswith(" ↓") and "key" not in spot
    )
    assert "↑ more" in sitter.click(more).prose and "▶ Handicap ‹ none ›" in sitter.prose


def test_the_command_lines_rules_replace_the_last_games_and_bring_their_seats():
    started(form(HANZI, "Down Enter Left"))
    sitter = at_start(HANZI)
    sitter.app.wishes = Wishes((), (HouseRule("winning_score", 7, 3),))
    sitter.enter("New game")
    assert started(sitter) == "winning_score.3=7" and len(sitter.match.setup.players) == 3


def test_a_bad_rule_in_the_settings_is_named_and_the_others_are_kept(app_data):
    app_data.mkdir(parents=True)
    (app_data / "settings.json").write_text(json.dumps({"hanzi rules": ["flips=9", "flips.1=3"]}))
    sitter = at_start(HANZI, "New game")
    assert "left out. flips takes 2 to 4, not '9'." in sitter.prose
    assert started(sitter) == "flips.1=3"


def test_edited_card_data_is_the_standard_even_where_no_house_rule_could_give_it(tmp_path):
    edited = replace(HANZI, game=game_with("hanzi", tmp_path, {"winning_score": 40}))
    sitter = form(edited, f"{SINGLE_RULES} Down Left")
    assert "‹ 30 › standard: 40" in sitter.prose
    assert "First to 40 points" in sitter.press("Right Esc").text and started(sitter) == ""


def test_a_remembered_handicap_stays_with_its_player_and_not_with_the_seat():
    assert started(form(HANZI, "Enter Enter Enter Mei Down Right Right")) == "flips.2=3"
    assert started(form(HANZI, "Enter Enter Enter Right Left")) == "flips.2=3"
    assert started(form(HANZI, "Enter Enter mei Enter Right")) == "flips.1=3"
    assert started(form(HANZI, "Enter Enter Ann")) == ""


def test_a_handicap_that_has_just_been_chosen_outlasts_the_typing_of_a_name():
    assert started(form(HANZI, "Enter Enter Down Right Right Up Mei")) == "flips.1=3"


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("7", "rounds=7"),
        ("７", "rounds=7"),
        ("12", "rounds=12"),
        ("1 Enter", "rounds=1"),
        ("1 Up", "rounds=1"),
        ("1 Backspace 2", "rounds=2"),
        ("125 Backspace", "rounds=12"),
        ("1 Esc", ""),
    ],
)
def test_a_number_can_be_typed(typed, rules):
    sitter = form(TIENZIQUE, f"{SINGLE_RULES} Down Down")
    assert "0-9 type a number" in sitter.text
    assert started(sitter.press(typed).press("End Enter")) == rules


@pytest.mark.parametrize("typed", ["0", "13", "20", "99", "100"])
def test_a_number_out_of_range_is_refused_whole(typed):
    sitter = form(TIENZIQUE, f"{SINGLE_RULES} Down Down {typed} Enter")
    assert "from 1 to 12." in sitter.text and "▶ Rounds ‹ 4 ›" in sitter.prose
    assert started(sitter.press("End Enter")) == ""


def test_a_number_is_shown_with_a_caret_until_a_key_or_a_click_takes_it():
    sitter = form(HANZI, f"{SINGLE_RULES} Down 3 0")
    assert "▶ Points to win ‹ 30_ ›" in sitter.prose
    sitter.app.screens[-1].click("0")
    assert started(sitter.press("End Enter")) == "winning_score=30"


def test_the_number_of_players_can_be_typed():
    assert len(form(HANZI, "Enter 4 End Enter").match.setup.players) == 4


def test_from_start_the_rows_that_have_no_room_are_said_to_be_above():
    sitter = form(HANZI, "Enter Right Right Right")
    assert "↓ more" in sitter.text and "↓ more" not in sitter.press("End").text
    assert "↑ more" in sitter.text and "▶ [ Change rules ]" in sitter.press("Up").prose
