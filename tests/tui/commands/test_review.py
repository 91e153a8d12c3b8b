"""The `review` command, and the review in plain mode."""

import json
import re

import pytest

from core.log.writing import log_text
from core.play.review import Review
from core.rules.remarks import Grade, grade_of
from tests.playing import FIXTURES
from tests.sitting import HANZI, played_out, run, stored
from tui.presentation.voice import percent

TIENZIQUE_LOG, HANZI_LOG = FIXTURES / "tienzique.log", FIXTURES / "hanzi-two.log"


def results(game, *args, **options):
    done = run(game, "review", "--json", *args, **options)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_an_entry_has_its_move_figures_and_grade():
    status, (result,) = results("tienzique", TIENZIQUE_LOG)
    match, moves = stored(TIENZIQUE_LOG.name).match, result["moves"]
    assert (status, result["file"]) == (0, str(TIENZIQUE_LOG)) and len(moves) > 40
    assert [entry["number"] for entry in moves] == sorted({entry["number"] for entry in moves})
    for entry in moves:
        assert [*entry] == [
            *("number", "seat", "played", "best", "chance", "loss", "candidates", "grade", "reason")
        ]
        chances = {one["move"]: one["chance"] for one in entry["candidates"]}
        legal = match.first(entry["number"] - 1).legal()
        assert sorted(one["move"] for one in entry["candidates"]) == sorted(map(str, legal))
        assert [*chances.values()] == sorted(chances.values(), reverse=True)
        assert entry["candidates"][0] == {"move": entry["best"], "chance": entry["chance"]}
        assert chances[entry["played"]] == pytest.approx(entry["chance"] - entry["loss"])
        assert match.steps[entry["number"] - 1].line() == f"{entry['seat']} {entry['played']}"
        assert 0 <= entry["loss"] <= entry["chance"] <= 1
        assert entry["grade"] == grade_of(entry["loss"]).value
    _, (second,) = results("tienzique", "--seat", 2, "-", stdin=TIENZIQUE_LOG.read_bytes())
    assert second["moves"] == [entry for entry in moves if entry["seat"] == 2]
    for one in result["verdict"]:
        lost = sum(entry["loss"] for entry in moves if entry["seat"] == one["seat"])
        assert one["own"] == pytest.approx(-lost) and one["costliest"]
        parts = sum(one[part] for part in ("start", "own", "rival", "luck"))
        assert parts == pytest.approx(one["result"]) == match.outcome().share_of(one["seat"])
    assert len(result["verdict"]) == 2 and "verdict" not in second


def test_in_words_a_verdict_opens_it_even_for_one_seat():
    told = run("tienzique", "review", "--seat", 2, TIENZIQUE_LOG).stdout.splitlines()
    assert told[2].startswith("Verdict: Bo won") and told[4].startswith("Bo: ")
    labels = [line.split(":")[0].strip() for line in told[5:10]]
    assert labels == ["An even start", "Choices by Bo", "Choices by Ann", "The cards", "At the end"]
    assert not any(line.startswith("Ann: ") or "Bad luck" in line for line in told)


def test_a_pair_that_was_held_back_is_still_a_slip_in_json_alone():
    for seed in range(12):
        match = played_out(HANZI, "Ann Bo", seed=seed, level="hard")
        if any(r.grade is Grade.HELD_BACK for r in Review(match, [1]).remarks[1]):
            break
    log = log_text(match, {})
    (result,) = results("hanzi", "-", stdin=log)[1]
    assert {entry["grade"] for entry in result["moves"]} == {"slip"}
    told = run("hanzi", "review", "-", stdin=log).stdout
    assert "Held back" in told and "Slip" not in told and "never slipped" in told


def test_hanzi_lists_only_the_slips_of_a_log_that_may_be_unfinished():
    log = """game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n* missions1\n* missions2
        1 create 母\n1 flip a2\n1 flip b2\n2 create 鼻\n2 flip c1\n2 flip d1
        1 create 告\n1 flip c1\n1 flip d1\n1 take 骨\n"""
    slip = {"number": 8, "seat": 2, "played": "create 鼻", "best": "create 有", "grade": "slip"}
    reason = "You had seen both 有, at a2 and b2."
    assert results("hanzi", "-", stdin=log) == (
        0,
        [{"file": "-", "moves": [{**slip, "reason": reason}]}],
    )
    told = run("hanzi", "review", "--ascii", "--unfinished", "-", stdin=log).stdout
    assert "Ann: You remembered 1 pair, and never slipped." in told and "Verdict" not in told
    assert "Round 2, move 11: Remembered, tell, 2 points in all." in told
    assert "You had seen both have, at a2 and b2. You flipped c1 and d1." in told


