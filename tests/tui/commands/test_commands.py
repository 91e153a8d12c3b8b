"""The command line, run as a user or a script would."""

import json
import os
import shutil
import subprocess

import pytest

from tests.playing import FIXTURES, edited_data, read
from tests.sitting import HANZI, ROOT, TIENZIQUE, command, played_out, run

START = "game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n* missions1\n* missions2\n"


def test_replay_json_gives_a_line_a_file_and_goes_on_after_a_bad_one(tmp_path):
    bad = tmp_path / "bad\x1b.log"
    bad.write_text(START + "2 create hand\n")
    done = run(
        "hanzi",
        "replay",
        "--json",
        "-",
        bad,
        "none.log",
        FIXTURES / "showdown-solo.log",
        stdin=START,
    )
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert lines[0] == {
        "file": "-", "over": False, "scores": [0, 0], "winners": [], "to_move": 1,
        "legal": ["create 告", "create 手", "create 母"],
        "players": ["Ann", "Bo"], "date": None, "variants": [], "rules": {},
    }  # fmt: skip
    assert (lines[1]["file"], lines[1]["line"], lines[2]["line"]) == (str(bad), 8, None)
    assert (lines[3]["master"], lines[3]["to_move"], lines[3]["winners"]) == (30, None, [])
    assert done.returncode == 1 and "bad?.log:8: It is the turn of seat 1 (Ann)" in done.stderr


@pytest.mark.parametrize(
    "env", [{"LC_ALL": "C", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_pipes_carry_utf8_under_any_locale(env):
    assert "create 母" in run("hanzi", "replay", "--json", "-", stdin=START, env=env).stdout
    assert (
        run("hanzi", "hint", "-", stdin=START, env=env).stdout
        == run("hanzi", "hint", "-", stdin=START).stdout
    )


def test_a_transcript_ends_with_the_result_and_keeps_an_unfinished_games_secrets():
    assert run("hanzi", "replay", FIXTURES / "hanzi-two.log").stdout.endswith(
        "Ann wins with 10 points!\n"
    )
    assert run("hanzi", "replay", "--ascii", FIXTURES / "hanzi-five.log").stdout.isascii()
    log = "game: tienzique\nplayer: \x1b[2JAnn\nplayer: Bo\n* deck\n"
    room, seat = (
        run("tienzique", "replay", "-", *view, stdin=log).stdout for view in ([], ["--view", "2"])
    )
    assert "red" not in room and "\x1b" not in room and "unfinished: ?[2JAnn is to move" in room
    assert "green 2" in seat and "red 1" not in seat


def test_a_closed_pipe_ends_a_transcript_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    replay = command("tienzique", "replay", FIXTURES / "tienzique.log")
    done = subprocess.run(replay, stdout=writing, stderr=subprocess.PIPE, cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, b"")


def test_hint_gives_a_move_a_dash_or_a_question_mark():
    done = run(
        "hanzi", "hint", "--level", "easy", "-", FIXTURES / "hanzi-two.log", "none.log", stdin=START
    )
    move, *rest = done.stdout.splitlines()
    assert move.startswith("create ") and rest == ["-", "?"] and done.returncode == 1


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_hint_does_not_depend_on_what_the_seat_can_not_know(level, tmp_path):
    logs = [tmp_path / "a.log", tmp_path / "b.log"]
    for log, unseen in zip(logs, ("g4 b5 w9 rS gN w1 r9", "Q Q w8 b8 rW w1 gD"), strict=True):
        log.write_text(
            f"game: tienzique\nplayer: A\nplayer: B\n* deck r1 r2 g6 g7 bE {unseen}\n1 draw\n"
        )
    one, other = run(
        "tienzique", "hint", "--level", level, "--seed", "7", *logs
    ).stdout.splitlines()
    assert one == other and one.startswith("discard")


@pytest.mark.parametrize(
    ("presentation", "players"), [(HANZI, "Ann Bo Cy"), (TIENZIQUE, "Ann Bo")], ids=["h", "t"]
)
def test_plain_mode_takes_a_logs_moves_through_a_pipe(presentation, players, tmp_path):
    game, log = played_out(presentation, players, seed=0), tmp_path / "a.log"
    moves = "".join(f"{step.move}\r\n" for step in game.steps if step.seat)
    done = run(
        presentation.game.name,
        "--plain",
        "--players",
        *players.split(),
        "--seed",
        0,
        "--log",
        log,
        stdin=moves,
    )
    assert read(log.read_bytes(), presentation.game).match.steps == game.steps
    assert done.returncode == 0 and " win" in done.stdout.splitlines()[-1]


def test_plain_mode_has_numbers_words_and_refusals(tmp_path):
    typed = (
        "Ann\nBo\n\nhelp\nrules\nhint\n2\nundo\n99\nflop\n1\nmoves\nflip a1\nhistory\nboard\nquit\n"
    )
    done = run("hanzi", "--plain", "--ascii", "--seed", 1, "--log", tmp_path / "a.log", stdin=typed)
    for said in (
        "- undo:",
        "Boost, for 1",
        "Hint: Create",
        "Taken back.",
        "30. flip f5",
        "a1 is tongue",
    ):
        assert said in done.stdout
    assert "they run from 1 to 3" in done.stderr and "Did you mean flip?" in done.stderr
    assert done.stdout.isascii() and f"python -m hanzi resume {tmp_path}" in done.stderr


def test_resume_finds_the_latest_unfinished_game():
    assert "no unfinished game" in run("hanzi", "resume", "--plain").stderr
    run("hanzi", "--plain", "--players", "Ann", "Bo", stdin="1\n")
    run("hanzi", "--plain", "--players", "bot:hard", "bot:hard")
    assert "Ann> " in run("hanzi", "resume", "--plain").stdout


def test_simulate_is_the_same_for_any_jobs_and_its_logs_replay(tmp_path):
    args = [
        "simulate",
        "--players",
        "bot:easy",
        "bot:normal",
        "--games",
        "10",
        "--seed",
        "3",
        "--json",
        "--jobs",
    ]
    alone, shared = (
        run("tienzique", *args, 1),
        run("tienzique", *args, 3, "--logs", tmp_path / "logs"),
    )
    assert alone.stdout == shared.stdout
    logs = [read(log.read_bytes(), TIENZIQUE.game).match for log in sorted(tmp_path.glob("logs/*"))]
    assert [log.setup.level(1) for log in logs] == ["easy", "normal"] * 5
    easy = [log.outcome().scores[number % 2] for number, log in enumerate(logs)]
    totals = json.loads(alone.stdout)
    assert (totals["games"], sum(totals["wins"]), totals["unfinished"]) == (10, 10, 0)
    assert totals["mean_scores"][0] == sum(easy) / 10 and totals["patterns"]["pair"] > 0
    assert "won't be overwritten" in run("tienzique", *args, 1, "--logs", tmp_path / "logs").stderr


def test_simulate_counts_the_masters_wins():
    args = ["simulate", "--players", "bot:random", "--variant", "showdown", "--games", "6"]
    assert json.loads(run("hanzi", *args, "--json").stdout)["master_wins"] == 6
    assert "The Master            6   100.0%    61.0% to 100.0%" in run("hanzi", *args).stdout


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["--players", "Ann"], 2, "takes 2 to 5 players, not 1. The variant showdown allows 1"),
        (["--players", "A\ngame: x", "B"], 2, "holds a control character"),
        (["--players", "A", "bot:herd"], 2, "Did you mean hard?"),
        (["--variant", "showdwon"], 2, "Did you mean showdown?"),
        (["--\x1b"], 2, "unrecognized arguments: --?"),
        (["simulate", "--players", "Ann", "bot:easy", "--games", "1"], 2, "only computers"),
        (["simulate", "--players", "bot:easy", "bot:easy", "--games", "0"], 2, "from 1 up"),
        ([], 1, "Add --plain"),
        (["--plain", "--players", "A", "B", "--log", "README.md"], 1, "won't be overwritten"),
        (["replay", FIXTURES / "tienzique.log"], 1, "python -m tienzique replay"),
        (["resume", "--plain", "tests"], 1, "This is a folder"),
    ],
)
def test_mistakes_get_a_sentence_and_a_status(args, status, said, app_data):
    done = run("hanzi", *args)
    assert (done.returncode, done.stdout) == (status, "") and said in done.stderr
    assert not app_data.exists()


