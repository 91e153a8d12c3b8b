"""Every play is seen, the panel keeps still, and a turn takes few keys."""

import re

import pytest

from core.rules.moves import ROOM
from hanzi.rules.effects import CardPlayed
from hanzi.screens.card_play import is_outcome
from tests.playing import hanzi, holding, only_cells
from tests.sitting import HOUSE_LOGS, LOGS, at_table, stored
from tests.tui.features.test_pictures import assert_sound
from tui.features.table.hotseat import Stage

SIZES = [(80, 24), (120, 36), (200, 55)]
HANZI_LOGS = [name for name in LOGS + HOUSE_LOGS if name.startswith("hanzi")]


def over_the_grid(sitter):
    """The words where the grid lies in the smallest window."""
    rows = sitter.app.canvas._chars[1:17]
    return " ".join(" ".join("".join(row[:38]) for row in rows).split())


@pytest.mark.parametrize(
    ("play", "target", "outcome"),
    [
        ("手 2", "steal a card ← Bo", "Ann steals a card from Bo."),
        ("鼻 2", "steal a marker ← Bo", "Ann takes a marker from Bo."),
        ("告 母 有", "母 mother ←→ Bo's 有 have", "Ann swaps 母 mother for Bo's 有 have."),
        ("果", "create twice", "Ann may create twice this turn."),
        ("女", "← 男 man", "Ann fetches 男 man from the deck."),
    ],
)
def test_a_played_card_is_shown_with_its_player_its_target_and_then_its_outcome(
    play, target, outcome
):
    table = holding(hanzi(), play[0], "白").put(markers={2: 1})
    sitter = at_table(table.do(f"1 play {play}"))
    assert "Ann plays" in over_the_grid(sitter) and target in over_the_grid(sitter)
    assert outcome in over_the_grid(sitter.press("Space")) and sitter.stage is Stage.PAUSE
    assert "白" not in over_the_grid(sitter) and f"· Ann plays {play[0]}" in sitter.prose
    assert "plays" not in over_the_grid(sitter.press("Space"))


def test_a_cancel_and_its_cancel_lie_beside_the_card_and_cross_out_what_fails():
    sitter = at_table(holding(hanzi(), "果古", "白").do("1 play 果")).press("2 Space")
    assert re.findall("╭(.)─ (.)", sitter.text) == [("×", "果"), ("─", "白")]
    assert "Ann plays Bo cancels Ann cancels" in over_the_grid(sitter.press("1 Space"))
    assert re.findall("╭(.)─ (.)", sitter.text) == [("─", "果"), ("×", "白"), ("─", "古")]
    assert "Ann plays 果 fruit. Bo cancels with 白 white. Ann cancels with 古" in sitter.prose


def test_a_computers_card_waits_to_be_seen():
    table = holding(hanzi(), "果")
    table.setup = table.game.new_setup(["bot:hard", "Bo"])
    sitter = at_table(table.do("1 play 果"))
    assert sitter.stage is Stage.PAUSE and sitter.app.timeout() is None
    assert "Crane (hard) plays" in over_the_grid(sitter)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", HANZI_LOGS)
def test_every_card_of_a_game_has_its_moment_and_fits(name, size):
    whole = stored(name).match
    ends = [n for n, step in enumerate(whole.steps, 1) if any(map(is_outcome, step.effects))]
    assert len(ends) == sum(isinstance(effect, CardPlayed) for effect in whole.seen(ROOM))
    for made in ends:
        sitter = at_table(whole.first(made), size=size)
        assert sitter.stage is Stage.PAUSE and "…" not in sitter.text and "╭" in sitter.text
        assert_sound(sitter)


def test_more_flips_and_a_double_creation_stay_in_the_top_row_while_they_hold(typist):
    def badges(keys):
        return re.findall(r"\d flips|creation . of 2", sitter.press(keys).text.split("\n")[0])

    sitter = at_table(holding(hanzi(), "果").put(markers={1: 1}))
    assert badges("") == [] and badges("h 1 Space") == ["creation 1 of 2"]
    assert badges("o") == badges("1 c1") == badges("d1") == ["3 flips", "creation 1 of 2"]
    assert badges("e1 Space") == ["creation 2 of 2"] and badges("1 c1 d1 Space") == []
    table = holding(hanzi(), "果").put(markers={1: 1})
    assert "This turn: 3 flips, creation 1 of 2." in typist.play(table.do("1 play 果; 1 boost"))[1]


def test_a_player_one_match_from_winning_is_marked_and_that_match_is_a_finale(typist):
    def close():
        return hanzi(3, rules="winning_score.1=4").put(scores={1: 2, 2: 8, 3: 6})

    sitter = at_table(close())
    assert sitter.painted("red") == ["2 pts!", "8 pts!"]
    assert "One more match wins the game." in sitter.prose
    assert "Ann is one match from winning. Bo is one" in typist.play(close())[1]
    assert "★ Ann wins! ★" in sitter.press("1 a1 b1").prose and "The winning match!" in sitter.text
    assert "Ann wins with 4 points!" in sitter.press("Space").text
    assert not at_table(hanzi(2, "showdown").put(scores={1: 8})).painted("red")


@pytest.mark.parametrize(
    ("last", "verdict"), [("c1", "No match|misses"), ("b1", "A match|creates")]
)
def test_a_tablet_turns_before_the_verdict_is_given(last, verdict):
    sitter, faces = at_table(hanzi(), motion="on").press(f"1 a1 {last}"), []
    while not re.search(verdict, sitter.text):
        assert re.search(r"▶ Ann +0 pts$", sitter.text, re.M)
        faces.append(len(re.findall("[母告][2◆]", over_the_grid(sitter))))
        sitter.wait()
    assert list(dict.fromkeys(faces)) == [1, 2]


