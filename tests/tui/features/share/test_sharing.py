"""Share, at the ending and in the list of replays, on screen and in plain mode."""

import threading
from functools import partial

import pytest

from tests.pages import Page
from tests.saving import filed, retold
from tests.sitting import HANZI, at_start, at_table, stored
from tui.features.share import making, page
from tui.kit.stack import App


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    return folder


def pages_in(folder):
    return {file.name: Page(file.read_text(encoding="utf-8")) for file in folder.iterdir()}


@pytest.mark.parametrize("characters", ["full", "ascii"])
def test_the_ending_shares_its_game_and_never_over_a_file(characters, here, tmp_path):
    match = stored("hanzi-two.log").match
    sitter = at_table(match, log=tmp_path / "final.log", characters=characters).press("Space Space")
    assert "5 Share" in sitter.text
    assert "Making the page" in sitter.press("5").text
    assert str(here / "final.html") in "".join(sitter.wait().text.split())
    assert "final-2.html" in "".join(sitter.press("Enter 5").wait().text.split())
    pages = pages_in(here)
    assert pages.keys() == {"final.html", "final-2.html"}
    assert "Ann wins with 10 points!" in pages["final.html"].text
    assert "古 ancient" in pages["final.html"].text  # whatever the terminal can show


def test_a_resumed_game_is_shared_with_its_title_and_date(here):
    *lines, last = retold("hanzi-two.log", date="2026-01-31", title="Cup final").splitlines()
    filed("a.log", "\n".join(lines) + "\n")
    sitter = at_start(HANZI, "Resume").press("Enter :").type(last[2:])
    sitter.press("Space Space 5").wait()
    assert "Ann and Bo · 2026-01-31 Cup final" in pages_in(here)["a.html"].text


def test_the_list_of_replays_shares_any_game_and_says_what_an_unfinished_one_holds(here):
    filed("a.log", "".join(retold("hanzi-two.log").splitlines(keepends=True)[:40]))
    sitter = at_start(HANZI, "Replays")
    assert "s share" in sitter.text
    assert "only what the room saw" in sitter.press("s").wait().prose
    assert "The game is unfinished" in pages_in(here)["a.html"].text
    assert "Enter watch" in sitter.press("Esc").text


def test_whoever_leaves_early_ends_the_work_and_gets_no_file(here, monkeypatch):
    left, make = threading.Event(), page.page_of
    monkeypatch.setattr(
        "tui.features.share.page.page_of", lambda *given: left.wait() and make(*given)
    )
    filed("a.log", retold("hanzi-two.log"))
    sitter = at_start(HANZI, "Replays")
    sitter.app.in_background = partial(App.in_background, sitter.app)
    work = sitter.press("s Enter").screen._task.future
    assert "Enter watch" in sitter.press("Esc").text
    left.set()
    assert work.exception(30) and not pages_in(here)


def test_a_fault_is_said_on_the_screen(here, monkeypatch):
    filed("a.log", retold("hanzi-two.log"))
    here.rmdir()
    sitter = at_start(HANZI, "Replays").press("s").wait()
    assert "The page can't be written. The working folder has been deleted" in sitter.prose
    monkeypatch.setattr(making, "MOST_MOVES", 20)
    assert "A page holds at most 20 moves" in sitter.press("Esc s").prose


def test_plain_mode_shares_from_the_ending_and_from_its_menu(here, typist):
    *lines, last = retold("hanzi-two.log").splitlines()
    filed("a.log", "\n".join(lines) + "\n")
    typed = ["resume", "1", last[2:], "", "share", "start screen", "share", "1"]
    assert typist.run("hanzi", [], *typed).count("The page is ready:") == 2
    first, second = pages_in(here).values()
    assert first.source == second.source and "Ann wins" in first.text
