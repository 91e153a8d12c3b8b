import dataclasses

import pytest

from core.rules.errors import IllegalMove
from core.rules.moves import CHANCE, ROOM, move
from core.rules.setup import Player
from hanzi.rules import effects as fx
from tests.playing import HANZI, TIENZIQUE, Table, fixture_positions, hanzi, tienzique


def refusal(match, seat, *words):
    before = (match.state, list(match.steps))
    with pytest.raises(IllegalMove) as refused:
        match.play(seat, move(*words))
    assert (match.state, match.steps) == before
    return str(refused.value)


def test_a_move_out_of_turn_is_told_whose_turn_it_is():
    assert refusal(Table(HANZI), 1, "pass") == "It is the turn of chance; write '* grid'."
    assert refusal(tienzique(), 2, "draw") == "It is the turn of seat 1 (Ann). Legal moves: draw."


def test_a_name_in_a_refusal_cannot_command_the_terminal():
    table = tienzique()
    table.setup = table.game.setup_of((Player("A\x1b[2J"), Player("Bo")), ())
    assert "(A?[2J)" in refusal(table, 2, "draw")


def test_a_refusal_lists_twelve_legal_moves_with_those_of_the_same_verb_first():
    table = hanzi().put(markers={1: 2})
    reason, listed = refusal(table, 1, "exchange", "母", "有").split(". Legal moves: ")
    assert reason == "有 is not in the supply"
    assert listed.startswith("exchange 母 骨, exchange 母 白, ")
    assert listed.endswith(", exchange 手 古, create 母, create 告, create 手 and 1 more.")
    table.put(missions={1: tuple("母告手有鼻舌骨白古鬼果甘")}, markers={1: 0})
    assert refusal(table, 1, "pass").endswith(", create 甘.")


def test_a_game_that_words_no_refusals_still_refuses():
    table = Table(dataclasses.replace(TIENZIQUE, why_not=None)).do("* deck")
    assert (
        refusal(table, 1, "discard", "Q") == "'discard Q' can't be played now. Legal moves: draw."
    )


def test_a_step_is_kept_with_its_whole_shuffle_and_written_as_a_log_line():
    deal, draw = Table(TIENZIQUE).do("* deck Q; 1 draw").steps
    assert (deal.seat, len(deal.move.args), deal.line()[:14]) == (CHANCE, 54, "* deck Q r1 g1")
    assert draw.line() == "1 draw"


def test_the_effects_of_any_run_of_moves_can_be_asked_for():
    table = hanzi().do("1 create 母; 1 flip a1; 1 flip b1")
    assert table.seen(ROOM, 4, 6) == (
        [fx.MissionChosen(1, "母"), fx.TabletFlipped(1, "a1", "母/p")]
    )


def test_every_earlier_state_can_be_had_again():
    positions = [(match, match.state) for match in fixture_positions("tienzique.log")]
    match = positions[-1][0]
    assert len(positions) > 129
    for moves, (_, state) in enumerate(positions):
        assert match.state_after(moves) == state


@pytest.mark.parametrize("moves", [0, 1, 63, 64, 65])
def test_the_first_moves_make_a_separate_match_that_can_go_on(moves):
    *_, match = fixture_positions("tienzique.log")
    steps, earlier = list(match.steps), match.first(moves)
    assert (earlier.steps, earlier.over) == (steps[:moves], False)
    for step in steps[moves:]:
        earlier.play(step.seat, step.move)
    assert (earlier.state, earlier.state_after(129)) == (match.state, match.state_after(129))
    assert match.steps == steps
