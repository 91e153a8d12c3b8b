"""The file of names and tables, and the record and progress that follow it."""

import json
import re
import shutil

import pytest

from core.learning.household import Household
from core.learning.notebook import Notebook
from core.record import Record
from core.rules.errors import GameError
from core.storage.people import People, Seating, most_wanted
from tests.playing import FIXTURES, HANZI, TIENZIQUE
from tests.saving import filed, full, logs_of, retold
from tests.sitting import run

STORED = FIXTURES.with_name("people1") / "people.json"


def household(game=HANZI):
    return Household(game, lambda name: Seating())


def games_played():
    record = Record(logs_of(), hidden=People().hidden)
    return {career.name: career.games for career in record.ranked()}


@pytest.fixture
def file(app_data):
    app_data.mkdir(parents=True)
    return app_data / "people.json"


@pytest.fixture
def logs():
    one = filed("a.log", retold("hanzi-two.log", "Ann", "Mie"))
    other = filed("b.log", retold("hanzi-ancient-fronts.log", "Mei", "Ann", "Bo"))
    return {path: path.read_bytes() for path in (one, other)}


def test_format_1_opens_whole_and_a_change_keeps_the_rest(file):
    shutil.copy(STORED, file)
    people = People()
    assert not people.notice and people.now("MIE") == "小梅" and people.hidden == {"zed"}
    assert household().names() == ["Ann", "Bo", "小梅"]
    assert list(household().tables)[2] == Seating(
        ("Ann", "Bo", "小梅"), ("ancient-fronts",), ("winning_score=6", "flips.3=3")
    )
    assert next(household(TIENZIQUE).tables).rules == ("head_start.1=10",)
    people.hide("Bo")
    before = json.loads(STORED.read_bytes())
    assert json.loads(file.read_bytes()) == {**before, "hidden": ["Zed", "Bo"]}


def test_the_list_starts_from_the_logs_and_the_progress_of_both_games(app_data):
    shutil.copytree(FIXTURES.with_name("release2") / "saved", app_data)
    filed("x.log", retold("tienzique.log", "Gran", "bot:easy"), TIENZIQUE)
    filed("bad.log", "player: bot:clever\nplayer: Nobody\n")
    Notebook(TIENZIQUE).note("Cy", "x", True)
    assert (
        {*household().names()} == {*household(TIENZIQUE).names()} >= {"小明", "Ann", "Gran", "Cy"}
    )
    assert not {"bot:easy", "Nobody"} & {*household().names()}
    assert not (app_data / "people.json").exists()


def test_the_record_follows_a_join_and_its_undoing_and_no_log_changes(logs):
    apart = games_played()
    household().rename("Mie", " mei ")
    assert games_played()["Mei"] == 2 and "Mie" not in household().names()
    stats = json.loads(run("hanzi", "stats", "--json").stdout)["players"]
    assert stats["Ann"]["against"]["Mei"]["games"] == 2 and "Mie" not in stats
    assert "Mie" in json.loads(run("hanzi", "stats", "--json", *logs).stdout)["players"]
    People().undo("Mie")
    assert games_played() == apart and all(path.read_bytes() == logs[path] for path in logs)


def test_a_name_can_be_changed_many_times_and_back_to_one_that_it_had(logs):
    for old, new in [("Mie", "May"), ("May", "may"), ("may", "Mae"), ("Mae", "Mie"), ("Mie", "Mo")]:
        household().rename(old, new)
        assert games_played()[new] == 1 and len(games_played()) == len(household().names())
        assert new in household().names()


def test_two_who_have_sat_at_one_table_in_either_game_are_not_joined(logs):
    filed("a.log", retold("tienzique.log", "Mie", "Gran"), TIENZIQUE)
    for other in ("ann", "Gran"):
        with pytest.raises(GameError, match="have sat at one table"):
            household().rename("Mie", other)
    assert not People().renamed


@pytest.mark.parametrize("name", ["", " ", "bot:easy", "BOT: Hard", "a\x1b[2J", "x" * 201])
def test_a_new_name_must_be_one_that_a_person_could_have(name):
    with pytest.raises(GameError):
        household().rename("Ann", name)


def test_a_hidden_name_leaves_the_record_but_its_games_count_for_the_others(logs):
    People().hide("Mie")
    assert games_played()["Ann"] == 2 and "Mie" not in [*games_played(), *household().names()]
    assert "Mie" not in run("hanzi", "stats").stdout + run("hanzi", "stats", "--json").stdout
    People().show("mie")
    assert games_played()["Mie"] == 1


def test_progress_follows_a_join_and_comes_apart_again(days_pass):
    def levels(name):
        return {item: one.level for item, one in Notebook(HANZI).standings(name).items()}

    for name, item in [("Mei", "母"), ("Mie", "母"), ("Mie", "手"), ("Mie", "舌")]:
        Notebook(HANZI).note(name, item, True)
    days_pass(1)
    Notebook(HANZI).note("Mei", "母", True)
    household().rename("Mie", "Mei")
    assert levels("Mei") == {"母": 2, "手": 1, "舌": 1}
    Notebook(HANZI).note("Mie", "手", True)
    Notebook(HANZI).note("Mei", "舌", False)
    assert levels("Mei") == {"母": 2, "手": 2, "舌": 0}
    People().undo("Mie")
    assert levels("Mie") == {"母": 1, "手": 1, "舌": 1} and levels("Mei")["手"] == 2


