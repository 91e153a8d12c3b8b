"""All that commits 5ac5ef3 and eb74734 released still works, but for wording, the computers'
choices and the steps in docs/changelog.md.

fixtures/probe.py was recorded under each, and is run again here. If it differs, mend the code:
nothing in fixtures/release1 or fixtures/release2 may be edited.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import date

import pytest

from core.learning.notebook import Notebook
from core.learning.practice import Practice
from core.storage import elsewhere
from core.storage.listing import saved_games
from core.storage.tidying import title_of
from hanzi.screens.names import CAPTIONS
from tests.playing import FIXTURES, HANZI, TIENZIQUE
from tests.sitting import ROOT
from tienzique.screens.names import CARD_HELP
from tui.kit.settings import Preferences

FIRST, SECOND = FIXTURES.with_name("release1"), FIXTURES.with_name("release2")
RECORDED = {
    (release.name, part): cases
    for release in (FIRST, SECOND)
    for part, cases in json.loads((release / "recorded.json").read_bytes()).items()
    if cases
}
SETTINGS = {
    "characters": ["auto", "full", "blocks", "borders", "ascii"],
    "lang": ["en", "zh", "ja", "en+zh", "zhuyin", "none"],
    "hands": ["secret", "open"],
    "motion": ["on", "off"],
    "pace": ["normal", "fast", "slow"],
    "mouse": ["on", "off"],
    "help": ["on", "off"],
    "locale": ["auto", "en", "zh-Hant", "zh-Hans", "ja"],
}
"""As the manuals list them, the default first."""
UPGRADE_STEPS = {'info["actions"]': "env.actions()"}
on_unix = pytest.mark.skipif(os.name == "nt", reason="the examples are for a Unix shell")


def read_settings():
    return Preferences([CAPTIONS, CARD_HELP]).settings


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


@pytest.mark.parametrize(("release", "part"), RECORDED)
def test_the_probe_finds_what_it_found_then(release, part):
    if part == "examples" and os.name == "nt":
        pytest.skip("the examples are for a Unix shell")
    done = subprocess.run(
        [sys.executable, FIXTURES.with_name("probe.py"), release, part],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONPATH": str(ROOT), "UPGRADE_STEPS": json.dumps(UPGRADE_STEPS)},
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    then, now = RECORDED[release, part], json.loads(done.stdout)[part]
    found = [*differences(then, now, part), *new_requirements(then, now)]
    assert not found, "\n".join(found)


def test_the_changelog_has_each_step_that_the_examples_need():
    changelog = (ROOT / "docs" / "changelog.md").read_text(encoding="utf-8")
    for old, new in UPGRADE_STEPS.items():
        assert re.search(f"`{re.escape(old)}`.*`{re.escape(new)}`", changelog)


@on_unix
def test_the_readmes_commands_still_start():
    from tests.terminals import Terminal

    examples = (SECOND / "examples.txt").read_text(encoding="utf-8")
    *games, tests = (line.split() for line in re.findall(r"^python3 ([^#\n]*)", examples, re.M))
    assert len(games) == 2 and (ROOT / tests[0]).is_file()
    for words in games:
        with Terminal([sys.executable, *words]) as terminal:
            assert terminal.shows("How to play").send("q").exit_status() == 0


@pytest.mark.parametrize("folder", [FIXTURES, SECOND / "saved"], ids=["first", "second"])
def test_its_settings_file_opens_whole_and_survives_being_saved(folder, app_data):
    app_data.mkdir(parents=True)
    file, text = app_data / "settings.json", (folder / "settings.json").read_bytes()
    file.write_bytes(text)
    before, settings = json.loads(text), read_settings()
    assert not settings.notices
    for name in SETTINGS.keys() & before.keys():
        assert settings[name] == before[name], name
    for name in (name for name in before if name.startswith(("hanzi ", "tienzique "))):
        assert settings.words(name) == before[name], name
    settings.set("pace", "fast")
    assert not list(differences({**before, "pace": "fast"}, json.loads(file.read_bytes()), ""))


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_keeps_its_default_and_its_values(name, app_data):
    assert read_settings()[name] == SETTINGS[name][0]
    app_data.mkdir(parents=True, exist_ok=True)
    for value in SETTINGS[name]:
        (app_data / "settings.json").write_text(json.dumps({"format": 1, name: value}))
        assert read_settings()[name] == value and not read_settings().notices


def test_its_progress_opens_whole(app_data, monkeypatch):
    monkeypatch.setattr("core.learning.schedule.today", lambda: date(2027, 1, 2))
    shutil.copytree(SECOND / "saved", app_data)
    quiz, practice = Notebook(HANZI), Notebook(TIENZIQUE)
    assert (quiz.names, quiz.notice, practice.notice) == (["小明", "Ann"], None, None)
    levels = {item: (one.level, one.misses) for item, one in quiz.standings("Ann").items()}
    assert levels == {"母": (1, 0), "手": (0, 1), "骨": (1, 0)}
    assert Practice(TIENZIQUE, "Ann", practice, [], 0).deal().was_missed


def test_its_names_of_games_and_its_deleted_games_are_kept(app_data):
    shutil.copytree(SECOND / "saved", app_data)
    for game in (HANZI, TIENZIQUE):
        assert {title_of(saved.log) for saved in saved_games(game)} == {"Final #1", ""}
        deleted = elsewhere.paths(game, deleted=True)
        assert [path.name for path in deleted] == [f"{game.name}-deleted.log"]
