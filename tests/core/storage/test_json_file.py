"""Each of our JSON files, when it can't be read."""

import errno
import os

import pytest

from core.learning.notebook import Notebook
from core.storage import elsewhere
from core.storage.json_file import JsonFile
from tests.playing import HANZI, texts
from tests.saving import begun
from tui.kit.settings import Preferences


def settings(change):
    kept = Preferences().settings
    if change:
        kept.set("pace", "fast")
    return kept.notices


def progress(change):
    notebook = Notebook(HANZI)
    if change:
        notebook.note("Ann", "手", True)
    return [notebook.notice]


def listed(change):
    return begun(change / "a.log").notices if change else elsewhere.notices(HANZI)


@pytest.mark.parametrize(
    ("name", "use", "unused"),
    [
        ("settings.json", settings, "The settings can't be read, so the defaults are used."),
        ("hanzi/progress.json", progress, "The progress can't be read, so none of it is used."),
        (
            "hanzi/elsewhere.json",
            listed,
            "The list of games kept elsewhere can't be read, so they are left out.",
        ),
    ],
    ids=["settings", "progress", "elsewhere"],
)
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"a" 1}', "Line 2 is not valid JSON."),
        (b'{"a": "\xff"}', "The file is not UTF-8."),
        (b"[" * 10**5, "A value is too long or too deeply nested."),
        (b"7", "The file must hold a"),
    ],
    ids=["syntax", "encoding", "depth", "type"],
)
def test_it_says_what_is_unused_why_and_how_to_get_it_back_and_is_replaced_only_with_a_copy(
    app_data, tmp_path, name, use, unused, content, cause
):
    (path := app_data / name).parent.mkdir(parents=True)
    path.write_bytes(content)
    (before,) = texts(use(None))
    assert before.startswith(f"{unused} {cause}")
    assert before.endswith(f"To get it back, mend {path.name}. See {path}")
    assert path.read_bytes() == content
    (after,), copy = texts(use(tmp_path)), path.with_suffix(".broken")
    assert after.startswith(f"{unused} {cause}")
    assert after.endswith(f"kept copy {copy.name} and add its entries to {path.name}. See {copy}")
    assert copy.read_bytes() == content != path.read_bytes()


@pytest.mark.parametrize(
    ("at_fault", "cause"),
    [("a.json", "Permission denied."), ("a.json.1.tmp", "The folder is read-only: {}")],
)
def test_a_file_that_can_not_be_read_is_told_from_a_folder_that_can_not_be_written(
    tmp_path, at_fault, cause
):
    error = OSError(errno.EACCES, os.strerror(errno.EACCES), str(tmp_path / at_fault))
    assert str(JsonFile(tmp_path / "a.json").save_fault(error)) == cause.format(tmp_path)
