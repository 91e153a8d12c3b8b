import pytest

from core.rules.moves import everything
from tests.playing import read
from tests.sitting import LOGS, Sitter, presentation_for, stored
from tui.screens.replay import Viewer
from tui.screens.table import Table


def watching(name, moves=None, **options):
    log, sitter = stored(name), Sitter(presentation_for(name), **options)
    return sitter.open(
        Viewer(sitter.app, Table, log.match.first(moves or len(log.match.steps)), log.seed)
    )


@pytest.mark.parametrize("name", LOGS)
def test_every_position_can_be_shown(name):
    sitter = watching(name, characters="ascii").press("j").type("0")
    end = len(stored(name).match.steps)
    for position in range(end + 1):
        assert f"Move {position} of {end}" in sitter.text and "??" not in sitter.text
        sitter.press("Right")
    assert " win" in sitter.text


def test_it_steps_by_move_turn_and_round():
    sitter = watching("tienzique.log")
    assert "turn 3, round 1" in sitter.press("Down Down").text
    assert "turn 2, round 1" in sitter.press("Right Left Up").text
    assert "round 3" in sitter.press("PgDn PgDn").text and "round 2" in sitter.press("PgUp").text
    assert "Move 1 of" in sitter.press("End Home").text


@pytest.mark.parametrize(
    ("place", "presentation"),
    [
        ("40", "Move 40 of"),
        ("Turn 7", "turn 7,"),
        ("r4", "round 4"),
        ("round 5", "There is no round 5; they run from 1 to 4."),
        ("soon", "'soon' is no place"),
    ],
)
def test_it_jumps(place, presentation):
    assert presentation in watching("tienzique.log").press("j").type(place).text


def test_it_plays_by_itself_at_a_chosen_speed_and_stops_at_the_end():
    sitter = watching("tienzique.log", 4).press("Space")
    assert sitter.app.timeout() == 1
    assert sitter.press("+ +", after=0).wait().app.timeout() == 0.25
    assert sitter.wait().wait().screen.position == 4 and sitter.app.timeout() is None


def test_an_unfinished_game_opens_with_its_secrets_hidden():
    hands = stored("tienzique.log").match.first(1).view(everything(2)).hands
    sitter = watching("tienzique.log", 3)
    for seen_as, seats in {
        "as the room": [],
        "as Ann": [1],
        "as Bo": [2],
        "all face up": [1, 2],
    }.items():
        assert seen_as in sitter.text
        assert [s for s in hands if any(c in sitter.text for c in hands[s] if c != "Q")] == seats
        sitter.press("v")
    assert "all face up" in watching("tienzique.log").text


def test_play_from_here_starts_a_new_log(app_data):
    sitter = watching("hanzi-two.log")
    assert "The game is over here" in sitter.press("End k").text
    sitter.press("j").type("20").press("k")
    (log,) = app_data.glob("hanzi/*.log")
    assert read(log.read_bytes()).match.steps[:20] == stored("hanzi-two.log").match.steps[:20]
