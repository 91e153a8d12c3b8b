"""Commands run where something is wrong: each fault must be named for what it is."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.playing import FIXTURES, MISSING, edited_data, read
from tests.saving import filed, retold
from tests.sitting import ROOT, TIENZIQUE, command, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they need Linux's /proc and prctl")
PLAIN = ["--plain", "--players", "Ann", "Bo"]
SIMULATE = ["simulate", "--players", "bot:easy", "bot:easy", "--json"]


def without_privilege():
    """Root, too, must then heed a file's permissions."""
    drop_capability, override, read_and_search = 24, 1, 2
    for capability in (override, read_and_search):
        ctypes.CDLL(None).prctl(drop_capability, capability, 0, 0, 0)


def test_a_read_only_folder_is_called_that(app_data):
    app_data.mkdir(0o500, parents=True)
    said = run("hanzi", *PLAIN, stdin="1\n", before=without_privilege).stderr
    assert f"to save it elsewhere. The folder is read-only: {app_data}" in said
    assert "The game is saved" not in said


def test_a_read_only_log_can_be_played_on_and_is_called_that(tmp_path):
    log = tmp_path / "a.log"
    log.write_text("game: tienzique\nplayer: A\nplayer: B\n* deck\n")
    log.chmod(0o400)
    done = run("tienzique", "resume", "--plain", log, stdin="draw\n", before=without_privilege)
    assert "A draws" in done.stdout and "The file is read-only" in done.stderr


def test_settings_that_may_not_be_read_get_a_notice(app_data):
    app_data.mkdir(parents=True)
    (app_data / "settings.json").touch(0)
    said = run("hanzi", *PLAIN, before=without_privilege).stderr
    assert "The settings can't be read, so the defaults are used. Permission denied." in said


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (PLAIN, 0, "The game is saved"),
        ([*PLAIN, "--log", "a.log"], 0, "The working folder has been deleted"),
        (["replay", "a.log"], 1, "a.log: The working folder has been deleted"),
        (["resume", "--plain", "*.log"], 1, "The working folder has been deleted"),
        ([*SIMULATE, "--games", "1", "--logs", "logs"], 1, "The working folder has been deleted"),
    ],
)
@pytest.mark.parametrize("game", ["hanzi", "tienzique"])
def test_a_deleted_working_folder(game, args, status, said, tmp_path):
    (gone := tmp_path / "gone").mkdir()
    done = run(game, *args, stdin="1\n", cwd=gone, env={"PYTHONPATH": str(ROOT)}, before=gone.rmdir)
    assert done.returncode == status and said in done.stderr