def test_a_key_that_cuts_the_turning_short_leaves_the_tablets_up():
    sitter = at_table(hanzi(), motion="on").press("1 a1 c1").press("Space", after=0.1)
    assert sitter.stage is Stage.PAUSE and "No match" in sitter.text


@pytest.mark.parametrize("size", [*SIZES, (100, 30), (160, 48)])
@pytest.mark.parametrize("name", HANZI_LOGS)
def test_the_side_panel_keeps_still_for_a_whole_game(name, size):
    whole, places = stored(name).match, set()
    names = "|".join([*(player.name for player in whole.setup.players), "Supply"])
    for made in range(6, len(whole.steps) - 1, 11):
        rows = at_table(whole.first(made), size=size, hands="open").text.split("\n")
        places.add(
            tuple(y for y, row in enumerate(rows) if re.search(rf"[ ▶] ({names})( +\d| ·|$)", row))
        )
    assert len(places) == 1 and len(*places) == len(whole.setup.players) + 1


@pytest.mark.parametrize(
    ("arrow", "cell"), [("Left", "b3"), ("Right", "d3"), ("Up", "c2"), ("Down", "c4")]
)
def test_an_arrow_steps_the_master_its_way(arrow, cell):
    def missed(*variants):
        return at_table(hanzi(1, "showdown", *variants, master="c3")).press("1 a5 f5")

    assert missed().press(f"Space {arrow}").lines[-1] == f"1 step {cell}"
    assert missed().press(arrow).lines[-1] == f"1 step {cell}"
    fronts = missed("ancient-fronts").press(f"Space Left {arrow}")
    assert f"{cell}, Age 1" in fronts.text and fronts.press("Enter").lines[-1] == f"1 step {cell}"


def test_an_arrow_with_no_tablet_that_way_steps_nowhere():
    table = only_cells(hanzi(1, "showdown", master="e5"), "d5 e5 e4 e3")
    sitter = at_table(table).press("1 e3 e4 Space Right Enter Down")
    assert "No tablet lies that way." in sitter.text and sitter.lines[-1] == "1 flip e4"


def test_esc_takes_a_mission_back_until_a_tablet_is_flipped():
    sitter = at_table(hanzi().put(markers={1: 1})).press("o 1")
    assert "Esc changes the mission" in sitter.text
    assert sitter.press("Esc Esc Esc").lines[4:] == ["1 boost"]
    assert sitter.press("2 a1 Esc").lines[4:] == ["1 boost", "1 create 告", "1 flip a1"]


def test_esc_takes_back_no_boost_before_a_mission_that_was_forced():
    sitter = at_table(hanzi().put(markers={1: 1}, missions={1: ("母",)})).press("o Esc")
    assert sitter.lines[4:] == ["1 boost", "1 create 母"]


def test_the_next_players_first_key_goes_on_once_the_tablets_have_been_up_long_enough():
    sitter = at_table(hanzi()).press("1 c1 d1")
    assert "Bo: Choose a mission to look for. 1 有 have 2 鼻 nose" in sitter.prose
    assert sitter.press("2", after=0.9).stage is Stage.PAUSE and "too soon" in sitter.text
    assert sitter.press("7 x Left e2 Esc").stage is Stage.PAUSE
    assert sitter.press("2").lines[-1] == "2 create 鼻" and "告2" not in sitter.text


def test_that_key_goes_on_through_a_forced_move_which_is_not_made_before():
    sitter = at_table(hanzi().put(spare_markers=0, markers={2: 1})).press("1 c1 d1")
    assert sitter.lines[-1] == "1 flip d1"
    assert sitter.click("mission 鼻").lines[-2:] == ["1 claim 2", "2 create 鼻"]


def test_a_victim_is_asked_for_only_if_there_are_several():
    assert at_table(holding(hanzi(3), "手", "", "白")).press("h 1").lines[-1] == "1 play 手 3"
    assert "Steal from whom?" in at_table(holding(hanzi(3), "手", "骨", "白")).press("h 1").text
    assert "Nobody else holds a card." in at_table(holding(hanzi(3), "手")).press("h 1").text


def test_an_empty_hand_has_no_button_and_needs_no_peek_for_a_hint():
    sitter = at_table(hanzi())
    assert "Peek" not in sitter.text and "It wins" not in sitter.text
    assert "Hint: Create " in sitter.press("i").prose


def test_a_lone_player_is_shown_only_the_cards_that_they_can_use(typist):
    def alone():
        return holding(hanzi(1, "showdown"), "白舌果")

    sitter = at_table(alone(), size=(120, 36))
    for said in sitter.text, sitter.press("h").text, typist.play(alone(), "board")[1]:
        assert "create twice" in said or "Make a second" in said
        assert "cancel a card" not in said and "Stop a card" not in said and "3 cards" not in said
    assert sitter.press("1").lines[-1] == "1 play 果"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("size", [(80, 24), (90, 27), (120, 36)])
def test_no_drawing_stands_on_another(players, size):
    sitter = at_table(hanzi(players), size=size).press("1 a1 c1")
    drawn = list(sitter.in_pixels.pictures)[30:]  # those after the grid
    large = [rect for rect in drawn if rect.width > 4 and rect.width <= 2 * rect.height + 1]
    assert large and not any(one.bottom == other.y for one in large for other in large)
