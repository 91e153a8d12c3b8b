"""What must hold at the table of any game."""

import re
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rules.moves import eyes_of
from core.rules.setup import Player
from tests.playing import REPEATABLE, read
from tests.sitting import (
    HANZI,
    HOUSE_LOGS,
    LOGS,
    NAMED_KEYS,
    TIENZIQUE,
    at_start,
    at_table,
    new_match,
    played_out,
    presentation_for,
    stored,
)
from tui.features.table.hotseat import Stage
from tui.presentation.voice import Look, voice_for
from tui.terminal import keys

LINE_UPS = [
    (HANZI, "Ann Bo", ()),
    pytest.param(HANZI, "Ann Bo Cy Di Ed", (), marks=pytest.mark.slow),
    (HANZI, "Ann Bo Cy", ("showdown", "ancient-fronts")),
    (HANZI, "Ann", ("showdown",)),
    (TIENZIQUE, "Ann Bo", ()),
]


@pytest.mark.parametrize(
    ("presentation", "players", "variants"), LINE_UPS, ids=range(len(LINE_UPS))
)
def test_a_whole_game_is_played_with_arrows_enter_and_space(presentation, players, variants):
    game = played_out(presentation, players, *variants)
    sitter, pressed = at_table(new_match(presentation, players, *variants), seed=1), set()
    sitter.relay = pressed.add
    sitter.follow(game.steps)
    assert pressed and pressed <= {*keys.ARROWS, keys.ENTER, keys.SPACE}
    assert "Rematch" in sitter.go_on().text


def _moves_within_reach(sitter):
    chooser, routes = sitter.screen._chooser, dict(sitter.routes())
    for choice in chooser.menu.choices:
        assert choice.quiet or len(routes[choice.id]) <= 10
    return set(chooser.menu.moves())


@pytest.mark.parametrize("name", LOGS + HOUSE_LOGS)
def test_the_menus_offer_exactly_the_legal_moves_and_the_arrows_reach_them_all(name):
    whole, checked = stored(name).match, 0
    positions = range(5, len(whole.steps), 3)
    for made in positions:
        sitter = at_table(whole.first(made), hands="open")
        while sitter.stage is Stage.PAUSE:
            sitter.go_on()
        if sitter.stage is not Stage.CHOICE:
            continue
        offered = _moves_within_reach(sitter)
        if not presentation_for(name).etiquette.curtain:
            offered |= _moves_within_reach(sitter.press("h"))
        assert offered == set(sitter.match.legal()) != set(), made
        checked += 1
    assert checked > len(positions) / 2


@pytest.mark.parametrize("name", LOGS)
def test_ascii_is_pure_ascii_and_loses_no_word(name):
    whole = stored(name).match
    whole.setup = replace(
        whole.setup, players=tuple(Player("王小明" * 9) for _ in whole.setup.seats)
    )
    for made in range(0, len(whole.steps) + 1, 7):
        sitter = at_table(whole.first(made), characters="ascii", lang="ja")
        for key in (
            "Nothing",
            "Space",
            "h",
            "l",
            "Esc",
            "r",
            "Esc",
            "s",
            "Left",
            "Left",
            "Left",
            "Left",
        ):
            text = sitter.send(key).text
            assert text.isascii() and "??" not in text, text


_EVENTS = st.one_of(
    st.sampled_from(sorted(NAMED_KEYS)),
    st.sampled_from([keys.ENTER, keys.SPACE, "1", "2", None]),
    st.sampled_from("abcdef1234567890ghijklmnoprstuvwxyz*?:+-母ｈ　"),
    st.builds(keys.Click, st.integers(0, 85), st.integers(0, 26)),
    st.sampled_from(
        [[1, 1], [79, 24], [80, 24], [80, 24], [97, 31], [140, 45], [200, 26], [80, 70]]
    ),
)


@pytest.fixture(autouse=True)
def away_from_the_project(tmp_path, monkeypatch):
    """Keys pressed at random may save a game under any name."""
    monkeypatch.chdir(tmp_path)


