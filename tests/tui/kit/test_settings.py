import json

import pytest

from tests.playing import texts
from tests.sitting import HANZI, at_start, run
from tui.kit.settings import Preferences


def read():
    return Preferences(HANZI.settings).settings


@pytest.fixture
def file(app_data):
    app_data.mkdir(parents=True)
    return app_data / "settings.json"


@pytest.mark.parametrize(
    ("name", "value", "meant"),
    [
        ("hands", "Open", "open"),
        ("lang", " ＪＡ\u200b", "ja"),
        ("motion", False, "off"),
        ("motion", 0, "off"),
        ("mouse", "No", "off"),
        ("mouse", True, "on"),
    ],
)
def test_a_value_is_read_as_it_was_meant(file, name, value, meant):
    file.write_text(json.dumps({name: value}))
    assert (read()[name], read().notices) == (meant, [])


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ('{"hands": true}', "The setting hands takes secret or open, not 'true', so it is secret"),
        (
            '{"motion": "\\u001b"}',
            "The setting motion takes on or off, not '<U+001B>', so it is on",
        ),
        ('{"Hands": "open"}', "The setting 'Hands' is ignored, since it is not spelt hands"),
        (
            '{"hanzi players": "Ann"}',
            "The setting 'hanzi players' must be a list of words in quotes",
        ),
        ('{\n"a": 1,\n"b"}', "The settings can't be read, so the defaults are used. Line 3 is not"),
        (
            "[]",
            "The settings can't be read, so the defaults are used. "
            "The file must hold an object in { }.",
        ),
    ],
)
def test_what_can_not_be_read_gets_a_notice_that_names_the_file(file, content, notice):
    file.write_text(content)
    (given,) = texts(read().notices)
    assert given.startswith(notice) and given.endswith(f". See {file}")


def test_a_notice_reaches_the_start_screen_and_plain_mode_and_goes_once_mended(file):
    file.write_text('{"pace": "brisk"}')
    assert "not 'brisk'" in run("hanzi", "--plain", "--players", "Ann", "Bo").stderr
    sitter = at_start(HANZI)
    assert "not 'brisk'" in sitter.prose
    assert "brisk" not in sitter.enter("Settings").press("Up Up Up Up Right Esc").prose


def test_broken_settings_behind_a_link_are_copied_aside_and_no_earlier_copy_is_lost(file, tmp_path):
    file.symlink_to(tmp_path / "dotfile")
    for content in ("{one", "{two"):
        file.write_text(content)
        read().set("pace", "fast")
    assert file.is_symlink() and read()["pace"] == "fast"
    kept = [file.with_name(name).read_text() for name in ("settings.broken", "settings-2.broken")]
    assert kept == ["{one", "{two"]


def test_the_kept_copy_is_named_wherever_a_change_replaces_broken_settings(file, typist):
    file.write_text("{")
    assert "kept copy settings.broken" in at_start(HANZI, "Settings").press("Right Esc").prose
    file.write_text("{")
    assert "kept copy settings-2.broken" in typist.run("hanzi", [], "settings", "hands", "open", "")
