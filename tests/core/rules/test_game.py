from dataclasses import replace

import pytest

from core.play.match import Match
from core.rules.moves import ROOM
from tests.playing import HANZI, TIENZIQUE, hanzi, tienzique


def test_the_card_data_has_the_fingerprints_that_released_logs_hold():
    assert (HANZI.fingerprint, TIENZIQUE.fingerprint) == ("1a87799c", "5dd09dda")


@pytest.mark.parametrize("game", [HANZI, TIENZIQUE], ids=["hanzi", "tienzique"])
def test_one_rules_value_is_in_the_set_up_the_state_and_the_view(game):
    match = Match(game, game.new_setup(["Ann", "Bo"], game.variants))
    match.roll(1)
    assert match.setup.rules is match.state.rules is match.view(ROOM).rules != game.rules(())


def test_two_games_with_different_rules_run_side_by_side():
    usual, short = hanzi(), hanzi()
    short.put(rules=replace(short.state.rules, winning_score=2))
    for table in (short, usual):
        table.do("1 create 母; 1 flip a1; 1 flip b1")
    assert (short.over, usual.over) == (True, False)

    usual, rich = (tienzique().put(score_cards={1: ("r4", "r6", "r8", "r9")}) for _ in range(2))
    prices = rich.state.rules.prices
    dear_flush = {**prices, "flush": prices["flush"]._replace(points=(30,))}
    rich.put(rules=replace(rich.state.rules, prices=dear_flush, rounds=1))
    for table in (rich, usual):
        table.do("1 draw; 1 pung r1 r2 r3 keep r1")
    assert (rich.outcome()[:2], usual.outcome()[:2]) == (((31, 0), (1,)), ((4, 0), ()))
