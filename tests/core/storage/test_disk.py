import errno
import os
import stat
import time
from pathlib import Path

import pytest

from core.storage import disk
from tests.saving import begun, is_whole

fcntl = pytest.importorskip("fcntl", reason="these are Unix's ways")


@pytest.fixture
def synced(monkeypatch):
    """The inode of each file or folder that is synced, in order."""
    inodes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: inodes.append(os.fstat(descriptor).st_ino))
    return inodes


def test_a_new_log_is_synced_with_its_folder_and_the_folders_made_for_it(synced, app_data):
    log = begun(None).path
    assert {path.stat().st_ino for path in (log, *log.parents[:4])} == set(synced)


def test_a_file_is_synced_before_it_is_renamed_and_its_folder_after(synced, tmp_path, monkeypatch):
    rename = type(tmp_path).replace
    monkeypatch.setattr(
        type(tmp_path), "replace", lambda *paths: synced.append("renamed") or rename(*paths)
    )
    disk.replace_file(tmp_path / "a", b"text")
    assert synced == [(tmp_path / "a").stat().st_ino, "renamed", tmp_path.stat().st_ino]


@pytest.mark.parametrize("supported", [True, False])
def test_a_full_sync_is_used_where_there_is_one(synced, monkeypatch, tmp_path, supported):
    def call(descriptor, command):
        asked.append((descriptor, command))
        if not supported:
            raise OSError(errno.ENOTSUP, "Operation not supported")

    asked = []
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", call)
    with open(tmp_path / "a", "wb") as file:
        disk.sync(descriptor := file.fileno())
    assert (asked, len(synced)) == ([(descriptor, 51)], 0 if supported else 1)


def test_a_link_is_written_through_and_its_target_keeps_its_permissions(tmp_path):
    target, link = tmp_path / "dotfiles" / "ours.json", tmp_path / "settings.json"
    target.parent.mkdir()
    target.touch(0o640)
    link.symlink_to(target)
    disk.replace_file(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o640 and len(os.listdir(target.parent)) == 1


def test_our_folders_are_private_and_one_that_exists_is_left_alone(app_data):
    app_data.parent.mkdir()
    app_data.parent.chmod(0o755)
    log = begun(None).path
    assert [stat.S_IMODE(path.stat().st_mode) for path in log.parents[:3]] == [0o700, 0o700, 0o755]


def test_a_write_that_fails_names_what_is_in_the_way(tmp_path):
    (tmp_path / "file").touch()
    assert (
        str(begun(tmp_path / "no" / "a.log").fault) == f"There is no such folder: {tmp_path / 'no'}"
    )
    assert (
        str(begun(tmp_path / "file" / "in" / "a.log").fault)
        == f"A file is where a folder should be: {tmp_path / 'file'}"
    )


@pytest.mark.parametrize(
    ("number", "name", "writable", "cause"),
    [
        (errno.EACCES, "new/a.log", False, "The folder is read-only: {}"),
        (errno.EROFS, "a.log", False, "The folder is read-only: {}"),
        (errno.EPERM, "old.log", False, "The file is read-only."),
        (errno.EACCES, "old.log", True, "Permission denied."),
        (errno.ENOSPC, "a.log", True, "No space left on device."),
    ],
)
def test_a_refusal_names_what_is_read_only(tmp_path, monkeypatch, number, name, writable, cause):
    (old := tmp_path / "old.log").touch()
    # The system itself refuses nothing to root.
    monkeypatch.setattr(os, "access", lambda *asked: writable or asked != (old, os.W_OK))
    error = OSError(number, os.strerror(number), str(tmp_path / name))
    assert str(disk.write_fault(error)) == cause.format(tmp_path)


def test_a_working_folder_that_has_gone_is_blamed_only_for_a_relative_path(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert "working folder has been deleted" in str(begun(Path("a.log")).fault)
    assert "no such folder" in str(begun(tmp_path / "no" / "a.log").fault)


def test_a_file_system_with_no_locks_still_saves(tmp_path, monkeypatch):
    def refuse(file, operation):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", refuse)
    assert is_whole(tmp_path / "a.log", begun(tmp_path / "a.log"))


def test_a_turn_that_never_comes_is_given_up_after_three_seconds(tmp_path, monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    monkeypatch.setattr(time, "monotonic", lambda: sum(waits))
    with disk.taking_turns(lock := tmp_path / "new" / "a.lock"):
        with pytest.raises(OSError) as refused, disk.taking_turns(lock):
            pass
        assert str(disk.write_fault(refused.value)) == f"{os.strerror(errno.EBUSY)}."
    with disk.taking_turns(lock):
        assert sum(waits) == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize("number", [errno.EAGAIN, errno.EACCES], ids=["local", "SMB"])
def test_a_lock_that_is_held_is_not_taken_for_a_lack_of_locks(tmp_path, monkeypatch, number):
    def refuse(file, operation):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(fcntl, "flock", refuse)
    with open(tmp_path / "a.log", "wb", buffering=0) as file:
        assert not disk.lock(file)