@pytest.fixture
def clone(tmp_path):
    for folder in ("core", "tui", "hanzi", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def test_an_unknown_key_in_the_card_data_gets_one_notice(clone):
    edited_data("hanzi", clone / "data", {"winning_scor": 6})
    done = run("hanzi", *SIMULATE, "--games", "8", "--jobs", "2", cwd=clone)
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "The entry 'winning_scor' is ignored. Did you mean winning_score?" in done.stderr


@pytest.mark.parametrize(
    ("character", "in_order_too", "status", "said"),
    [
        ("母", False, 1, "hanzi.json: standard_order lists 母, which has no entry"),
        ("男", True, 1, "hanzi.json: characters.女.fetches names 男, which is not among"),
        ("友", True, 0, "hanzi-glyphs.json: warning: The entry '友' is ignored"),
    ],
)
def test_a_character_removed_from_the_card_data_is_named(
    clone, character, in_order_too, status, said
):
    order = json.loads((clone / "data" / "hanzi.json").read_bytes())["standard_order"]
    changes = {f"characters.{character}": MISSING}
    changes["standard_order"] = order.replace(character, "") if in_order_too else order
    edited_data("hanzi", clone / "data", changes)
    done = run("hanzi", *SIMULATE, "--games", "2", "--variant", "ancient-fronts", cwd=clone)
    assert done.returncode == status and said in done.stderr


def children(process):
    return [
        int(child)
        for child in Path(f"/proc/{process}/task/{process}/children").read_text().split()
        for child in (child, *children(child))
    ]


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("victim", "number", "status", "said"),
    [
        ("worker", signal.SIGKILL, 1, "A worker process has died. The simulation"),
        ("main", signal.SIGTERM, 143, ""),
        ("group", signal.SIGTERM, 143, ""),
        ("main", signal.SIGKILL, -9, ""),
    ],
)
def test_a_simulation_that_is_cut_short_ends_cleanly(victim, number, status, said, tmp_path):
    argv = command("tienzique", *SIMULATE, "--games", 999_999_999, "--jobs", 2, "--logs", tmp_path)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(argv, cwd=ROOT, start_new_session=True, **pipes) as main:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.log"))) > 3)
            helpers = children(main.pid)
            os.kill({"worker": helpers[-1], "main": main.pid, "group": -main.pid}[victim], number)
            printed, complained = main.communicate(timeout=30)
        finally:
            main.kill()
    assert main.returncode == status and complained.startswith(said)
    assert complained.count("\n") == bool(said)
    eventually(lambda: not any(map(is_running, helpers)))
    if status != -9:
        logs = [read(log.read_bytes(), TIENZIQUE.game) for log in tmp_path.glob("*.log")]
        assert all(log.match.over for log in logs)
        assert len(logs) - json.loads(printed)["games"] in (0, 1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_log_that_a_simulation_can_not_write_in_full_is_not_left(jobs, tmp_path):
    def small_files_only():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    args = [*SIMULATE, "--games", 8, "--jobs", jobs, "--logs", tmp_path / "logs"]
    done = run("tienzique", *args, before=small_files_only, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert done.returncode == 1 and "The log can't be written. File too large" in done.stderr
    assert os.listdir(tmp_path / "logs") == []


def test_a_simulation_finds_a_name_that_is_taken_before_its_first_game(tmp_path):
    shutil.copy(FIXTURES / "tienzique.log", tmp_path / "tienzique-999999999.log")
    (tmp_path / "tienzique-1.log").touch()
    done = run("tienzique", *SIMULATE, "--games", 999_999_999, "--logs", tmp_path)
    assert "tienzique-999999999.log: This file exists" in done.stderr
    assert len(list(tmp_path.glob("*.log"))) == 2


def test_a_file_given_as_a_simulations_folder_is_called_that(tmp_path):
    (tmp_path / "a.log").touch()
    done = run("tienzique", *SIMULATE, "--games", 1, "--logs", tmp_path / "a.log")
    assert f"A file is where a folder should be: {tmp_path / 'a.log'}" in done.stderr


def test_read_only_progress_is_left_as_it_is_and_says_so(app_data):
    (file := app_data / "hanzi" / "progress.json").parent.mkdir(parents=True)
    file.write_text(text := '{"format": 1, "players": {}}')
    file.chmod(0o444)
    script = (
        "from core.learning.notebook import Notebook; from hanzi.game import GAME\n"
        "notebook = Notebook(GAME); notebook.note('Ann', 'x', True); print(notebook.notice)"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", script], cwd=ROOT, preexec_fn=without_privilege, text=True
    )
    assert said == "Your progress is not being saved. Permission denied.\n"
    assert file.read_text() == text


@pytest.mark.parametrize(("name", "status"), [(None, 0), ("a?.log", 1)])
def test_on_windows_a_closed_pipe_is_an_invalid_argument(name, status):
    script = f"""
import sys, types
from tui.commands import main, rules
def closed(*arguments): raise OSError(22, "Invalid argument", {name!r})
main.sys, rules.rules = types.SimpleNamespace(platform="win32", stdout=sys.stdout), closed
sys.exit(main.main("hanzi.commands.program", ["rules"]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, bool(done.stderr)) == (status, bool(status))


@pytest.mark.parametrize("change", [{"rounds": 6}, {"scoring.pair.points": 6}])
def test_a_log_of_other_card_data_is_neither_scored_nor_written_to(clone, change):
    shutil.copytree(ROOT / "tienzique", clone / "tienzique")
    log = filed("a.log", text := retold("tienzique.log"), TIENZIQUE.game)
    assert json.loads(run("tienzique", "stats", "--json", cwd=clone).stdout)["games"] == 1
    edited_data("tienzique", clone / "data", change)
    for args in (["resume", "--plain"], ["resume", "--plain", log], ["replay", "--json", log]):
        done = run("tienzique", *args, stdin="1\n", cwd=clone)
        assert done.returncode == 1 and "Restore that data, or delete the" in done.stderr
    record = json.loads(run("tienzique", "stats", "--json", cwd=clone).stdout)
    assert (record["games"], len(record["errors"])) == (0, 1)
    assert log.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("games", "cause"),
    [("1000000000", "too large; it may have 9 digits"), ("00", "not a whole number from 1 up")],
)
def test_a_number_of_games_is_refused_for_what_is_wrong_with_it(games, cause):
    done = run("hanzi", *SIMULATE, "--games", games)
    assert done.returncode == 2 and cause in done.stderr


def test_replay_takes_the_tables_options():
    done = run("hanzi", "replay", FIXTURES / "hanzi-two.log", "--no-motion", "--open-hands")
    assert done.returncode == 0 and "wins" in done.stdout


@pytest.mark.parametrize("args", [["stats"], ["stats", "--json"], ["resume", "--plain"]])
def test_a_folder_that_can_not_be_read_is_an_error_and_not_an_empty_one(args):
    (folder := filed("a.log", retold("hanzi-two.log")).parent).chmod(0o300)
    done = run("hanzi", *args, before=without_privilege)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"{folder}: The saved games can't be read. Permission denied.\n"


def test_a_log_that_can_not_be_reached_is_named_and_not_passed_over_in_silence():
    filed("a.log", retold("hanzi-two.log")).parent.chmod(0o600)
    said = run("hanzi", "stats", before=without_privilege).stderr
    assert "a.log: The file can't be read. Permission denied." in said


@pytest.mark.parametrize("args", [["stats"], ["stats", "--json"], ["resume", "--plain"]])
def test_a_broken_list_of_games_elsewhere_is_named_wherever_they_are_missed(args):
    path = filed("elsewhere.json", '["/a.log"')
    assert f"JSON. To get it back, mend {path.name}. See {path}" in run("hanzi", *args).stderr
