"""The list of the games that are kept outside our folder."""

import json

from core.storage import elsewhere
from tests.playing import HANZI, texts
from tests.saving import advance, begun, filed, is_whole


def test_the_lists_that_an_earlier_version_left_are_found(tmp_path):
    kept, gone = tmp_path / "kept.log", tmp_path / "gone.log"
    filed("elsewhere.json", json.dumps([str(kept)]))
    filed("deleted/elsewhere.json", json.dumps([str(gone)]))
    assert (elsewhere.paths(HANZI), elsewhere.paths(HANZI, deleted=True)) == ([kept], [gone])


def test_logs_elsewhere_are_listed_once_each_and_the_latest_first(tmp_path):
    first, second = tmp_path / "a.log", tmp_path / "b.log"
    for path in (first, second, filed("ours.log", ""), first):
        path.touch()
        elsewhere.remember(HANZI, path)
    assert elsewhere.paths(HANZI) == [first, second] and not elsewhere.paths(HANZI, deleted=True)


def test_a_file_in_our_folder_is_listed_too_if_its_name_would_hide_it():
    elsewhere.remember(HANZI, path := filed("final", ""))
    assert elsewhere.paths(HANZI) == [path]


def test_however_many_come_after_it_a_log_is_forgotten_only_if_it_has_gone(tmp_path):
    (kept := tmp_path / "kept.log").touch()
    filed("elsewhere.json", json.dumps([*(f"/gone/{n}.log" for n in range(1500)), str(kept)]))
    begun(tmp_path / "a.log")
    assert elsewhere.paths(HANZI)[1001:] == [kept]


def test_the_sound_entries_are_used_and_the_kept_copy_is_named_until_it_is_deleted(tmp_path):
    old, new = tmp_path / "old.log", tmp_path / "new.log"
    copy = filed("elsewhere.json", json.dumps([str(old), 7])).with_suffix(".broken")
    assert texts(elsewhere.notices(HANZI))[0].startswith("Entry 2 of the games kept elsewhere")
    begun(new)
    assert elsewhere.paths(HANZI) == [new, old]
    assert texts(elsewhere.notices(HANZI))[0].endswith(f"delete {copy.name}. See {copy}")
    copy.unlink()
    assert not elsewhere.notices(HANZI)


def test_a_list_that_can_not_be_written_stops_nothing_and_says_so(tmp_path, app_data):
    app_data.parent.write_text("in the way")
    (notice,) = texts((session := begun(tmp_path / "a.log")).notices)
    assert notice.startswith("This game can't be listed, so it won't be on the record. A file is")
    assert elsewhere.paths(HANZI) == [] and is_whole(session.path, session)


def test_a_log_is_listed_once_it_could_be_made(tmp_path):
    session = begun(path := tmp_path / "later" / "a.log")
    path.parent.mkdir()
    assert advance(session, 1).fault is None and elsewhere.paths(HANZI) == [path]
