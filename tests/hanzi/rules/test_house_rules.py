import pytest

from core.rules.game import Outcome
from hanzi.card_data import STANDARD
from hanzi.rules import effects as fx
from hanzi.rules.params import adjustable
from tests.playing import game_with, hanzi, holding, only_cells

WIN = "1 create 母; 1 flip a1; 1 flip b1"
MISS = "1 create 母; 1 flip f5; 1 flip e5"


@pytest.mark.parametrize("rules", ["flips=3 flips.1=2", "flips.1=2 flips=3", "flips.2=3"])
def test_each_seat_has_its_own_flips_whatever_the_order_of_the_rules(rules):
    table = hanzi(rules=rules).do(f"{MISS}; 2 create 有; 2 flip f5; 2 flip e5")
    assert table.to_move == 2 and table.do("2 flip d5").to_move == 1
    assert table.do(MISS).to_move == 2


def test_the_first_seat_has_its_flips_from_the_first_turn_and_in_a_second_creation():
    table = holding(hanzi(rules="flips.1=3"), "果").do(f"1 play 果; {MISS}; 1 flip d5; {MISS}")
    assert table.to_move == 1 and table.do("1 flip d5").to_move == 2


def test_a_boost_adds_one_flip_and_needs_that_many_tablets():
    table = hanzi(rules="flips.1=4").put(markers={1: 1})
    assert "boost" in only_cells(table, "a1 b1 c1 d1 e1").moves()
    refusal = only_cells(table, "a1 b1 c1 d1").refusal("1 boost")
    assert refusal == "A boost needs a mission and 5 tablets on the grid."
    assert hanzi(rules="flips.1=4").put(markers={1: 1}).do("1 boost").state.flips_allowed == 5


@pytest.mark.parametrize(("printed", "boost", "flips"), [(3, 6, 5), (5, 2, 2)])
def test_a_boost_adds_what_it_adds_in_edited_card_data(printed, boost, flips, tmp_path):
    game = game_with("hanzi", tmp_path, {"flips": printed, "marker_actions.boost.flips": boost})
    table = hanzi(game=game, rules="flips=2").put(markers={1: 1})
    assert table.do("1 boost").state.flips_allowed == flips


def test_two_tablets_are_enough_to_create_and_then_it_fails_when_none_is_left_to_flip():
    table = only_cells(holding(hanzi(rules="flips=4"), "果"), "e5 f5")
    assert table.moves() == {"create 母", "create 告", "create 手", "play 果"}
    assert (table.do(MISS).to_move, table.state.markers[1]) == (2, 1)


def test_the_first_to_reach_their_own_score_wins_even_with_fewer_points():
    table = hanzi(rules="winning_score.1=2").put(scores={2: 8}).do(WIN)
    assert table.outcome() == Outcome((2, 8), (1,)) and fx.NoPairLeft() not in table.effects
    assert not hanzi(rules="winning_score=2 winning_score.1=3").do(WIN).over


def test_without_abilities_a_won_ability_tablet_goes_to_the_box():
    table = hanzi(rules="abilities=off").do(f"{WIN}; 1 take 骨")
    assert (table.state.hands, table.state.boxed_tablets) == ({1: (), 2: ()}, ("母/a",))
    assert table.outcome().scores == (2, 0)
    assert table.refusal("2 play 母 有 告") == "This game is played without ability cards."
    assert table.do("2 create 有; 2 flip a2; 2 flip b2").state.boxed_tablets == ("母/a", "有/a")
    assert hanzi(rules="abilities=on").do(WIN).state.hands[1] == ("母",)


def at_the_last_pair(scores, rules="winning_score=30"):
    table = only_cells(hanzi(3, rules=rules), "a1 b1").put(scores=dict(enumerate(scores, 1)))
    return table.put(missions={1: ("母",), 2: (), 3: ()}, supply=(), mission_deck=())


@pytest.mark.parametrize(
    ("scores", "winners"), [((20, 12, 20), (1,)), ((12, 20, 20), (2, 3)), ((16, 18, 18), (1, 2, 3))]
)
def test_after_the_last_pair_the_most_points_win_and_a_tie_is_shared(scores, winners):
    table = at_the_last_pair(scores).do(WIN)
    assert table.over and (table.outcome().winners, table.effects[-1]) == (winners, fx.NoPairLeft())


def test_a_winning_score_reached_with_the_last_pair_beats_more_points():
    table = at_the_last_pair((4, 28, 20), "winning_score=30 winning_score.1=6")
    assert table.do(WIN).outcome().winners == (1,)


def test_a_second_creation_is_not_waited_for_after_the_last_pair():
    table = holding(at_the_last_pair((0, 26, 26)), "果")
    assert table.do(f"1 play 果; {WIN}").outcome().winners == (2, 3)


def stuck(folder, changes, hands=("", ""), supply="母", deck="告", **more):
    """Both hold only missions whose tablets are in the deck, and seat 1 has just missed."""
    table = holding(hanzi(game=game_with("hanzi", folder, changes)), *hands)
    table.put(missions={1: ("友",), 2: ("仔",)}, supply=tuple(supply), mission_deck=tuple(deck))
    return table.put(**more).do("1 create 友; 1 flip a1; 1 flip b1").over


def test_other_numbers_end_the_game_once_no_pair_is_within_reach(tmp_path):
    no_markers = {"markers": 0, "showdown_markers": 0}
    dear, fair = ({"marker_actions.exchange.cost": cost} for cost in (6, 5))
    assert (
        stuck(tmp_path, no_markers) and stuck(tmp_path, dear) and stuck(tmp_path, {}, supply="爪")
    )
    assert not stuck(tmp_path, fair) and not stuck(tmp_path, dear, markers={2: 6})
    assert not stuck(tmp_path, dear, tablet_deck=("友/a", "爪/p"))
    assert stuck(tmp_path, dear, tablet_deck=("友/a", "仔/p"))


def test_a_card_that_could_bring_a_pair_keeps_such_a_game_going(tmp_path):
    dear, deck = {"marker_actions.exchange.cost": 99}, ("友/p", "仔/p")
    assert not stuck(tmp_path, dear, ("", "相")) and stuck(
        tmp_path, dear, ("相", ""), deck="爪立耳告"
    )
    assert not stuck(tmp_path, dear, ("女", ""), tablet_deck=deck)
    assert stuck(tmp_path, dear, ("女", ""), tablet_deck=deck, boxed_missions=("男",))
    assert stuck(tmp_path, dear, ("果", ""), tablet_deck=deck)


def test_what_may_be_set():
    assert adjustable(STANDARD) == (
        ("winning_score", range(2, 31), 10, True, "showdown"),
        ("flips", range(2, 5), 2, True, ""),
        ("abilities", ("on", "off"), "on", False, ""),
    )


@pytest.mark.parametrize(("abilities", "cards"), [("on", ["母/a"]), ("off", [])])
def test_only_an_ability_tablet_gives_a_card_and_only_with_abilities(abilities, cards):
    rules = hanzi(rules=f"abilities={abilities}").state.rules
    assert list(filter(rules.gives_a_card, ["母/p", "母/a"])) == cards
