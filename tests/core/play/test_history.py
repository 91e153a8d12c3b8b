"""A game so long that its early steps are kept without their effects."""

import tracemalloc

import pytest

from core.play.match import Match
from core.rules.dice import Dice
from core.rules.effects import as_seen
from core.rules.moves import ROOM
from tests.playing import HANZI, read

MOVES = 900


@pytest.fixture(scope="module")
def long_game():
    """The match, with each step and state as they were when they were new."""
    match, dice = Match(HANZI, HANZI.new_setup(["Ann", "Bo"])), Dice(1, "moves")
    steps, states = [], [match.state]
    while len(steps) < MOVES:
        match.play(match.to_move, dice.pick(match.legal())) if match.to_move else match.roll(1)
        steps.append(match.steps[-1])
        states.append(match.state)
    return match, steps, states


def test_it_reads_like_the_list_of_its_steps(long_game):
    match, steps, _ = long_game
    assert match.steps == steps and match.steps != steps[:-1]
    for index in (0, 63, 64, 383, 384, -MOVES, -1, slice(300, 500), slice(-8, None), slice(9, 2)):
        assert match.steps[index] == steps[index]
    assert match.seen(ROOM) == as_seen((e for s in steps for e in s.effects), ROOM)
    assert [step.line() for step in match.steps.without_effects(380)] == [
        step.line() for step in steps[380:]
    ]
    with pytest.raises(IndexError):
        match.steps[MOVES]


@pytest.mark.parametrize("moves", [0, 64, 100, 384, 385, 899, 900])
def test_it_can_be_taken_back_to_any_move_and_played_on(long_game, moves):
    match, steps, states = long_game
    earlier = match.first(moves)
    assert (earlier.state, earlier.steps) == (states[moves], steps[:moves])
    assert earlier.leads_to(match) and match.leads_to(earlier) == (moves == MOVES)
    for step in steps[moves:]:
        earlier.play(step.seat, step.move)
    assert earlier.steps == steps and earlier.state_after(450) == states[450]


def peak_memory(text):
    content = text.encode()
    tracemalloc.start()
    try:
        log = read(content)
        return log, tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_a_move_takes_under_200_bytes():
    start = "game: hanzi\nplayer: Ann\nplayer: Bo\n* grid\n* tablets\n* missions1\n* missions2\n"
    misses = "1 create 母\n1 flip a5\n1 flip c5\n2 create 有\n2 flip a5\n2 flip c5\n"
    boosts = misses.replace("c5\n", "c5\n@ flip e5\n").replace("@", "1", 1).replace("@", "2")
    boosts = boosts.replace("1 create", "1 boost\n1 create").replace(
        "2 create", "2 boost\n2 create"
    )
    log, peak = peak_memory(start + misses + boosts * 600)
    assert peak / len(log.match.steps) < 200
