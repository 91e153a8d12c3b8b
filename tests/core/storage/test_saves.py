"""Where games are kept, and the list of those that are kept elsewhere."""

import json
import sys
import time

import pytest

from core.storage import saves
from tests.playing import HANZI
from tests.saving import filed


@pytest.mark.parametrize(
    ("platform", "variables", "base"),
    [
        ("linux", {}, "~/.local/share"),
        ("linux", {"XDG_DATA_HOME": "relative", "APPDATA": "~/roaming"}, "~/.local/share"),
        ("darwin", {}, "~/Library/Application Support"),
        ("darwin", {"XDG_DATA_HOME": "~/chosen"}, "~/chosen"),
        ("win32", {}, "~/AppData/Roaming"),
        ("win32", {"APPDATA": "~/roaming"}, "~/roaming"),
    ],
)
def test_each_platform_has_its_usual_folder(monkeypatch, tmp_path, platform, variables, base):
    home = str(tmp_path)
    with monkeypatch.context() as patch:
        patch.delenv("XDG_DATA_HOME")
        patch.delenv("APPDATA", raising=False)
        for name, value in {"HOME": "~", "USERPROFILE": "~", **variables}.items():
            patch.setenv(name, value.replace("~", home))
        patch.setattr(sys, "platform", platform)
        folder = saves.app_folder()
    assert folder == tmp_path / base.removeprefix("~/") / "hotseat-cards"


def test_a_new_log_is_named_by_the_time_and_numbered_if_that_is_taken(monkeypatch, app_data):
    strftime = time.strftime
    monkeypatch.setattr(
        time, "strftime", lambda form: strftime(form, (2026, 1, 31, 20, 15, 9, 5, 31, 0))
    )
    paths = saves.new_paths(HANZI)
    assert [next(paths) for _ in range(3)] == [
        app_data / "hanzi" / f"2026-01-31-201509{number}.log" for number in ("", "-2", "-3")
    ]


def test_the_lists_that_an_earlier_version_left_are_found(tmp_path, app_data):
    (kept := tmp_path / "kept.log").touch()
    (gone := tmp_path / "gone.log").touch()
    filed("elsewhere.json", json.dumps([str(kept)]))
    filed("deleted/elsewhere.json", json.dumps([str(gone)]))
    assert (saves.elsewhere(HANZI), saves.elsewhere(HANZI, deleted=True)) == ([kept], [gone])


def test_logs_elsewhere_are_listed_once_each_and_the_latest_first(tmp_path):
    first, second = tmp_path / "a.log", tmp_path / "b.log"
    for path in (first, second, filed("ours.log", ""), first):
        path.touch()
        saves.remember(HANZI, path)
    assert saves.elsewhere(HANZI) == [first, second] and saves.elsewhere(HANZI, 1) == [first]
    assert saves.elsewhere(HANZI, deleted=True) == []


@pytest.mark.parametrize("text", ["[", "7", "[null, 7]", "[" * 10**5], ids=lambda text: text[:9])
def test_a_spoilt_list_is_begun_afresh(tmp_path, text):
    filed("elsewhere.json", text)
    assert saves.elsewhere(HANZI) == []
    (path := tmp_path / "a.log").touch()
    saves.remember(HANZI, path)
    assert saves.elsewhere(HANZI) == [path]


def test_a_list_that_can_not_be_written_stops_nothing(tmp_path, app_data):
    app_data.parent.write_text("in the way")
    saves.remember(HANZI, tmp_path / "a.log")
    assert saves.elsewhere(HANZI) == []
