"""`--rule` on the command line."""

import json

import pytest

from tests.playing import HOUSE_FIXTURES, read
from tests.sitting import run


@pytest.mark.parametrize("players", [["--players", "Ann", "Bo"], []])
def test_a_piped_game_is_played_and_resumed_by_its_rules(players, tmp_path, app_data):
    log, names = tmp_path / "a.log", "" if players else "Ann\nBo\n\n"
    options = ["--plain", "--rule", "flips.1=3", "--seed", 1, "--log", log, *players]
    said = run("hanzi", *options, stdin=f"{names}1\nflip a1\nflip a2\n").stdout
    assert "House rules apply. Ann's handicap: an extra flip." in said
    run("hanzi", "resume", "--plain", log, stdin="flip a3\n")
    assert read(log.read_bytes()).match.to_move == 2 and not (app_data / "settings.json").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players A B --rule flips.3=3", "write flips.1 or flips.2."),
        ("--rule flips.6=3", "flips.4 or flips.5."),
        ("--plain --rule flips=9", "flips takes 2 to 4, not '9'."),
        ("--variant showdown --rule winning_score=6", "can't apply in the variant showdown"),
        ("--rule flips=3 simulate --players bot:easy bot:easy --games 1 --rule flips=4", "twice"),
        ("--variant showdown simulate --players bot:easy --games 1 --variant x", "'x' is not"),
        ("--rule flips=3 resume", "--rule and --log don't go with resume"),
    ],
)
def test_a_bad_rule_is_bad_usage(arguments, message):
    done = run("hanzi", *arguments.split())
    assert done.returncode == 2 and message in done.stderr


def test_options_before_simulate_count_beside_those_after_it():
    after = "simulate --players bot:easy --games 1 --variant ancient-fronts --rule flips=3"
    said = run("hanzi", "--variant", "showdown", "--rule", "abilities=off", *after.split()).stdout
    assert said.startswith("1 game of hanzi, showdown, ancient-fronts, abilities=off, flips=3,")


def test_in_a_simulation_a_handicap_stays_with_its_entrant_in_every_seat(tmp_path):
    players = ["--players", "bot:easy", "bot:normal", "bot:hard"]
    options = [
        "--rule",
        "winning_score.2=2",
        "--games",
        9,
        "--jobs",
        2,
        "--logs",
        tmp_path / "logs",
    ]
    said = run("hanzi", "simulate", *players, *options).stdout.splitlines()
    assert [line.split()[0] for line in said if "wins at 2" in line] == ["bot:normal"]
    setups = [read(log.read_bytes()).match.setup for log in (tmp_path / "logs").iterdir()]
    handicapped = {(rule.seat, s.level(rule.seat)) for s in setups for rule in s.house_rules}
    assert handicapped == {(1, "normal"), (2, "normal"), (3, "normal")}


def test_a_transcript_gives_the_rules_and_counts_the_head_starts():
    said = " ".join(
        run("tienzique", "replay", HOUSE_FIXTURES / "tienzique-handicap.log").stdout.split()
    )
    assert "Rounds: 3. Head start: 2. Pair: 7. Winning Draw: 0. Bo's handicap: a head" in said
    assert "Ann Bo Head start 2 11 Round 1" in said


def test_a_rule_in_format_1_is_among_the_warnings_of_the_json():
    log = "game: tienzique\nrule: head_start=5\nplayer: Ann\nplayer: Bo\n"
    result = json.loads(run("tienzique", "replay", "--json", "-", stdin=log).stdout)
    assert result["scores"] == [0, 0] and "'format: 2'" in result["warnings"][0]