def test_score():
    scored = run("tienzique", "score", "R7", "g7", "ｂ７", "w7,", "q", "--winning-draw", "--json")
    assert json.loads(scored.stdout) == {
        "total": 15,
        "patterns": [
            {"id": "elements", "points": 4}, {"id": "four-of-a-kind", "points": 10},
            {"id": "winning-draw", "points": 1},
        ],
    }  # fmt: skip
    done = run("tienzique", "score", "-", stdin="r1 g1 r2 g2 Q\nQ Q Q Q r1\n\nr1 r2\nr1 r2 r3 r4 Q")
    assert done.stdout.splitlines() == ["4 points: Pair 2 + Pair 2", "?", "?", "0 points"]
    assert (
        done.returncode == 1 and "-:2: No hand has 4 of Q" in done.stderr and "-:4: " in done.stderr
    )


def test_card_data_is_read_at_start_up_from_beside_the_code(tmp_path):
    for folder in ("core", "tui", "tienzique", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    flush = ("tienzique", "score", "r1", "r3", "r5", "r7", "r9")
    edited_data("tienzique", tmp_path / "data", {"scoring.flush.points": 30})
    assert run(*flush, cwd=tmp_path).stdout == "30 points: Flush 30\n"
    assert (
        "other card data"
        in run("tienzique", "replay", FIXTURES / "tienzique.log", cwd=tmp_path).stderr
    )
    edited_data("tienzique", tmp_path / "data", {"scoring.flush.points": "three"})
    done = run(*flush, cwd=tmp_path)
    assert done.returncode == 1 and "tienzique.json: scoring.flush.points must be" in done.stderr
    assert done.stderr.count("\n") == 1


def test_replay_json_lists_warnings_only_where_there_are_some():
    done = run("hanzi", "replay", "--json", "-", stdin="varient: showdown\n" + START)
    warning = "-:1: warning: The header 'varient' is ignored. Did you mean variant?"
    assert (json.loads(done.stdout)["warnings"], done.stderr) == ([warning], warning + "\n")
    assert "warnings" not in run("hanzi", "replay", "--json", "-", stdin="Hi\n" + START).stdout


def test_a_pattern_that_the_shell_left_is_expanded(tmp_path):
    for name in ("b[1].log", "a.log", "c.txt"):
        (tmp_path / name).write_text(START)

    def there(*args):
        return run("hanzi", *args, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)})

    done = there("replay", "--json", "*.log", "b[1].l?g", "*.none")
    files = [json.loads(line)["file"] for line in done.stdout.splitlines()]
    assert files == ["a.log", "b[1].log", "b[1].log", "*.none"] and done.returncode == 1
    assert len(there("hint", "*.log").stdout.splitlines()) == 2
    assert "resume c.txt" in there("resume", "--plain", "*.txt").stderr
    assert (
        "'resume' takes one file, and '*.log' names 2" in there("resume", "--plain", "*.log").stderr
    )


def test_an_invisible_character_in_a_files_name_is_pointed_out():
    assert "invisible character '<U+202A>'" in run("hanzi", "replay", "\u202aa.log").stderr
