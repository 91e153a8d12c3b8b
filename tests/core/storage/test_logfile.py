import pytest

from core.rules.errors import LogError
from core.storage import logfile
from core.storage.logfile import LogFile


@pytest.fixture
def opened(tmp_path):
    (path := tmp_path / "a.log").touch()
    file = LogFile(path)
    yield path, file
    file.close()


def test_a_long_log_is_read_whole_and_one_that_is_too_long_only_to_the_limit(opened, monkeypatch):
    path, file = opened
    monkeypatch.setattr(logfile, "LARGEST_LOG", 2**17)
    path.write_bytes(content := b"1 draw\n" * 10**4)
    assert file.read() == content
    path.write_bytes(content * 10)
    assert 2**17 < len(file.read()) <= 2**18


def test_a_change_to_the_very_first_byte_is_noticed(opened):
    path, file = opened
    file.rewrite_from(0, b"1 draw\n")
    assert file.is_as_left()
    path.write_bytes(b"2 draw\n")
    assert not file.is_as_left()


def test_a_log_that_is_held_is_refused_by_name(opened):
    with pytest.raises(LogError, match="Another program is playing") as refused:
        LogFile(opened[0])
    assert refused.value.file == str(opened[0])


def test_a_new_log_has_the_permissions_of_any_new_file(opened):
    LogFile(new := opened[0].with_name("new.log"), new=True).close()
    assert new.stat().st_mode == opened[0].stat().st_mode


def test_a_new_log_is_written_even_where_every_lock_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("core.storage.disk.lock", lambda file: False)
    file = LogFile(tmp_path / "a.log", new=True)
    file.rewrite_from(0, b"game: hanzi\n")
    file.close()
    assert (tmp_path / "a.log").read_bytes() == b"game: hanzi\n"
