import errno
import os

import pytest

from core.storage import json_file


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"a" 1}', "Line 2 is not valid JSON."),
        (b'{"a": "\xff"}', "The file is not UTF-8."),
        (b"[" * 10**5, "A value is too long or too deeply nested."),
        (b"[]", "The file must hold an object in { }."),
    ],
    ids=["syntax", "encoding", "depth", "type"],
)
def test_a_broken_file_says_why_and_can_be_set_aside(tmp_path, content, cause):
    (path := tmp_path / "a.json").write_bytes(content)
    with pytest.raises(json_file.Broken) as broken:
        json_file.read_object(path)
    assert str(broken.value) == cause
    assert json_file.set_aside(path) == tmp_path / "a.broken"
    assert (tmp_path / "a.broken").read_bytes() == content


@pytest.mark.parametrize(
    ("at_fault", "cause"),
    [("a.json", "Permission denied."), ("a.json.1.tmp", "The folder is read-only: {}")],
)
def test_a_file_that_can_not_be_read_is_told_from_a_folder_that_can_not_be_written(
    tmp_path, at_fault, cause
):
    error = OSError(errno.EACCES, os.strerror(errno.EACCES), str(tmp_path / at_fault))
    assert str(json_file.save_fault(tmp_path / "a.json", error)) == cause.format(tmp_path)
