import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, run_state_machine_as_test

from hanzi.card_data import STANDARD
from hanzi.rules.phase import Phase
from tests.playing import HANZI, REPEATABLE, RulesMachine, Table

MISSIONS = sorted(STANDARD.characters)
TABLETS = sorted(f"{name}/{side}" for name in STANDARD.characters for side in "pa")


class Hanzi(RulesMachine):
    def __init__(self, variants, rules=""):
        super().__init__()
        self.variants, self.rules_given = variants, rules

    @initialize(choice=st.integers(0, 3), seed=st.integers(0, 10**6))
    def sit_down(self, choice, seed):
        self.table = Table(
            HANZI, HANZI.counts_under(self.variants)[choice], self.variants, self.rules_given
        )
        for _ in range(4):
            self.table.roll(seed)

    def choose(self, dice):
        """Peek now and then: blind flips would seldom win a card to play."""
        state, legal = self.table.state, self.table.legal()
        if state.phase is Phase.FLIP and dice.below(4):
            hits = [move for move in legal if state.grid[move.args[0]][0] == state.goal]
            return dice.pick(hits or legal)
        verb = dice.pick(sorted({move.verb for move in legal}))
        return dice.pick([move for move in legal if move.verb == verb])

    def check_pieces(self):
        state = self.table.state
        in_hands = [f"{card}/a" for hand in state.hands.values() for card in hand]
        scored = tuple(f"{mission}/p" for won in state.won.values() for mission in won)
        off_the_grid = state.tablet_deck + scored + state.boxed_tablets
        assert sorted([*state.grid.values(), *in_hands, *off_the_grid]) == TABLETS
        held = sum(state.missions.values(), ())
        assert sorted(held + state.supply + state.mission_deck + state.boxed_missions) == MISSIONS
        markers = [*state.markers.values(), state.spare_markers]
        assert sum(markers) == 10
        assert min(markers) >= 0
        assert state.scores == {seat: 2 * len(won) for seat, won in state.won.items()}
        assert state.master_score == 2 * sum(t.endswith("/p") for t in state.boxed_tablets)
        assert len(state.supply) == 3 or not state.mission_deck


@pytest.mark.hypothesis
@pytest.mark.parametrize("fronts", [(), ("ancient-fronts",)])
@pytest.mark.parametrize("showdown", [(), ("showdown",)])
def test_the_rules_hold_in_any_game(showdown, fronts):
    run_state_machine_as_test(
        lambda: Hanzi(showdown + fronts),
        settings=settings(REPEATABLE, max_examples=12, stateful_step_count=50),
    )


@pytest.mark.hypothesis
@pytest.mark.parametrize(
    ("variants", "rules"),
    [((), "winning_score=30 flips.2=4"), (("showdown",), "flips=4 abilities=off")],
)
def test_they_hold_under_house_rules(variants, rules):
    run_state_machine_as_test(
        lambda: Hanzi(variants, rules),
        settings=settings(REPEATABLE, max_examples=6, stateful_step_count=50),
    )
