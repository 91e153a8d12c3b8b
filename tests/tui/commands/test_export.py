"""`export`, and the commands that take the latest finished game."""

import json
import os

import pytest

from tests.pages import Page
from tests.playing import FIXTURES
from tests.saving import filed, retold
from tests.sitting import run

LOG = FIXTURES / "showdown-solo.log"


@pytest.fixture
def here(tmp_path):
    (folder := tmp_path / "here").mkdir()
    return folder


@pytest.fixture
def export(here):
    return lambda *args, **more: run("hanzi", "export", *args, within=here, **more)


def test_the_page_is_named_after_the_log_and_no_file_is_overwritten(export, here):
    (taken := here / "showdown-solo.html").write_text("mine")
    assert export(LOG).stdout == f"{here / 'showdown-solo-2.html'}\n"
    assert export("-", stdin=LOG.read_bytes()).stdout == f"{here / 'hanzi.html'}\n"
    assert export(LOG, "-o", "-").stdout == (here / "hanzi.html").read_text(encoding="utf-8")
    refused = export(LOG, "-o", taken.name)
    assert refused.returncode == 1 and "won't be overwritten" in refused.stderr
    assert taken.read_text() == "mine" and len([*here.iterdir()]) == 3


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([LOG, "-o", "none/a.html"], 1, "There is no such folder"),
        ([LOG, "-o", "."], 1, "This is a folder"),
        ([LOG, "-o", ""], 2, "-o needs the name of a file."),
        (["none.log"], 1, "none.log: "),
        ([FIXTURES / "tienzique.log"], 1, "This is a log of tienzique"),
        ([FIXTURES / "showdown-*.log"], 2, "'export' takes one file"),
        ([], 1, "There is no finished game in "),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(arguments, status, said, export, here):
    done = export(*arguments)
    assert (done.returncode, done.stdout) == (status, "") and said in done.stderr
    assert not [*here.iterdir()]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size to set")
def test_a_full_disk_leaves_no_half_of_a_page(export, here):
    import resource

    done = export(LOG, before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000)))
    assert done.returncode == 1 and "The page can't be written." in done.stderr
    assert not [*here.iterdir()]


def test_a_game_past_the_limit_is_refused_without_being_read_to_its_end(export):
    opening = "game: hanzi\nplayer: A\nplayer: B\n* grid\n* tablets\n* missions1\n* missions2\n"
    misses = "1 create 母\n1 flip f5\n1 flip d5\n{}2 create 有\n2 flip f5\n2 flip d5\n{}"
    moves = misses.format("", "") * 5 + misses.format("1 claim 2\n", "2 claim 1\n") * 300
    done = export("-", stdin=opening + moves + "never read\n")
    assert done.returncode == 1
    assert done.stderr == "-: A page holds at most 2,000 moves, and this game has more.\n"


def test_the_language_and_the_captions_can_be_chosen(export):
    page = Page(export(LOG, "-o", "-", "--locale", "ja", "--lang", "en").stdout)
    assert page.tags[0]["lang"] == "ja" and "結果" in page.text and "mother" in page.everything


def test_with_no_file_a_command_takes_the_latest_finished_game(export, here):
    whole = retold("hanzi-two.log", "Cy", "Di")
    logs = [retold("hanzi-two.log"), whole, "".join(whole.splitlines(True)[:40]), "game: chess\n"]
    for number, text in enumerate(logs):
        os.utime(filed(f"{9 - number}.log", text), (10**9 + number,) * 2)
    result = run("hanzi", "replay", "--json")
    assert result.returncode == 0 and "Passing over a log that can't be read." in result.stderr
    latest = json.loads(result.stdout)["file"]
    assert os.path.basename(latest) == "8.log"
    for command in (
        ["replay"],
        ["replay", "--at", "9", "--moves"],
        ["review"],
        ["review", "--json"],
    ):
        assert run("hanzi", *command).stdout == run("hanzi", *command, latest).stdout != ""
    assert export().stdout == f"{here / '8.html'}\n"


@pytest.mark.parametrize("command", ["replay", "review"])
def test_with_no_finished_game_it_says_where_it_looked(command, app_data):
    done = run("tienzique", command)
    assert done.returncode == 1
    assert done.stderr == f"There is no finished game in {app_data / 'tienzique'}\n"