def _batter(sitter, events):
    for event in events:
        if not sitter.app.screens:
            return
        if isinstance(event, list):
            sitter.size, event = event, keys.NOTHING
        if event is not None:
            sitter.send(event, after=0.1)
        elif sitter.app.timeout() is not None:
            sitter.wait()


@settings(REPEATABLE, max_examples=80)
@given(
    st.sampled_from(LOGS),
    st.integers(0, 600),
    st.booleans(),
    st.lists(_EVENTS, min_size=30, max_size=70),
)
def test_whatever_is_pressed_the_log_replays_to_the_game_on_screen(name, made, with_bot, events):
    whole = stored(name).match
    if with_bot:
        players = (*whole.setup.players[:-1], Player("bot:easy", "easy"))
        whole.setup = replace(whole.setup, players=players)
    with tempfile.TemporaryDirectory() as folder:
        sitter = at_table(
            whole.first(made % (len(whole.steps) + 1)), log=Path(folder, "a.log"), motion="on"
        )
        _batter(sitter, events)
        session = sitter.app.session
        session.close()
        assert read(session.path.read_bytes(), whole.game).match.state == session.match.state


@settings(REPEATABLE, max_examples=60)
@given(
    st.sampled_from([HANZI, TIENZIQUE]),
    st.sampled_from("1234567890"),
    st.lists(_EVENTS, min_size=20, max_size=60),
)
def test_whatever_is_pressed_from_the_start_screen_something_is_on_it(presentation, entry, events):
    sitter = at_start(presentation).press(entry)
    _batter(sitter, events)
    sitter.size = (80, 24)
    assert not sitter.app.screens or len(sitter.send(keys.NOTHING).text.split()) > 5


def test_a_small_window_asks_for_room_and_takes_no_move():
    sitter = at_table(new_match(HANZI, "bot:easy Ann"))
    before = sitter.picture
    sitter.size = (40, 10)
    assert "at least 80×24" in sitter.send(keys.NOTHING).press("1 Enter").prose
    assert sitter.app.timeout() is None
    sitter.size = (80, 24)
    assert sitter.send(keys.NOTHING).picture == before


def test_the_table_sleeps_while_it_waits_for_a_person_and_any_key_skips_motion():
    sitter = at_table(new_match(HANZI, "Ann Bo"), motion="on")
    assert sitter.app.timeout() is None
    turning = sitter.press("1 a1").picture
    assert sitter.app.timeout() is not None
    assert sitter.send("z", after=0).app.timeout() is None and sitter.picture != turning


def test_a_computer_moves_at_the_chosen_pace():
    for pace, seconds in {"slow": 1.0, "normal": 0.35, "fast": 0.15}.items():
        sitter = at_table(new_match(HANZI, "bot:easy Ann"), pace=pace)
        assert sitter.app.timeout() == seconds and len(sitter.wait().lines) == 5


def test_a_rematch_lets_the_next_seat_start_in_a_new_log(app_data):
    sitter = at_table(stored("hanzi-five.log").match).go_on()
    names = [player.name for player in sitter.match.setup.players]
    assert [player.name for player in sitter.press("1").match.setup.players] == names[1:] + names[
        :1
    ]
    assert len(list(app_data.glob("hanzi/*.log"))) == 1


def test_an_unsaved_game_says_so_and_can_be_saved_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    sitter = at_table(new_match(HANZI, "Ann Bo"), log=tmp_path / "file" / "a.log").press("1 a1")
    assert "NOT SAVED" in sitter.text
    assert "is not saved" in sitter.press("q").prose
    assert "won't be overwritten" in sitter.press("w").type(str(tmp_path / "file")).prose
    assert "can't be saved there" in sitter.press("w").type(str(tmp_path / "no" / "b.log")).prose
    assert "NOT SAVED" not in sitter.press("w").type(str(tmp_path / "b.log")).press("b1").text
    assert (tmp_path / "b.log").read_text(encoding="utf-8").endswith("1 flip a1\n1 flip b1\n")


def test_a_name_is_only_text():
    match = read("game: hanzi\nplayer: \x1b[2J\x9b\u202eAnn\nplayer: Bo\n").match
    assert "?[2J??Ann" in at_table(match).text


