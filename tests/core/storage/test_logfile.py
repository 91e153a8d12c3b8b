import pytest

from core.rules.errors import LogError
from core.storage import logfile
from core.storage.logfile import LogFile, check_not_in_play


@pytest.fixture
def opened(tmp_path):
    file = LogFile(tmp_path / "a.log")
    file.save(b"1 draw\n")
    yield file.path, file
    file.close()


def test_a_long_log_is_read_whole_and_one_that_is_too_long_only_to_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(logfile, "LARGEST_LOG", 2**17)
    (path := tmp_path / "a.log").write_text(content := "1 draw\n" * 10**4)
    file = LogFile(path)
    assert file.take_up("a.log").text == content
    file.close()
    path.write_text(content * 10)
    assert 2**17 < len(file.take_up("a.log").text) <= 2**18
    file.close()


def test_a_change_to_the_very_first_byte_is_noticed(opened):
    path, file = opened
    assert file.is_as_left()
    path.write_bytes(b"2 draw\n")
    assert not file.is_as_left()


def test_a_log_that_is_held_is_refused_by_name(opened):
    with pytest.raises(LogError, match="Another program is playing") as refused:
        check_not_in_play(opened[0])
    assert refused.value.file == str(opened[0])


def test_a_new_log_has_the_permissions_of_any_new_file(opened):
    (other := opened[0].with_name("other")).touch()
    assert other.stat().st_mode == opened[0].stat().st_mode


def test_a_new_log_is_written_even_where_every_lock_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("core.storage.disk.lock", lambda file: False)
    file = LogFile(tmp_path / "a.log")
    file.save(b"game: hanzi\n")
    file.close()
    assert (tmp_path / "a.log").read_bytes() == b"game: hanzi\n"


def test_a_change_at_the_end_never_cuts_away_what_stays(opened, monkeypatch):
    path, file = opened
    put, kept = file._put, []
    monkeypatch.setattr(file, "_put", lambda *given: kept.append(given[-1]) or put(*given))
    file.save(b"1 draw\n1 discard r1\n")
    file.save(b"1 draw\n1 pung\n")
    assert kept == [len("1 draw\n"), len("1 draw\n1 ")] and path.read_bytes() == b"1 draw\n1 pung\n"
