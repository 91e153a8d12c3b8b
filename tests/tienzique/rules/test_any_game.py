import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import initialize, run_state_machine_as_test

from tests.playing import REPEATABLE, TIENZIQUE, RulesMachine, Table
from tienzique.card_data import STANDARD
from tienzique.rules.phase import Phase


class TienZiQue(RulesMachine):
    def __init__(self, variants):
        super().__init__()
        self.variants = variants

    @initialize(seed=st.integers(0, 10**6), eagerness=st.sampled_from([8, 1]))
    def sit_down(self, seed, eagerness):
        self.table, self.eagerness = Table(TIENZIQUE, 2, self.variants), eagerness
        self.table.roll(seed)

    def choose(self, dice):
        """Eager players reach the end of the game, and the others the end of the deck."""
        legal = self.table.legal()
        wants_a_set = dice.below(8) < self.eagerness
        return dice.pick([move for move in legal if ("keep" in move.args) == wants_a_set] or legal)

    def check_pieces(self):
        state = self.table.state
        held = sum([*state.hands.values(), *state.score_cards.values()], ())
        assert sorted(held + state.deck + state.pile) == sorted(STANDARD.deck)
        assert state.pile[len(state.pile) - len(state.fresh) :] == state.fresh
        if state.phase in (Phase.TURN, Phase.DRAWN):
            for seat, hand in state.hands.items():
                assert len(hand) == 5 + (state.phase is Phase.DRAWN and seat == state.mover)
                assert len(state.score_cards[seat]) < 5


@pytest.mark.hypothesis
@pytest.mark.parametrize("runs", [(), ("one-colour-runs",)])
@pytest.mark.parametrize("sparrows", [(), ("one-sparrow",)])
def test_the_rules_hold_in_any_game(runs, sparrows):
    run_state_machine_as_test(
        lambda: TienZiQue(runs + sparrows),
        settings=settings(REPEATABLE, max_examples=8, stateful_step_count=50),
    )
