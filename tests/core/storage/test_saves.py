"""Where games are kept."""

import sys
import time
from types import SimpleNamespace

import pytest

from core.storage import saves
from core.system import real_path
from tests.playing import HANZI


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


def test_on_windows_a_path_is_shown_where_it_really_leads(tmp_path, monkeypatch):
    (tmp_path / "Roaming").symlink_to(tmp_path / "LocalCache")
    path = tmp_path / "Roaming" / "a.log"
    assert real_path(path) == str(path)
    monkeypatch.setattr("core.system.sys", SimpleNamespace(platform="win32"))
    assert real_path(path) == str(tmp_path / "LocalCache" / "a.log")
