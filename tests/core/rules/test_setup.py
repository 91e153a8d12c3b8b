import pytest

from core.rules.errors import SetupError
from core.rules.setup import Player, new_player, read_player
from tests.playing import HANZI, TIENZIQUE


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_bot_and_a_level_is_a_computer_seat_however_it_is_typed(level):
    for text in (f"bot:{level}", f" BOT : {level.upper()} ", f"ｂｏｔ：{level}"):
        assert read_player(text) == Player(f"bot:{level}", level)


@pytest.mark.parametrize("name", ["bot", "robot:hard", "Ann: bot:hard", "a" * 200])
def test_any_other_name_is_a_person(name):
    assert new_player(f" {name} ") == Player(name, None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (" ", "A player's name is empty; write a name, or bot:LEVEL for a computer."),
        ("bot:", "'' is not a computer's level. Use random, easy, normal or hard."),
        ("Ann\n1 pass", "The name 'Ann<U+000A>1 pass' holds a control character."),
        ("Ann\x1b[2J", "The name 'Ann<U+001B>[2J' holds a control character."),
        ("a" * 201, f"The name '{'a' * 40}...' is over 200 characters."),
    ],
)
def test_a_new_name_must_be_one_plain_line(name, cause):
    with pytest.raises(SetupError) as refused:
        HANZI.new_setup([name, "Bo"])
    assert str(refused.value) == cause


def test_a_setup_knows_which_seats_are_people():
    setup = HANZI.new_setup(["bot:easy", "Ann", "Ann"])
    assert (list(setup.seats), setup.people) == ([1, 2, 3], (2, 3))
    assert [setup.level(seat) for seat in setup.seats] == ["easy", None, None]


def test_a_variant_given_twice_counts_once_and_the_other_games_are_refused():
    assert HANZI.new_setup(["Ann"], ["Showdown", " showdown"]).variants == ("showdown",)
    with pytest.raises(SetupError, match="'showdown' is not a variant of this game"):
        TIENZIQUE.new_setup(["Ann", "Bo"], ["showdown"])
