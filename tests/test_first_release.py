"""All that commit 5ac5ef3 released still works, but for wording, the computers' choices and the
steps in docs/changelog.md.

The probe in fixtures/release1 was recorded under that commit, and is run again here. If it
differs, mend the code: neither the probe nor the recording may be edited.
"""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.playing import FIXTURES
from tests.sitting import ROOT
from tui.app.settings import Settings

RELEASE = FIXTURES.with_name("release1")
RECORDED = json.loads((RELEASE / "recorded.json").read_bytes())
SETTINGS = {
    "characters": ["auto", "full", "blocks", "borders", "ascii"],
    "lang": ["en", "zh", "ja"],
    "hands": ["secret", "open"],
    "motion": ["on", "off"],
    "pace": ["normal", "fast", "slow"],
}
"""As that commit's manual lists them, the default first."""
PROBE = """
import os, runpy, sys
probe = runpy.run_path(sys.argv[1])
del probe["SPELLINGS"]["other cards"]
os.fsync = lambda file: None
sys.stdout.buffer.write(("{" + probe["probe"](sys.argv[2]) + "}").encode())
"""
"""The probe, less the log of other card data, which is now refused."""
del RECORDED["commands"]["spelling: other cards"], RECORDED["library"]["load: other cards"]
on_unix = pytest.mark.skipif(os.name == "nt", reason="the examples are for a Unix shell")


def differences(then, now, place):
    """A dict may gain keys, and nothing else may change."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key in then:
            if key in now:
                yield from differences(then[key], now[key], f"{place} / {key}")
            else:
                yield f"{place} / {key}: is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place} / {index}")
    elif type(then) is not type(now) or then != now:
        yield f"{place}: was {then!r}, is {now!r}"


def new_requirements(then, now):
    """A parameter may be added only with a default."""
    for case in then:
        for name, parameter in now[case].items() if case.startswith("signature") else ():
            if name not in then[case] and parameter["default"] == "required":
                yield f"{case} / {name}: is new and required"


@pytest.mark.parametrize(
    "part", [pytest.param(part, marks=[on_unix] * (part == "examples")) for part in RECORDED]
)
def test_the_probe_finds_what_it_found_then(part):
    done = subprocess.run(
        [sys.executable, "-c", PROBE, RELEASE / "probe.py", part],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    then, now = RECORDED[part], json.loads(done.stdout)[part]
    found = [*differences(then, now, part), *new_requirements(then, now)]
    assert not found, "\n".join(found)


@on_unix
def test_the_readmes_commands_still_start():
    from tests.terminals import Terminal

    examples = (RELEASE / "examples.txt").read_text(encoding="utf-8")
    *games, tests = (line.split() for line in re.findall(r"^python3 ([^#\n]*)", examples, re.M))
    assert len(games) == 2 and (ROOT / tests[0]).is_file()
    for words in games:
        with Terminal([sys.executable, *words]) as terminal:
            assert terminal.shows("How to play").send("q").exit_status() == 0


def test_its_settings_file_opens_whole_and_survives_being_saved(app_data):
    app_data.mkdir(parents=True)
    file, text = app_data / "settings.json", (FIXTURES / "settings.json").read_bytes()
    file.write_bytes(text)
    before, settings = json.loads(text), Settings()
    assert not settings.notices
    for name in SETTINGS:
        assert settings[name] == before[name], name
    for name in ("hanzi players", "hanzi variants"):
        assert settings.words(name) == before[name], name
    settings.set("pace", "fast")
    assert not list(differences({**before, "pace": "fast"}, json.loads(file.read_bytes()), ""))


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_keeps_its_default_and_its_values(name, app_data):
    assert Settings()[name] == SETTINGS[name][0]
    app_data.mkdir(parents=True, exist_ok=True)
    for value in SETTINGS[name]:
        (app_data / "settings.json").write_text(json.dumps({"format": 1, name: value}))
        assert Settings()[name] == value and not Settings().notices
