import pytest

from core.rules.setup import Player, Setup
from tests.playing import HANZI, TIENZIQUE, fault, read

TWO = "player: Ann\nplayer: Bo\n"


def test_headers_come_in_any_order_and_players_sit_in_theirs():
    text = "player: Bo\nvariant: showdown\nGame : HANZI\nplayer: bot:hard\nvariant: showdown\n"
    players = (Player("Bo"), Player("bot:hard", "hard"))
    assert read(text).match.setup == Setup(players, ("showdown",), HANZI.rules(["showdown"]), ())


@pytest.mark.parametrize("name", ["Ann #1", "Dr: Who", "# 1", "Ａｎｎ，Ｂ", "小明", "A  b", "bot"])
def test_a_name_is_the_rest_of_its_line_trimmed(name):
    setup = read(f"game: hanzi\nplayer: \t{name}  \nｐｌａｙｅｒ：{name}\n").match.setup
    assert setup.players == (Player(name), Player(name))


def test_a_comment_may_follow_any_header_but_a_name():
    text = f"game: hanzi # x\nformat: 1#x\nvariant: showdown # a # b\ndate: 10:30 # late\n{TWO}"
    log = read(text)
    assert (log.match.setup.variants, log.notes) == (("showdown",), {"date": "10:30"})


def test_other_headers_are_kept_without_a_warning():
    warnings = []
    log = read(f"game: hanzi\nDate: Today\nplayed at: home\nnote:\n{TWO}", HANZI, warnings)
    assert (log.notes, warnings) == ({"date": "Today", "played at": "home", "note": ""}, [])


@pytest.mark.parametrize(("key", "meant"), [("varient", "variant"), ("players", "player")])
def test_a_near_miss_is_ignored_with_a_warning(key, meant):
    warnings = []
    log = read(f"game: hanzi\n{key}: showdown\n{TWO}", HANZI, warnings)
    assert warnings == [f"a.log:2: warning: The header '{key}' is ignored. Did you mean {meant}?"]
    assert (log.match.setup.variants, log.notes) == ((), {key: "showdown"})


def test_a_flood_of_near_misses_gets_a_hundred_warnings():
    warnings = []
    read("varient: x\n" * 500 + f"game: hanzi\n{TWO}", HANZI, warnings)
    assert len(warnings) == 100


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_log_made_with_other_card_data_is_refused_with_the_two_ways_out(margin):
    read(f"game: hanzi\ncards: {HANZI.fingerprint.upper()}\n{TWO}")
    lines = f"game: hanzi\n{TWO}cards: 00000000\ncards: {HANZI.fingerprint}\n".splitlines(True)
    assert fault("".join(margin + line for line in lines)).endswith(
        "4: This game was played with other card data. Restore that data, or delete the 'cards:' "
        "line to read it under today's."
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"\n{TWO}", "2: No game is named; a log begins 'game: hanzi'."),
        ("\n\n* grid\n", "3: No game is named; a log begins 'game: hanzi'."),
        ("Dear Ann,\nplayer: Bo\n", "2: No game is named; a log begins 'game: hanzi'."),
        (f"game: hanzi\n{TWO}game: hanzi\n", "4: This is a second 'game' header; keep only one."),
        (
            "game: hanzi\nformat: 1\nformat: 1\n",
            "3: This is a second 'format' header; keep only one.",
        ),
        (
            f"game: Tienzique\n{TWO}",
            "1: This is a log of tienzique; open it with: python -m tienzique replay a.log",
        ),
        ("game: hanzy\n", "1: 'hanzy' is not a game that this program plays. Did you mean hanzi?"),
        ("game: go\n", "1: 'go' is not a game that this program plays. Use hanzi."),
        (
            "game: go\nformat: 3\n",
            "2: Format '3' was written by a newer version; upgrade to read it.",
        ),
        ("format: 10\n", "1: Format '10' was written by a newer version; upgrade to read it."),
        ("format: 0\n", "1: '0' is not a format; write 'format: 1'."),
        ("format: 1.0\n", "1: '1.0' is not a format; write 'format: 1'."),
        ("format:\n", "1: '' is not a format; write 'format: 1'."),
        (
            f"game: hanzi\nplayer:  \n{TWO}",
            "2: A player's name is empty; write a name, or bot:LEVEL for a computer.",
        ),
        (
            f"game: hanzi\nplayer: bot:hrad\n{TWO}",
            "2: 'hrad' is not a computer's level. Did you mean hard?",
        ),
        (
            f"game: hanzi\nvariant: one-sparrow\n{TWO}",
            "2: 'one-sparrow' is not a variant of this game. Use showdown or ancient-fronts.",
        ),
        ("game: hanzi\ndate: 1\nseed: 1\n", "3: hanzi takes 2 to 5 players, not 0."),
        (
            "game: hanzi\nplayer: Ann\nseed: 1\n",
            "2: hanzi takes 2 to 5 players, not 1. The variant showdown allows 1.",
        ),
        (f"game: hanzi\n{TWO * 4}", "7: hanzi takes 2 to 5 players, not 8."),
        (
            f"game: hanzi\n{TWO * 3}variant: showdown\n",
            "6: hanzi with showdown takes 1 to 4 players, not 6.",
        ),
    ],
)
def test_a_bad_header_is_refused_by_its_line_with_what_would_be_right(text, message):
    assert fault(text) == f"a.log:{message}"


def test_tien_zi_que_refuses_a_third_player_and_a_log_of_hanzi():
    three = f"game: tienzique\n{TWO}player: Cy\n"
    assert fault(three, TIENZIQUE) == "a.log:4: tienzique takes 2 players, not 3."
    assert fault(f"game: hanzi\n{TWO}", TIENZIQUE).endswith("python -m hanzi replay a.log")


def test_the_other_games_log_is_not_blamed_on_the_card_data():
    warnings = []
    assert "a log of tienzique" in fault("game: tienzique\ncards: 1234\n", warnings=warnings)
    assert warnings == []


def test_the_last_of_a_repeated_note_counts_and_may_hold_colons():
    notes = read(f"game: hanzi\ndate: 1\ndate: 10:30\n{TWO}").notes
    assert notes == {"date": "10:30"}


@pytest.mark.parametrize("margin", ["", "> "])
def test_a_log_may_have_ten_thousand_headers_and_no_more(margin):
    text = "".join(margin + line for line in f"game: hanzi\n{TWO}".splitlines(True))
    assert read(text + f"{margin}a: b\n" * 9_997).notes == {"a": "b"}
    assert fault(text + f"{margin}a: b\n" * 9_998).startswith("a.log:10001: There are over 10,000")


def test_the_second_of_three_game_headers_is_blamed():
    assert fault("game: hanzi\n" * 3).startswith("a.log:2: This is a second 'game' header")
