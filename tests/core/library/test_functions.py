import json
import pydoc
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import hanzi
import tienzique
from tests.playing import FIXTURES
from tests.sitting import ROOT, run


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_the_released_names(package):
    assert set(package.__all__) >= {
        "Game", "GameError", "LogError", "MoveError", "Turn", "load", "new_game", "simulate",
        "loads", "sample", "env",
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
        "hand_sizes": {1: 5, 2: 5}, "to_move": 1, "players": ["Ann", "Bo"], "variants": [],
        "rules": {},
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
        events.update((event["event"], set(event) - {"event"}) for event in turn.seen[-9:])
        return turn.legal[-1]

    assert tienzique.simulate([last, "bot:random"], 4, variants=["one-colour-runs"])["games"] == 4
    assert seats == {1, 2} and events == {
        "dealt": {"round", "starter"}, "discarded": {"seat", "card"},
        "set": {"seat", "cards", "kept", "taken"}, "reshuffled": {"cards"},
        "drew": {"seat", "number", "cards"},
        "scored": {"round", "seat", "cards", "points", "patterns", "hands", "waits"},
    }  # fmt: skip


@pytest.mark.parametrize("answer", ["discard Q", None])
def test_an_own_bots_bad_move_is_an_error(answer):
    with pytest.raises(tienzique.MoveError, match="In game 1, function 1 in seat 1 made a bad"):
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


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_one_version_is_given_everywhere(package):
    (declared,) = re.findall(
        r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text("utf-8"), re.M
    )
    done = run(package.__name__, "--version")
    assert (package.__version__, done.stdout, done.returncode) == (declared, declared + "\n", 0)


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_dir_and_help_show_the_public_names_alone(package):
    assert [name for name in dir(package) if name[0] != "_"] == sorted(package.__all__)
    # Newer Pythons break a long signature after its bracket.
    manual = re.sub(r"\(\s+", "(", pydoc.plain(pydoc.render_doc(package)))
    for wanted in ("new_game(players", "Deal a game", "class Game(", "at(self, n", "class Turn("):
        assert wanted in manual


def test_loads_reads_what_load_does_and_warns_its_caller():
    text = (FIXTURES / "hanzi-two.log").read_text("utf-8")
    assert hanzi.loads(text).log() == hanzi.load(FIXTURES / "hanzi-two.log").log()
    assert hanzi.loads("\ufeff" + text.replace("\n", "\r\n")).over
    with pytest.warns(UserWarning, match="<string>:1: warning") as caught:
        hanzi.loads("varient: showdown\n" + text)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("text", "line"), [("", None), ("game: hanzi\n\ud800", 2), ("game: tienzique\n", 1)]
)
def test_loads_names_the_line_at_fault(text, line):
    with pytest.raises(hanzi.LogError) as refused:
        hanzi.loads(text)
    assert (refused.value.file, refused.value.line) == ("<string>", line)


