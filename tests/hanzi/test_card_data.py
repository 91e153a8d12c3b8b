from dataclasses import replace

import pytest

from core import data
from core.rules.errors import DataError
from hanzi.card_data import STANDARD, read_look_alikes, read_rules
from hanzi.rules.cards import Ability
from tests.playing import HANZI, MISSING, edited_data, game_with, hanzi, holding, sorted_data

WIN = "1 create 母; 1 flip a1; 1 flip b1"
TABLE = {
    "swap-mission": ("母 mother 告 tell", "友 friend 仔 child"),
    "steal-card": ("手 hand 有 have", "爪 claw 立 stand"),
    "steal-marker": ("鼻 nose 舌 tongue 骨 bone", "耳 ear 胃 stomach"),
    "cancel": ("白 white 古 ancient 鬼 ghost", "化 change 北 north"),
    "create-twice": ("果 fruit 甘 sweet", "每 every 頁 page"),
    "draw-missions": ("相 mutual 眉 eyebrow", "省 inspect"),
    "fetch-mission": ("女 woman", "男 man"),
}


def test_each_character_has_its_keyword_age_ability_and_two_points():
    characters = read_rules(data.FOLDER / "hanzi.json").characters
    expected = [
        (name, keyword, age, 2, Ability(ability), {"女": "男", "男": "仔"}.get(name, ""))
        for age in (1, 2)
        for ability, ages in TABLE.items()
        for name, keyword in zip(*[iter(ages[age - 1].split())] * 2, strict=True)
    ]
    assert [(name, *character[:5]) for name, character in characters.items()] == expected
    assert (
        characters["母"][5:] == ("mǔ", "はは", "母", "ㄇㄨˇ")
        and characters["頁"].simplified == "页"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_data_saved_again_by_an_editor_reads_alike(tmp_path, encoding):
    text = (data.FOLDER / "hanzi.json").read_text(encoding="utf-8")
    (tmp_path / "hanzi.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_rules(tmp_path / "hanzi.json") == STANDARD


def test_data_whose_keys_an_editor_has_sorted_keeps_its_standard_order(tmp_path):
    characters = read_rules(sorted_data("hanzi", tmp_path)).characters
    assert list(characters.items()) == list(STANDARD.characters.items())


def broken(folder, changes):
    file = edited_data("hanzi", folder, changes)
    with pytest.raises(DataError) as refused:
        read_rules(file)
    named, _, cause = str(refused.value).partition(": ")
    assert named == str(file)
    return cause


RANGES = {
    "winning_score": (1, 999),
    "markers": (0, 999),
    "showdown_markers": (0, 2),
    "missions_dealt": (1, 7),
    "supply": (1, 9),
    "flips": (2, 9),
    "marker_actions.boost.flips": (2, 9),
    "marker_actions.boost.cost": (0, 999),
    "marker_actions.exchange.cost": (0, 999),
    "marker_actions.send.cost": (0, 999),
    "abilities.steal-marker.markers": (1, 999),
    "abilities.draw-missions.cards": (1, 5),
    "characters.母.age": (1, 2),
    "characters.母.points": (0, 999),
}


@pytest.mark.parametrize("path", RANGES)
def test_a_number_out_of_range_is_refused_with_its_range(tmp_path, path):
    least, most = RANGES[path]
    cause = f"{path} must be a whole number from {least} to {most}, not '-1'."
    assert broken(tmp_path, {path: -1}) == cause


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("markers", MISSING, "markers is missing"),
        ("characters.女.fetches", MISSING, "characters.女.fetches is missing"),
        ("characters.女.fetches", "馬", "characters.女.fetches names 馬, which is not among the"),
        ("characters.母.ability", "fly", "characters.母.ability must be one of swap-mission, "),
        ("characters.母.pionts", 3, "characters.母.pionts is unknown; use keyword, "),
        ("abilities.fly", {}, "abilities.fly is unknown; use swap-mission, "),
    ],
)
def test_a_missing_or_unknown_entry_is_named(tmp_path, path, value, cause):
    assert broken(tmp_path, {path: value}).startswith(cause)


