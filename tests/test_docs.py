"""The manual's commands and examples, run as they stand."""

import os
import re
import shlex
import subprocess
import sys

import pytest

import hanzi
import tienzique
from docs.update import with_keys
from tests.playing import read
from tests.sitting import HANZI, ROOT, TIENZIQUE, run
from tui.presentation.voice import Look

PAGES = {page.relative_to(ROOT / "docs").as_posix(): page for page in ROOT.glob("docs/**/*.md")}
PAGES = {"README.md": ROOT / "README.md", **dict(sorted(PAGES.items()))}
on_unix = pytest.mark.skipif(os.name == "nt", reason="the examples are for a Unix shell")


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", text_of(page), re.M | re.S)


@on_unix
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_commands_print_what_is_shown(page, tmp_path):
    for line, presentation in re.findall(
        r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.M
    ):
        done = subprocess.run(
            line.replace("python3", shlex.quote(sys.executable)),
            shell=True,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
        )
        assert done.stdout == presentation, line


@on_unix
def test_the_readmes_commands_open_a_game():
    from tests.terminals import Terminal

    lines = re.findall(
        r"^python3 (-m (?:hanzi|tienzique)[^#\n]*)", "".join(blocks("README.md", "sh")), re.M
    )
    assert len(lines) >= 2
    for line in lines:
        with Terminal([sys.executable, *line.split()]) as terminal:
            assert terminal.shows("q quit").send("q").exit_status() == 0


def test_the_librarys_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    released = (ROOT / "tests/fixtures/release2/examples.txt").read_text(encoding="utf-8")
    for example in blocks("scripting/library.md", "python"):
        if not (".simulate(" in example and example in released):  # test_releases.py runs those
            exec(example, {})
    assert "ours.log:1: This is a log of tienzique" in capsys.readouterr().out


def test_the_environments_example_runs(capsys):
    (example,) = blocks("scripting/environments.md", "python")
    exec(example, {})
    assert len(re.findall(r"^player_[01] -?[01]\.0$", capsys.readouterr().out, re.M)) == 2


def test_the_example_log_replays():
    (log,) = blocks("scripting/log-format.md", "log")
    assert read(log).match.outcome().scores == (2, 0)


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_a_rules_page_is_the_games_own_text(presentation):
    page = text_of(f"rules/{presentation.game.name}.md")
    assert page.endswith("\n\n".join(p.text for p in presentation.standard_pages(Look())) + "\n"), (
        "run docs/update.py"
    )
    assert "RULINGS" in run(presentation.game.name, "rules").stdout


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_every_public_name_is_listed(package):
    game = package.new_game(["Ann", "Bo"])
    members = [name for name in dir(game) if not name.startswith("_")]
    for name in [*package.__all__, *members, *game.view()]:
        assert re.search(rf"`{name}[`(]", text_of("scripting/library.md")), name


@pytest.mark.parametrize(
    "command", ["", "resume", "replay", "review", "export", "simulate", "hint", "score"]
)
def test_every_option_is_listed(command):
    usage = run("tienzique", *command.split(), "--help").stdout
    for option in set(re.findall(r"--[a-z-]+", usage)) - {"--help"}:
        assert option in text_of("scripting/commands.md")


@pytest.mark.parametrize("presentation", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_a_games_page_ends_in_its_own_keys(presentation):
    page = text_of(f"{presentation.game.name}.md")
    assert with_keys(page, presentation) == page and "| `q` |" in page, "run docs/update.py"


@pytest.mark.parametrize("page", PAGES)
def test_links_and_named_files_exist(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text_of(page)):
        target = (PAGES[page].parent / file).read_text(encoding="utf-8").lower()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.replace(",", "")
    for anchor in re.findall(r"\]\(#([^)]*)\)", text_of(page)):
        assert f"# {anchor.replace('-', ' ')}\n" in text_of(page).lower()
    for picture in re.findall(r'<img src="(.*?)"', text_of(page)):
        assert (PAGES[page].parent / picture).exists(), picture
    for file in re.findall(r"(?:\.ci|benchmarks|tests|docs)/[\w./-]*[\w/]", text_of(page)):
        assert (ROOT / file).exists(), file
