import pytest

from core.rules.moves import ROOM, everything
from core.storage.session import Session
from tests.playing import read, tienzique
from tests.sitting import LOGS, Sitter, presentation_for, stored
from tui.features.replay.moment import Moment
from tui.features.replay.screen import Viewer
from tui.features.table.screen import Table
from tui.presentation.voice import Look, voice_for
from tui.terminal.keys import Click


def watching(name, moves=None, **options):
    log, sitter = stored(name), Sitter(presentation_for(name), **options)
    return sitter.open(
        Viewer(sitter.app, Table, log.match.first(moves or len(log.match.steps)), log.seed)
    )


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.slow
def test_every_position_can_be_shown(name):
    sitter = watching(name, characters="ascii").press("j").type("0")
    end = len(stored(name).match.steps)
    for position in range(end + 1):
        assert f"Move {position} of {end}" in sitter.text and "??" not in sitter.text
        sitter.press("Right")
    assert " wins" in sitter.text or "is the Hanzi Successor" in sitter.text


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
        ("end", "Move 217 of 217"),
        ("Start", "Move 1 of"),
        ("soon", "'round 2' or 'end', not 'soon'."),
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
    sitter = watching("tienzique.log", 3, size=(200, 55))
    for seen_as, seats in {
        "as the room": [],
        "as Ann": [1],
        "as Bo": [2],
        "all face up": [1, 2],
    }.items():
        assert seen_as in sitter.text
        assert [s for s in hands if any(c in sitter.cards for c in hands[s] if c != "Q")] == seats
        sitter.press("v")
    assert "all face up" in watching("tienzique.log").text


def test_play_from_here_starts_a_new_log(app_data):
    sitter = watching("hanzi-two.log")
    assert "The game is over here" in sitter.press("End k").text
    sitter.press("j").type("20").press("k")
    (log,) = app_data.glob("hanzi/*.log")
    assert read(log.read_bytes()).match.steps[:20] == stored("hanzi-two.log").match.steps[:20]


def test_leaving_a_game_played_from_here_returns_to_the_replay_and_frees_its_log(app_data):
    sitter = watching("hanzi-two.log").press("j").type("20").press("k")
    assert "q replay" in sitter.text
    steps = sitter.choose(next(sitter.screen._chooser.menu.moves())).match.steps
    assert len(steps) > 20 and "Move 20 of" in sitter.press("q").text
    (log,) = app_data.glob("hanzi/*.log")
    assert Session.resume(sitter.app.presentation.game, str(log), print).match.steps == steps


def test_the_step_buttons_take_clicks_however_quick():
    sitter = watching("tienzique.log")
    spot = sitter.app.canvas.spots["Right"]
    for _ in range(3):
        sitter.send(Click(spot.x, spot.y), after=0.1)
    assert sitter.screen.position == 4 and sitter.click("Left").screen.position == 3
    assert "turn 3," in sitter.click("Down").text and "turn 2," in sitter.click("Up").text
    assert "Move 217 of" in sitter.click("End").text and "Move 1 of" in sitter.click("Home").text


@pytest.mark.parametrize("moves", [5, 217])
def test_every_column_of_the_timeline_takes_a_click_and_the_knob_goes_there(moves):
    sitter = watching("tienzique.log", moves)
    y, row = next((y, row) for y, row in enumerate(sitter.text.split("\n")) if "Move 1 of" in row)
    places = []
    for x in range(1, row.index("Move") - 2):
        places.append(sitter.send(Click(x, y)).screen.position)
        assert moves == 5 or sitter.text.split("\n")[y].index("●") == x
    assert places == sorted(places) and (places[0], places[-1]) == (0, moves)


def test_a_sparrow_is_not_new_because_the_other_player_has_drawn_one():
    match = tienzique("Q r2 r9 g7 bE", then="w1 Q").do("1 draw").do("1 discard w1").do("2 draw")
    sitter = Sitter(presentation_for("tienzique"))
    sitter.open(Viewer(sitter.app, Table, match, 0, viewpoint=everything(2))).press("End")
    assert "new" not in sitter.text and "new" in sitter.press("Left Left").text


@pytest.mark.parametrize("name", ["hanzi-five.log", "tienzique-one-sparrow.log"])
def test_only_an_allow_is_told_as_no_cancel_and_a_draw_that_waits_for_a_shuffle_is_not(name):
    match = stored(name).match
    voice, silent = voice_for(match.setup, Look()), set()
    for made, step in enumerate(match.steps, 1):
        moment = Moment(match, presentation_for(name), voice, made)
        if step.seat and not moment.told(ROOM):
            silent.add(step.move.verb)
            assert ("does not cancel" in moment.in_passing()) == (step.move.verb == "allow")
    assert silent