def test_the_table_says_where_the_game_has_gone_until_there_has_been_time_to_read_it(tmp_path):
    sitter = at_table(new_match(HANZI, "Ann Bo"), log=tmp_path / "a.log")
    (tmp_path / "a.log").write_text("mine")
    said = f"a.log was changed by another program. The whole game is saved in {tmp_path}/a-2.log"
    assert said.replace(" ", "") in sitter.press("1 a1").prose.replace(" ", "")
    assert "since. a.log was changed" in sitter.press("u").prose
    assert "a.log was changed" not in sitter.press("Right", after=9).prose


def until_a_person_is_needed(sitter):
    began = sitter.now
    while sitter.stage is Stage.COMPUTER:
        sitter.wait()
    return sitter.now - began


@pytest.mark.parametrize("key", ["Space", "Enter", "x", "7", "Left"])
def test_any_key_hurries_a_computer_as_far_as_its_flips_and_no_further(key):
    sitter = at_table(new_match(HANZI, "bot:easy bot:easy Ann")).press(key)
    assert until_a_person_is_needed(sitter) == 0 and "nothing" not in sitter.text
    assert sitter.press(f"{key} {key}", after=0.3).stage is Stage.PAUSE
    assert until_a_person_is_needed(sitter.press("Space")) == pytest.approx(3 * 0.35)


def test_a_click_hurries_a_computer_too():
    assert until_a_person_is_needed(at_table(new_match(HANZI, "bot:easy Ann")).click("go-on")) == 0


def test_computers_have_names_that_a_rematch_keeps_and_the_log_does_not(tmp_path):
    match = played_out(HANZI, "bot:hard Ann bot:easy")
    ending = at_table(match, log=tmp_path / "a.log").go_on()
    for text in (ending.text, ending.press("3").text, ending.press("q 1").text):
        assert "Crane (hard)" in text and "Duck (easy)" in text and "bot:" not in text
    assert "player: bot:hard" in (tmp_path / "a.log").read_text(encoding="utf-8")
    assert "Tiger (hard)" in at_table(new_match(HANZI, "Ann bot:hard bot:hard")).text


def test_the_ending_ranks_the_players_with_what_they_won_and_leads_to_the_start_screen():
    sitter = at_table(stored("hanzi-five.log").match).go_on()
    assert re.findall(r"(\d)  (\w+) ", sitter.text) == list(
        zip("12244", ["Ed", "Ann", "Di", "Bo", "Cy"], strict=True)
    )
    assert "Ed 10 points 相 mutual 果 fruit 手 hand 耳 ear 立 stand" in " ".join(
        re.sub("[▀▄]", "", sitter.text).split()
    )
    assert "New game" in sitter.press("6").text and len(sitter.app.screens) == 1


@pytest.mark.parametrize("name", LOGS)
@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 36), (200, 55), (80, 50), (160, 26)])
def test_at_any_size_the_prompt_every_choice_and_whole_sentences_are_on_screen(name, size):
    whole = stored(name).match
    for made in [*range(5, len(whole.steps), 19), len(whole.steps)]:
        sitter = at_table(whole.first(made), size=size).go_on()
        canvas, menu = sitter.app.canvas, sitter.screen._chooser.menu
        assert all(word in sitter.text for word in menu.prompt.split()) and "…" not in sitter.text
        for choice in (choice for choice in menu.choices if not choice.quiet):
            spot = canvas.spots[choice.id]
            assert spot.right <= size[0] and spot.bottom < size[1]
            assert canvas.spot_at(spot.x + spot.width // 2, spot.middle_row) == choice.id


@pytest.mark.parametrize("name", LOGS)
def test_each_legal_move_has_a_sentence_of_its_own(name):
    match, narrator = stored(name).match, presentation_for(name).narrator
    game, state, voice = match.game, match.state_after(0), voice_for(match.setup, Look())
    for step in match.steps:
        if step.seat:
            view, legal = game.view(state, eyes_of(step.seat)), game.legal(state)
            sentences = {narrator.say_move(move, view, voice) for move in legal}
            assert len(sentences) == len(legal) and not any("Play '" in one for one in sentences)
        state, _ = game.apply(state, step.move)
