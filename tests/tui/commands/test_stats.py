"""`stats`, the bare `resume`, and the record and saved games in plain mode."""

import json
import os

import pytest

from core.record import local_time
from tests.playing import FIXTURES, TIENZIQUE
from tests.saving import filed, retold
from tests.sitting import run

TWO = "hanzi-two.log"


def stats(game, *args, status=0, stdin=""):
    done = run(game, "stats", "--json", *args, stdin=stdin)
    assert done.returncode == status
    return json.loads(done.stdout)


def test_the_json_of_the_saved_games_and_since_is_inclusive():
    assert stats("hanzi") == {"games": 0, "players": {}}
    filed("a.log", retold(TWO, date="2026-01-30 23:59"))
    filed("b.log", retold("showdown-ancient-fronts.log", "bot:hard", "ANN", date="2026-01-31"))
    won = {"games": 1, "wins": 1, "losses": 0}
    assert stats("hanzi")["players"]["ANN"] == {
        "games": 2,
        "wins": 2,
        "streak": 2,
        "longest_streak": 2,
        "against": {"Bo": won, "bot:hard": won},
        "best_showdown": {"score": 14, "master": 10, "date": "2026-01-31"},
    }
    since = stats("hanzi", "--since", "2026-01-31")
    assert since["games"] == 1 and list(since["players"]) == ["ANN", "bot:hard"]


def test_named_logs_stand_in_for_the_saved_games_and_a_bad_one_is_reported():
    filed("a.log", retold("tienzique-one-sparrow.log", "Cy", "Di"), TIENZIQUE)
    log = FIXTURES / "tienzique.log"
    found = stats("tienzique", log, "none.log", "-", stdin=retold(log.name), status=1)
    assert found["games"] == 1 and list(found["players"]) == ["Bo", "Ann"]
    assert [error["file"] for error in found["errors"]] == ["none.log"]
    hand = found["players"]["Bo"]["best_hand"]
    scored = [
        json.loads(run("tienzique", "score", *hand["cards"], "--json", *flag).stdout)["total"]
        for flag in ([], ["--winning-draw"])
    ]
    assert hand["points"] in scored


def test_a_bad_saved_game_is_passed_over_aloud():
    filed("a.log", retold(TWO))
    filed("bad.log", "hello")
    done = run("hanzi", "stats", "--ascii")
    assert done.returncode == 0 and "bad.log" in done.stderr and done.stdout.isascii()
    assert "Won 1 of 1 game" in done.stdout


@pytest.mark.parametrize("date", ["2026-02-30", "31/01/2026", "yesterday", ""])
def test_a_bad_date_is_bad_usage(date):
    done = run("hanzi", "stats", "--since", date)
    assert done.returncode == 2 and "write one as 2026-01-31" in done.stderr


def test_a_bare_resume_takes_a_branch_only_when_no_real_game_waits():
    start = "\n".join(retold(TWO).split("\n")[:14]) + "\n"
    os.utime(real := filed("real.log", start), (1, 1))
    filed("branch.log", start.replace("format: 1", "parent: real.log"))
    assert "real.log" in run("hanzi", "resume", "--plain").stderr
    real.unlink()
    assert "branch.log" in run("hanzi", "resume", "--plain").stderr


def test_plain_mode_gives_the_series_at_the_ending_and_the_rematch_and_the_record(typist):
    *lines, last = retold(TWO, date=local_time()).splitlines()
    filed("a.log", "\n".join(lines) + "\n")
    said = typist.run("hanzi", [], "resume", "1", last.split(maxsplit=1)[1], "", "rematch")
    assert said.count("Wins this month: Ann 1, Bo 0.") == 2
    assert "Head to head: Bo 1 to 0" in typist.run("hanzi", [], "record", "this month", "quit")


def test_plain_mode_names_deletes_and_brings_back(typist):
    path = filed("a.log", retold(TWO))
    typist.run("hanzi", [], "saved games", "1", "1", "The final", "2", "1", "", "quit")
    assert not path.exists()
    said = typist.run("hanzi", [], "saved games", "3", "1", "", "quit")
    assert "The final · Ann: 10, Bo: 8 · finished" in said and path.exists()
