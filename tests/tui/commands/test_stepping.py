"""`replay --at` and `replay --moves`."""

import json

import pytest

from tests.library import OPENING
from tests.playing import FIXTURES, read
from tests.sitting import run

SHOWDOWN = FIXTURES / "showdown-three.log"


def lines_of(game, *args, status=0):
    done = run(game, "replay", *map(str, args))
    assert done.returncode == status
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("moves", [0, 3, 40, 10**30])
def test_at_is_as_if_the_log_stopped_there(moves, tmp_path):
    lines = SHOWDOWN.read_text("utf-8").splitlines(keepends=True)
    first = next(number for number, line in enumerate(lines) if line[0] == "*")
    (cut := tmp_path / "cut.log").write_text("".join(lines[: first + moves]), "utf-8")
    (at,), (expected,) = (
        lines_of("hanzi", "--json", "--at", moves, SHOWDOWN),
        lines_of("hanzi", "--json", cut),
    )
    assert at == {**expected, "file": str(SHOWDOWN)}
    told = run("hanzi", "replay", "--at", str(moves), str(SHOWDOWN)).stdout
    assert told == run("hanzi", "replay", str(cut)).stdout != ""


def test_each_move_has_its_number_seat_and_the_scores_after_it(tmp_path):
    match = read(SHOWDOWN.read_bytes()).match
    moves = lines_of("hanzi", "--moves", SHOWDOWN)
    assert [f"{line['seat']} {line['move']}" for line in moves] == [s.line() for s in match.steps]
    for number, line in enumerate(moves, 1):
        outcome = match.first(number).outcome()
        assert (line["file"], line["number"]) == (str(SHOWDOWN), number)
        assert (line["scores"], line["master"]) == (list(outcome.scores), outcome.house.score)
    assert (moves[0]["seat"], moves[5]["seat"]) == ("*", 1)
    bad, *good = lines_of("hanzi", "--moves", "--at", 7, tmp_path / "no.log", SHOWDOWN, status=1)
    assert (bad["error"], good) == ("There is no such file.", moves[:7])


def test_a_fault_counts_only_if_it_is_among_those_moves(tmp_path):
    (log := tmp_path / "a.log").write_text(OPENING + "1 create 母\n1 flip z9\n", "utf-8")
    assert lines_of("hanzi", "--json", "--at", 5, log)[0]["to_move"] == 1
    assert lines_of("hanzi", "--json", "--at", 6, log, status=1)[0]["line"] == 9
    assert [line["line"] for line in lines_of("hanzi", "--moves", log, status=1)] == [9]


@pytest.mark.parametrize("after", ["", "1 draw\n", "1 dance\n", "Best wishes\n"])
def test_a_wrapped_shuffle_is_read_whole(after, tmp_path):
    headers = "game: tienzique\nplayer: Ann\nplayer: Bo\n"
    (log := tmp_path / "a.log").write_text(f"{headers}* deck Q Q\nw9 rD\n{after}", "utf-8")
    (line,) = lines_of("tienzique", "--moves", "--at", 1, log)
    assert line["move"].startswith("deck Q Q w9 rD r1 ")


@pytest.mark.parametrize("count", ["-1", "x", "1.5", ""])
def test_a_bad_count_is_bad_usage(count):
    done = run("hanzi", "replay", "--at", count, str(SHOWDOWN))
    assert done.returncode == 2 and "is not a whole number from 0 up" in done.stderr


def test_the_result_names_the_players_the_date_and_the_rules():
    log = "game: hanzi\nformat: 2\ndate: 2026-01-31 20:15\nvariant: Showdown\nrule: flips.2=3\n"
    done = run("hanzi", "replay", "--json", "-", stdin=log + "player: 小明 #1\nplayer: BOT:Hard\n")
    assert json.loads(done.stdout).items() >= {
        "players": ["小明 #1", "bot:hard"], "date": "2026-01-31 20:15",
        "variants": ["showdown"], "rules": {"flips.2": 3},
    }.items()  # fmt: skip
    assert "rounds" not in done.stdout and "round" not in lines_of("hanzi", "--moves", SHOWDOWN)[0]


def test_each_finished_round_is_as_score_gives_it_and_each_move_has_its_round():
    log = FIXTURES / "tienzique.log"
    (result,), moves = lines_of("tienzique", "--json", log), lines_of("tienzique", "--moves", log)
    rounds = [[move for move in moves if move["round"] == number] for number in (1, 2, 3, 4)]
    assert [move for own in rounds for move in own] == moves and len(result["rounds"]) == 4
    for scored, (deal, *_, last) in zip(result["rounds"], rounds, strict=True):
        assert len(deal["move"].split()) == 55 and last["seat"] == scored["seat"]
        pung = ["--winning-draw"] * last["move"].startswith("pung")
        assert json.loads(run("tienzique", "score", *scored["cards"], *pung, "--json").stdout) == {
            "total": scored["points"],
            "patterns": scored["patterns"],
        }
    (early,) = lines_of("tienzique", "--json", "--at", rounds[2][-1]["number"] - 1, log)
    assert early["rounds"] == result["rounds"][:2]