@pytest.mark.parametrize("keyword", ["Mother", "my mother", "mère"])
def test_a_keyword_is_one_word_in_lower_case_ascii(tmp_path, keyword):
    cause = "characters.母.keyword must be one word in the letters a to z."
    assert broken(tmp_path, {"characters.母.keyword": keyword}) == cause


@pytest.mark.parametrize("name", ["x", "母母", "。"])
def test_a_character_is_named_by_one_character(tmp_path, name):
    cause = f"characters.{name} must be named by one Chinese character."
    assert broken(tmp_path, {f"characters.{name}": {}}) == cause


@pytest.mark.parametrize(("key", "spelling"), [("keyword", "mother"), ("simplified", "女")])
def test_no_two_characters_are_typed_alike(tmp_path, key, spelling):
    cause = f"characters.告 is typed as '{spelling}', and so is another character."
    assert broken(tmp_path, {f"characters.告.{key}": spelling}) == cause


def test_the_first_age_must_fill_the_grid(tmp_path):
    cause = "characters needs 15 of age 1 to fill the grid, not 14."
    assert broken(tmp_path, {"characters.母.age": 2}) == cause


def test_changed_points_and_a_changed_goal_change_the_game(tmp_path):
    game = game_with("hanzi", tmp_path, {"characters.母.points": 5, "winning_score": 4})
    assert hanzi(game=game).do(WIN).outcome()[:2] == ((5, 0), (1,))
    assert game.fingerprint != HANZI.fingerprint


def test_changed_counts_change_the_deal(tmp_path):
    changes = {"missions_dealt": 4, "supply": 2, "markers": 8, "showdown_markers": 2}
    game = game_with("hanzi", tmp_path, changes)
    state = hanzi(2, "showdown", game=game).state
    assert (state.missions[2], state.supply) == (tuple("鼻舌骨白"), tuple("古鬼"))
    assert (state.markers, state.spare_markers) == ({1: 2, 2: 2}, 4)
    assert game.counts_under([]) == range(2, 4)


def test_changed_abilities_and_costs_change_the_moves(tmp_path):
    changes = {
        "missions_dealt": 2,
        "abilities.steal-marker.markers": 3,
        "abilities.draw-missions.cards": 2,
        "marker_actions.boost": {"cost": 2, "flips": 4},
    }
    game = game_with("hanzi", tmp_path, changes)
    assert game.counts_under([]) == range(2, 6)
    assert holding(hanzi(game=game), "相").do("1 play 相").moves() == {"keep 白 古", "keep 古 白"}
    table = holding(hanzi(game=game), "鼻").put(markers={2: 2}).do("1 play 鼻 2")
    assert table.state.markers == {1: 2, 2: 0}
    table.do("1 boost; 1 create 母; 1 flip f5; 1 flip e5; 1 flip a1; 1 flip b1")
    assert (table.outcome().scores, table.state.markers[1]) == ((2, 0), 0)


def test_a_changed_caption_leaves_the_fingerprint_alone(tmp_path):
    game = game_with("hanzi", tmp_path, {"characters.母.pinyin": "mu3"})
    assert game.fingerprint == HANZI.fingerprint


def look_alikes(folder, changes, characters):
    rules = replace(STANDARD, characters={c: STANDARD.characters[c] for c in characters})
    return read_look_alikes(data.load(edited_data("hanzi-glyphs", folder, changes)), rules)


def test_look_alikes_are_those_in_the_game_and_each_needs_its_drawings(tmp_path):
    changes = {"母.resembles": "女每手", "女.resembles": "母", "手.resembles": "每"}
    assert look_alikes(tmp_path, changes, "母女手") == {"母": "女手", "女": "母", "手": ""}
    with pytest.raises(DataError, match=r": 母\.resembles lists 馬, which has no entry\.$"):
        look_alikes(tmp_path, {"母.resembles": "馬"}, "母")
    missing = r": The file has no drawings of 母, which hanzi\.json has among its characters\.$"
    with pytest.raises(DataError, match=missing):
        look_alikes(tmp_path, {"母": MISSING}, "母")


def test_a_character_may_lack_its_zhuyin(tmp_path):
    file = edited_data("hanzi", tmp_path, {"characters.母.zhuyin": MISSING})
    assert read_rules(file).characters["母"].zhuyin == ""