def test_a_bad_file_or_one_without_that_seat_stops_no_other():
    five = FIXTURES / "hanzi-five.log"
    status, lines = results("hanzi", "--seat", 3, TIENZIQUE_LOG, HANZI_LOG, five)
    assert status == 1 and ["error" in line for line in lines] == [True, True, False]
    assert (lines[1]["error"], lines[1]["line"]) == (
        "--seat takes a seat from 1 to 2, not 3.",
        None,
    )


@pytest.mark.parametrize(("game", "seat"), [("tienzique", 3), ("hanzi", 6), ("hanzi", 0)])
def test_a_seat_that_no_game_has_is_bad_usage(game, seat):
    done = run(game, "review", "--seat", seat, HANZI_LOG)
    assert (done.returncode, done.stdout) == (2, "") and "--seat" in done.stderr


@pytest.mark.parametrize("moves", ["", "* deck\n", "* deck\n1 draw\n1 discard r1\n"])
def test_a_game_that_has_hardly_begun(moves):
    log = f"game: tienzique\nplayer: A\nplayer: B\n{moves}"
    done = run("tienzique", "review", "--unfinished", "-", stdin=log)
    assert done.returncode == 0 and "B: There was nothing to decide." in done.stdout


def test_plain_mode_tells_it_at_the_ending_and_lets_a_decision_be_tried_again(typist, tmp_path):
    *lines, last = TIENZIQUE_LOG.read_text(encoding="utf-8").splitlines()
    (tmp_path / "a.log").write_text("\n".join(lines) + "\n", encoding="utf-8")
    match = stored(TIENZIQUE_LOG.name).match
    worst = Review(match, [1]).highlights(1)[0]
    legal = match.first(worst.number - 1).legal()
    played, best = (str(legal.index(move) + 1) for move in (worst.played, worst.best))
    typed = [last.split(maxsplit=1)[1], "", "review", "1", played, best, "", "quit"]
    said = typist.run("tienzique", ["resume", "--open-hands", tmp_path / "a.log"], *typed)
    chance, top = percent(worst.chances[worst.played]), percent(worst.chances[worst.best])
    assert re.search(rf"move {worst.number}: \w+, cost {percent(worst.loss)} .* holds ", said)
    assert re.search(rf"\(Played\): [^.]+\. Chance {chance}, .*Points", said)
    assert re.search(rf"No. 1 \(Tried\): [^.]+\. Chance {top}, ", said)
    assert f"{worst.reason} Try another." in said and "Right!" in said and not typist.lines


@pytest.mark.parametrize(("cut", "told"), [(0, "won by"), (9, "only a finished game")])
def test_plain_modes_start_menu_reviews_a_saved_game_once_it_is_over(cut, told, typist, app_data):
    lines = HANZI_LOG.read_bytes().splitlines(keepends=True)
    (app_data / "hanzi").mkdir(parents=True)
    (app_data / "hanzi" / "a.log").write_bytes(b"".join(lines[: len(lines) - cut]))
    said = typist.run("hanzi", [], "review", "1", "quit")
    assert told in said and ("You had seen" in said) == (not cut) and not typist.lines


@pytest.mark.parametrize("name", ["tienzique.log", "hanzi-two.log"])
def test_an_unfinished_game_is_told_in_words_only_to_whoever_asks_for_its_secrets(name):
    game = name.removesuffix(".log").partition("-")[0]
    log = "".join((FIXTURES / name).read_text(encoding="utf-8").splitlines(True)[:40])
    done = run(game, "review", "-", stdin=log)
    assert (done.returncode, done.stdout) == (1, "") and "add --unfinished" in done.stderr
    assert "Review of" in run(game, "review", "--unfinished", "-", stdin=log).stdout
