import subprocess
import sys

import pytest

import hanzi
import tienzique
from tests.playing import FIXTURES
from tests.sitting import ROOT


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_the_released_names(package):
    assert set(package.__all__) >= {
        "Game", "GameError", "LogError", "MoveError", "Turn", "load", "new_game", "simulate",
    }  # fmt: skip
    assert isinstance(package.new_game(["A", "B"]), package.Game)
    assert not hasattr(package, "State")


def test_a_refused_move_changes_nothing():
    game = hanzi.new_game(["Ann", "Bo"], seed=1)
    before = game.log()
    for move in ("flip a1", "dance", ""):
        with pytest.raises(hanzi.MoveError):
            game.play(move)
    assert game.log() == before == hanzi.new_game(["Ann", "Bo"], seed=1).log()


def test_a_view_is_plain_data_with_only_that_seats_hand():
    game = tienzique.new_game(["Ann", "Bo"], seed=1)
    assert game.view()["hands"] == {}
    assert game.view(1) == {
        "round": 1, "totals": {1: 0, 2: 0}, "hands": {1: ["r1", "b3", "b5", "w5", "gE"]},
        "score_cards": {1: [], 2: []}, "pile": [], "fresh": [], "deck_size": 44,
    }  # fmt: skip
    for seat in (0, 3):
        with pytest.raises(tienzique.GameError, match="no seat"):
            game.view(seat)


def test_a_loaded_game_gives_its_result_and_its_log_again():
    game = hanzi.load(FIXTURES / "hanzi-two.log")
    assert (game.players, game.scores, game.winners) == (["Ann", "Bo"], [10, 8], [1])
    assert (game.over, game.to_move, game.legal) == (True, None, [])
    assert sorted(game.log().split("\n")) == sorted(
        (FIXTURES / "hanzi-two.log").read_text("utf-8").split("\n")
    )
    with pytest.raises(hanzi.MoveError, match="over"):
        game.hint()


def test_an_own_bot_takes_each_seat_in_turn_and_is_told_the_released_events():
    seats, events = set(), {}

    def last(turn):
        seats.add(turn.seat)
        assert list(turn.view["hands"]) == [turn.seat]
        events.update((event["event"], set(event) - {"event"}) for event in turn.seen[-3:])
        return turn.legal[-1]

    assert tienzique.simulate([last, "bot:random"], 4, variants=["one-colour-runs"])["games"] == 4
    assert seats == {1, 2} and events == {
        "dealt": {"round", "starter"}, "discarded": {"seat", "card"},
        "set": {"seat", "cards", "kept", "taken"}, "reshuffled": {"cards"},
    }  # fmt: skip


@pytest.mark.parametrize("answer", ["discard Q", None])
def test_an_own_bots_bad_move_is_an_error(answer):
    with pytest.raises(tienzique.MoveError):
        tienzique.simulate([lambda turn: answer, "bot:easy"], 1)


def test_a_game_that_nobody_ends_is_given_up(monkeypatch):
    monkeypatch.setattr("core.simulation.games.MOST_MOVES", 50)
    result = hanzi.simulate(["bot:random", "bot:random"], 3)
    assert (result["unfinished"], result["wins"], result["mean_moves"]) == (3, [0, 0], 50)


def test_importing_it_leaves_the_path_and_the_terminal_alone():
    script = "import sys; p = sys.path[:]; from hanzi import new_game\n"
    script += "print(p == sys.path, 'tui' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).split() == [
        b"True",
        b"False",
    ]


def test_house_rules_are_a_dict_and_outlast_a_log(tmp_path):
    rules = {"flips.2": 3, "winning_score": "6", "abilities": False}
    text = hanzi.new_game(["Ann", "Bo"], rules=rules).log()
    assert "format: 2" in text and "flips.2=3\nrule: winning_score=6\nrule: abilities=off\n" in text
    (tmp_path / "a.log").write_text(text, encoding="utf-8")
    assert hanzi.load(tmp_path / "a.log").log() == text
    assert "format: 1" in hanzi.new_game(["Ann", "Bo"], rules={}).log()


def test_a_simulated_handicap_is_that_of_a_place_among_the_players():
    rules = {"head_start.2": 50, "rounds": 1}
    assert tienzique.simulate(["bot:normal", "bot:random"], 4, rules=rules)["wins"] == [0, 4]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"flips": 5}, "flips takes 2 to 4, not '5'"),
        ({"flips": None}, "flips takes 2 to 4"),
        ({"flips": True}, "flips takes 2 to 4"),
        ({"flips": 3, "Flips": 3}, "given twice"),
        ({2: 3}, "'2' is not a house rule"),
        (["flips=3"], "must be a dict"),
        ("flips=3", "must be a dict"),
    ],
)
def test_a_bad_house_rule_is_a_game_error(rules, message):
    with pytest.raises(hanzi.GameError, match=message):
        hanzi.new_game(["Ann", "Bo"], rules=rules)