def test_one_players_many_games_push_no_company_out():
    family = Seating(("Ann", "Bo", "Mei"), (), ("flips.3=3",))
    alone = [Seating(("Ann", "bot:easy"), (), (f"winning_score={n}",)) for n in range(2, 30)]
    for table in (family, *alone):
        People().remember("hanzi", table)
    kept = list(People().tables("hanzi"))
    assert kept[-1] == family and kept[0] == alone[-1] and len(kept) < 12
    assert most_wanted(kept, 3) == [alone[-1], alone[-2], family]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "Line 1 is not valid JSON"),
        ("[]", "must hold an object"),
        ('{"renamed": {"Mie": "Mei", "Ann": "bot:easy", "Bo": 3}}', "part of 'renamed'"),
        ('{"renamed": {"Mie": "Mei"}, "hidden": "Zed"}', "part of 'hidden'"),
        ('{"renamed": {"Mie": "Mei"}, "tables": {"hanzi": [{"players": [1]}]}}', "of 'tables'"),
        ('{"renamed": {"Mie": "Mei"}, "tables": {"hanzi": [3]}}', "part of 'tables'"),
        ('{"renamed": {"Mie": "Mei"}, "hidden": ["bot:easy", 3]}', "part of 'hidden'"),
        ('{"renamed": ["Ann"]}', "In the list of people, part of 'renamed'"),
    ],
)
def test_damage_is_named_what_is_sound_is_used_and_a_copy_is_kept(content, cause, file):
    file.write_text(content)
    people = People()
    assert cause in str(people.notice) and cause in run("hanzi", "stats").stderr
    assert people.renamed == ({"Mie": "Mei"} if "Mie" in content else {})
    people.hide("Cy")
    assert file.with_suffix(".broken").read_text() == content and not People().notice


def test_a_game_with_two_of_one_persons_names_still_counts(logs):
    household().rename("Mie", "Mei")
    filed("c.log", retold("hanzi-two.log", "Mie", "Mei"))
    assert games_played() == {"Ann": 2, "Mei": 3, "Bo": 1, "Mie": 1}


def test_spaces_that_an_edit_has_left_round_a_name_are_no_part_of_it(file):
    file.write_text('{"renamed": {" Mie": "Mei "}, "hidden": ["Bo "]}')
    assert (People().now("Mie"), People().hidden, People().notice) == ("Mei", {"bo"}, None)


def test_names_that_an_edit_has_put_in_a_circle_stay_apart(file):
    file.write_text('{"renamed": {"Ann": "Bo", "Bo": "Ann"}}')
    assert household().names() == ["Ann", "Bo"]


def test_a_newer_format_and_a_full_disk_change_nothing(file, monkeypatch):
    file.write_text('{"format": 2}')
    with pytest.raises(
        GameError, match=r"^The list of people can't be saved\..*A newer version wrote it"
    ):
        People().hide("Ann")
    assert file.read_text() == '{"format": 2}'
    shutil.copy(STORED, file)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(GameError, match=r"can't be saved.*No space left"):
        (people := People()).hide("Ann")
    assert people.hidden == People().hidden == {"zed"}


def test_a_table_needs_only_its_players(file):
    file.write_text('{"tables": {"hanzi": [{"players": ["Ann", "Bo"]}]}}')
    assert [*People().tables("hanzi")] == [Seating(("Ann", "Bo"))] and not People().notice


def test_tables_that_differ_only_in_a_handicap_are_one_kind():
    plain, helped, quick = (
        Seating(("Ann", "Bo"), (), r) for r in ((), ("flips.1=3",), ("flips=3",))
    )
    assert most_wanted([helped, plain, quick]) == [helped, quick]


def test_former_names_are_found_through_every_step_and_joining_keeps_them():
    people = People()
    for old, new in ("Mie", "Mei"), ("Mei", "May"), ("Al", "Ann"), ("Bea", "Mie"):
        people.rename(old, new)
    assert people.former_names("May") == ["Mie", "Mei", "Bea"] and people.now("Bea") == "May"
    people.rename("AL", "Bo")
    assert people.former_names("Bo") == ["AL"] and people.former_names("Ann") == []


def test_the_file_can_be_read_and_edited_by_a_person(file):
    People().hide("小明")
    assert '\n    "小明"\n' in file.read_text(encoding="utf-8")


def test_a_file_that_is_newer_or_cannot_be_opened_is_told_of_with_the_cause(file):
    unused = "The list of people can't be read, so names are as the games have them. "
    file.write_text('{"format": 2}')
    assert str(People().notice).startswith(f"{unused}A newer version wrote it")
    assert str(People().notice).endswith(str(file))
    file.unlink()
    file.mkdir()
    assert re.match(f"{unused}.*(folder|directory|denied)", str(People().notice))
