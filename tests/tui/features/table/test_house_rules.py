"""The table, its help and its ending, in a game with house rules."""

import re
import shutil

import pytest

from core.rules.moves import ROOM
from tests.playing import HOUSE_FIXTURES, hanzi, tienzique
from tests.sitting import HANZI, TIENZIQUE, at_start, at_table, new_match, played_out, stored
from tui.features.table.hotseat import Stage

SIZES = [(80, 24), (120, 36), (200, 55)]


def line_of(sitter, name):
    return next(line for line in sitter.text.splitlines() if re.search(rf"{name} +\d", line))


@pytest.mark.parametrize("size", SIZES)
def test_a_handicap_shows_beside_its_player_alone(size):
    sitter = at_table(hanzi(rules="flips.2=3 winning_score.2=6"), size=size)
    assert re.search(r"(\+1|an extra) flip, wins at 6", line_of(sitter, "Bo"))
    assert "flip" not in line_of(sitter, "Ann") and "first to 10 pts" in sitter.text
    sitter = at_table(tienzique(rules="head_start.2=9"), size=size)
    assert "9 points  head start 9" in line_of(sitter, "Bo") and "head" not in line_of(
        sitter, "Ann"
    )


def test_the_title_gives_no_winning_score_that_nobody_plays_to():
    assert "first to 8 pts" in at_table(hanzi(rules="winning_score.1=4 winning_score.2=8")).text


def test_a_saved_game_is_listed_with_its_rules_in_words(app_data):
    (app_data / "hanzi").mkdir(parents=True)
    shutil.copy(HOUSE_FIXTURES / "hanzi-handicaps.log", app_data / "hanzi")
    assert "Points to win: 8. Bo's handicap: an extra flip." in at_start(HANZI).press("4").prose


def test_a_long_name_and_its_head_start_leave_the_score_cards_whole():
    match = new_match(TIENZIQUE, f"{'A' * 20} {'B' * 20}", rules="head_start=10 head_start.2=50")
    sitter = at_table(match)
    assert re.search(r"50 points  head start 50  score( +·){5}", sitter.text)
    sitter.press("Space : discard Space").type(sitter.match.state.hands[1][0])
    assert re.search(r"▶ B+…  50 points  \(\+50\) .*(score|cards)( +[·┄]+){5}", sitter.text)


def test_the_table_announces_house_rules_and_the_help_lists_them():
    assert "House rules" not in at_table(hanzi()).press("?").text
    assert "House rules apply. Flips: 3." in at_table(hanzi(rules="flips=3")).text
    sitter = at_table(hanzi(rules="flips=3 winning_score=6 abilities=off winning_score.2=4"))
    assert "Young players. For its rules, press ? and then →." in sitter.text
    listed = "- Flips: 3. - Points to win: 6. - Ability cards: off. - Bo's handicap: wins at 4"
    assert listed in sitter.press("? Right").prose


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (hanzi(rules="winning_score=6"), "Quick. A shorter game. First to 6 points."),
        (hanzi(2, "ancient-fronts"), "As printed. Face-down tablets show their ancient forms."),
        (tienzique(rules="rounds=2"), "Quick. Two rounds, so each player starts one."),
        (tienzique(rules="rounds=2 flush=9"), "House rules apply. Rounds: 2. Flush: 9."),
    ],
)
def test_a_ready_made_game_is_announced_by_its_name(table, said, typist):
    assert said in at_table(table.copy()).prose and said in typist.play(table.copy())[1]


def test_prompts_and_rules_pages_have_the_games_own_numbers():
    sitter = at_table(
        hanzi(rules="flips=3 flips.1=4 winning_score=6").put(markers={1: 1}), size=(120, 50)
    )
    assert "first to 6 pts" in sitter.text and "flip 5 tablets" in sitter.press("Left Left").text
    assert "Flip 1 of 4" in sitter.press("1").text
    rules = sitter.press("? Right Right").prose
    assert (
        "have 6 points wins" in rules and "flip 3 tablets" in rules and "up to 4 tablets" in rules
    )
    sitter = at_table(tienzique(rules="rounds=1 flush=33 head_start=2"))
    assert "round 1 of 1" in sitter.text and "Flush 33" in sitter.press("p").prose
    assert "after 1 round wins. Totals start at 2." in sitter.press("Right Right Right").prose


@pytest.mark.parametrize("size", SIZES)
def test_a_game_without_abilities_never_speaks_of_one(size):
    game = played_out(HANZI, "Ann Bo", rules="abilities=off winning_score=4")
    sitter = at_table(game.first(0), seed=1, size=size)

    def check():
        assert not re.search("◆|abilit|Peek|steal|a card|cancel", sitter.text), sitter.text

    sitter.press("Left Right").follow(game.steps, check)
    assert "a card" not in sitter.press("r").text
    assert "without ability cards" in sitter.press("Esc s").text
    assert "without ability cards" in at_table(game.first(4)).press("h").text
    assert "Hint: Create" in at_table(game.first(4)).press("i").text
    assert "0 cards" not in at_table(game.first(4)).press("l").text


def test_the_last_pair_is_told_and_the_ending_shares_the_win():
    sitter = at_table(stored("hanzi-last-pair.log").match)
    assert "No pair is left to win" in sitter.prose and "share the win!" in sitter.go_on().text


def test_the_ending_and_the_rematch_keep_a_handicap_with_its_player():
    sitter = at_table(stored("hanzi-handicaps.log").match).go_on()
    assert re.search(r"Cy wins with 4 points!.*1 Cy.* 4 points.* wins at 4 .*2 ", sitter.prose)
    sitter.press("1")
    assert "wins at 4" in line_of(sitter, "Cy") and "+1 flip" in line_of(sitter, "Bo")
    assert "rule: flips.1=3" in sitter.app.session.path.read_text(encoding="utf-8")


@pytest.mark.parametrize("characters", ["full", "ascii"])
def test_the_longest_game_of_five_handicapped_players_fits_the_smallest_window(characters):
    names = [letter * 14 for letter in "ABCDE"]
    rules = " ".join(f"flips.{seat}=4 winning_score.{seat}=30" for seat in range(1, 6))
    whole = played_out(HANZI, " ".join(names), rules=rules)
    for made in range(4, len(whole.steps) + 1, 7):
        sitter = at_table(whole.first(made), characters=characters)
        assert all(name in sitter.text for name in [*names, "Supply"]), sitter.text
        assert sitter.text.count("+2 flips") == 5, sitter.text
    sitter = at_table(whole, characters=characters).go_on()
    assert sitter.stage is Stage.OVER and "Rematch" in sitter.text
    assert sitter.text.count("+2 flips, wins at 30") == 5


def test_twelve_rounds_fit_the_ending_of_the_smallest_window():
    whole = played_out(TIENZIQUE, "Ann Bo", rules="rounds=12 head_start.1=50")
    text = at_table(whole).go_on().text
    assert all(f"Round {won.round}:" in text for won in whole.view(ROOM).results)
    assert "head start 50" in text and "Rematch" in text