BOTS = ["bot:easy", "bot:easy"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.play(0), "A move is text, such as an item of game.legal, not 0."),
        (lambda game: game.play(None), "not None."),
        (lambda game: game.play(["draw"]), "not ['draw']."),
        (lambda game: game.play("1 pass"), "'1 pass' is a log's line; leave out its seat."),
        (lambda game: hanzi.sample(game.turn(), 1.5), "seed must be a whole number, not 1.5."),
        (lambda game: game.view("1"), "A seat is a whole number, not '1'."),
        (lambda game: game.turn("1"), "A seat is a whole number, not '1'."),
        (lambda game: game.turn(0), "There is no seat 0; seats run from 1 to 2."),
        (lambda game: game.at(-1), "n must be a whole number from 0 up, not -1."),
        (lambda game: game.at(1.5), "not 1.5."),
        (lambda game: game.hint(3), "'3' is not a computer's level."),
        (lambda game: hanzi.new_game([1, 2]), "players[0] must be text, not 1."),
        (lambda game: hanzi.new_game(2), "players must be a list, not 2."),
        (lambda game: hanzi.new_game(BOTS, variants=None), "variants must be a list, not None."),
        (lambda game: hanzi.new_game(BOTS, variants=[1]), "variants[0] must be text, not 1."),
        (lambda game: hanzi.new_game(BOTS, seed="1\nplayer: Cy"), "seed must be a whole number"),
        (lambda game: hanzi.load(None), "path must be text or a Path, not None."),
        (lambda game: hanzi.loads(b"game"), "text must be text, not b'game'."),
        (lambda game: hanzi.sample(game, 1), "sample takes a Turn"),
        (lambda game: hanzi.simulate(BOTS, games=-1), "games must be a whole number from 1 up"),
        (lambda game: hanzi.simulate(BOTS, "3"), "not '3'."),
        (lambda game: hanzi.simulate([1, 2], 1), "1 is neither bot:LEVEL nor a function."),
        (lambda game: hanzi.simulate(BOTS, 1, jobs=0), "jobs must be a whole number from 1 up"),
        (lambda game: hanzi.simulate(BOTS, 1, logs=True), "logs must be text or a Path"),
        (lambda game: hanzi.simulate(BOTS, 1, logs="a\0b"), "No file can have this name."),
        (lambda game: hanzi.simulate([lambda turn: "", BOTS[0]], 9, jobs=2), "or use jobs=1."),
        (lambda game: hanzi.env(10**12), "takes 2 to 5 players"),
        (lambda game: hanzi.env(["Ann", "Bo"]), "players must be a whole number"),
        (lambda game: hanzi.simulate(BOTS, 0), "games must be a whole number from 1 up"),
        (lambda game: hanzi.simulate(BOTS, 1, seed="a"), "seed must be a whole number, not 'a'"),
        (lambda game: hanzi.new_game(BOTS, seed="a"), "seed must be a whole number, not 'a'"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    game = hanzi.new_game(["Ann", "Bo"], seed=1)
    with pytest.raises(hanzi.GameError, match=re.escape(message)):
        call(game)
    assert len(game.moves) == 4


def test_a_log_with_a_seed_of_text_goes_on_the_same_way_each_time():
    text = "game: hanzi\nseed: run 1\nplayer: Ann\nplayer: Bo\n"
    assert hanzi.loads(text).log() == hanzi.loads(text).log()
    assert hanzi.loads(text).moves != hanzi.loads(text.replace("1", "2")).moves


def test_a_bots_turn_is_the_games_own_and_stays_as_it_was(tmp_path):
    kept = []

    def keeper(turn):
        kept.append((turn, json.dumps(vars(turn))))
        return turn.legal[-1]

    tienzique.simulate([keeper, "bot:easy"], 1, rules={"rounds": 2}, logs=tmp_path)
    game = tienzique.load(tmp_path / "tienzique-1.log")
    turns = [game.at(n).turn() for n, line in enumerate(game.moves) if line[0] == "1"]
    assert len(kept) > 9 and kept == [(turn, json.dumps(vars(turn))) for turn in turns]


def test_jobs_change_no_result_and_no_log(tmp_path, monkeypatch):
    (tmp_path / "a_bot.py").write_text("def last(turn):\n    return turn.legal[-1]\n")
    monkeypatch.syspath_prepend(tmp_path)
    from a_bot import last

    def simulated(jobs):
        folder = tmp_path / f"{jobs}" / "logs"
        totals = tienzique.simulate([last, "bot:easy"], 8, logs=folder, jobs=jobs)
        return totals, {log.name: log.read_bytes() for log in folder.iterdir()}

    with ThreadPoolExecutor() as pool:  # a program need not call from its main thread
        in_workers = pool.submit(simulated, 2).result()
    assert in_workers == simulated(1) and len(in_workers[1]) == 8
    with pytest.raises(tienzique.LogError, match="won't be overwritten"):
        simulated(1)


@pytest.mark.parametrize(
    "abuse", [len, list.clear, list.reverse, list.pop, lambda seen: seen.append({})]
)
def test_a_bot_may_keep_or_rearrange_its_list_of_events(abuse, tmp_path):
    told, kept = [], {}

    def bot(turn):
        told.append(json.dumps(turn.seen))
        if len(told) % 3:
            abuse(turn.seen)
        else:
            kept[len(told) - 1] = turn.seen
        return turn.legal[-1]

    tienzique.simulate([bot, "bot:easy"], 1, rules={"rounds": 1}, logs=tmp_path)
    game = tienzique.load(tmp_path / "tienzique-1.log")
    turns = [game.at(n).turn() for n, line in enumerate(game.moves) if line[0] == "1"]
    assert told == [json.dumps(turn.seen) for turn in turns]
    assert kept and all(json.dumps(seen) == told[number] for number, seen in kept.items())


FAULTY_BOTS = """
class Odd(Exception):
    def __init__(self, one, two):
        super().__init__(one + two)

def missing(turn):
    return {}["x"]

def odd(turn):
    raise Odd(1, 2)
"""


@pytest.mark.parametrize(
    ("name", "kind", "text"), [("missing", KeyError, "x"), ("odd", RuntimeError, "Odd")]
)
def test_a_bots_exception_comes_from_a_worker_with_its_traceback(
    name, kind, text, tmp_path, monkeypatch
):
    (tmp_path / "faulty_bots.py").write_text(FAULTY_BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    import faulty_bots

    with pytest.raises(kind, match=text) as raised:
        tienzique.simulate([getattr(faulty_bots, name), "bot:easy"], 8, jobs=2)
    assert f"in {name}" in str(raised.value.__cause__)
