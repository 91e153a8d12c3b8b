"""The chances of winning, and the reasons that go with them."""

import json
from itertools import combinations
from statistics import fmean

import pytest

from core.play.computer import hint
from core.play.review import Review
from core.rules.errors import DataError
from core.rules.moves import eyes_of
from core.rules.remarks import Grade
from tests.playing import cards, losing_chow, position, tienzique
from tests.sitting import TIENZIQUE, played_out
from tienzique.bots import estimate, traits
from tienzique.bots.appraisal import Appraisal
from tienzique.bots.opponent import Guesses, Opponent
from tienzique.card_data import STANDARD
from tienzique.game import GAME
from tienzique.rules.phase import opponent
from tienzique.rules.sets import outs


def appraised(table):
    seat = table.to_move
    return Appraisal(table.view(eyes_of(seat)), table.legal(), Opponent(opponent(seat), 5))


def chances(table):
    return {str(move): chance for move, chance in appraised(table).chances.items()}


def best_chance(table):
    return max(chances(table).values())


def under(rules, table):
    return table.put(rules=GAME.new_setup(["Ann", "Bo"], (), rules.split()).rules)


class TestChances:
    def test_every_legal_move_has_one_and_the_best_comes_first(self):
        table = position("r1 r2 r3 g7 Q rS")
        appraisal = appraised(table)
        assert set(appraisal.chances) == set(table.legal())
        assert [*appraisal.chances.values()] == sorted(appraisal.chances.values(), reverse=True)
        assert {len(row) for row in appraisal.traits.values()} == {traits.COUNT}

    @pytest.mark.parametrize(("lead", "result"), [(-5, 1), (-6, 0.5), (-7, 0)])
    def test_a_move_that_ends_the_game_has_its_result(self, lead, result):
        table = position("r1 g2 b3 r6 g8 rS", "r7 g7 b7 w9", last_round_lead=lead)
        assert chances(table)["pung r1 g2 b3 keep r1"] == result

    def test_no_wait_beats_the_richest_last_set_there_is(self):
        table = position("w2 w3 b9 rE gE Q", kept="r1 r5 r6 r7", theirs="g5")
        assert str(appraised(table).best) == "pung rE gE Q keep rE"

    def test_an_even_start_is_about_even(self):
        assert 0.42 < best_chance(position("r2 g3 r7 b9 rE rN")) < 0.58

    def test_more_sets_a_lead_and_a_sparrow_each_help(self):
        hand = "r2 g3 r7 b9 rE rN"
        even = best_chance(position(hand))
        assert best_chance(position(hand, kept="w5 g5")) > even + 0.05
        assert best_chance(position(hand, theirs="w5 g5")) < even - 0.05
        assert best_chance(position("r2 g3 r7 b9 rE Q")) > even + 0.02
        leads = [best_chance(position(hand, last_round_lead=n)) for n in (-20, -6, 0, 6, 20)]
        assert leads == sorted(set(leads)) and leads[0] < 0.05 and leads[-1] > 0.95

    def test_it_goes_by_the_house_rules(self):
        def chance(rules):
            return best_chance(under(rules, position("r2 g3 r7 b9 rE rN", kept="w5 g5")))

        assert chance("head_start.2=10") < chance("") - 0.15 < chance("head_start.1=10") - 0.25
        assert chance("rounds=1") > chance("") + 0.05 > chance("rounds=12") + 0.05
        assert chance("head_start.2=10 pair=30") > chance("head_start.2=10") + 0.1

    def test_throwing_a_sparrow_away_or_the_game_is_a_fault(self):
        table = position("r2 g3 r7 b9 rE Q")
        assert best_chance(table) - chances(table)["discard Q"] >= 0.04
        assert str(appraised(losing_chow()).best) == "draw"


@pytest.fixture(scope="module")
def review():
    return Review(played_out(TIENZIQUE, "Ann Bo", level="easy"), (1, 2))


class TestTheReview:
    def test_it_remarks_on_every_decision_with_a_choice(self, review):
        match = review.match
        numbers = sorted(remark.number for own in review.remarks.values() for remark in own)
        assert numbers == [
            n + 1 for n in range(len(match.steps)) if len(GAME.legal(match.state_after(n))) > 1
        ]

    def test_a_hint_has_its_best_move_and_figures_with_any_seed(self, review):
        for remark in review.remarks[1][::4]:
            advice = hint(review.match.first(remark.number - 1), "hard", remark.number)
            hinted = advice.remark()
            assert (advice.move, hinted.figures) == (remark.best, remark.figures)
            assert [*hinted.chances.items()] == [*remark.chances.items()]

    def test_what_came_later_makes_no_difference(self, review):
        cut = review.remarks[2][9].number
        assert Review(review.match.first(cut), [2]).remarks[2] == review.remarks[2][:10]

    def test_hidden_cards_make_no_difference(self):
        moves = "1 draw; 1 discard rN; 2 draw; 2 discard w3; 1 draw; 1 discard r2"
        one = tienzique("r2 g4 r7 g8 rN", "w3 b5 b6 w5 Q", "bE Q w1 r3 g9").do(moves)
        other = tienzique("r2 g4 r7 g8 rN", "w3 rS gW bD g1", "bE b9 w1 rD Q").do(moves)
        assert Review(one, [1]).remarks == Review(other, [1]).remarks != {1: []}

    def test_mean_loss_puts_the_levels_in_order_and_hard_has_no_fault(self):
        def remarks(level):
            matches = (played_out(TIENZIQUE, "Ann Bo", seed=n, level=level) for n in (1, 2))
            return [remark for match in matches for remark in Review(match, [1]).remarks[1]]

        losses = [fmean(r.loss for r in remarks(level)) for level in ("random", "easy", "normal")]
        assert losses[0] > losses[1] > losses[2] > 0
        assert {(r.grade, r.loss) for r in remarks("hard")} == {(Grade.GOOD, 0)}


class TestGuesses:
    OTHERS = cards("r1 g2 b2 r4 g5 w6 r8 rE gE bS Q Q")

    @pytest.mark.parametrize("known", ["", "b5", "r7 g7 b9 w3"])
    @pytest.mark.parametrize("variants", [(), ("one-colour-runs", "one-sparrow")])
    def test_they_agree_with_a_count_of_every_hand(self, known, variants):
        rules, known = STANDARD.under(variants), cards(known)
        guesses = Guesses(known, self.OTHERS, {}, rules)
        hands = [(*known, *rest) for rest in combinations(self.OTHERS, 5 - len(known))]
        for discards in (["r3"], ["bE"], ["rN"], ["w9", "gS"]):
            exact = fmean(not outs(hand, rules).isdisjoint(discards) for hand in hands)
            assert guesses.feed(*discards) == pytest.approx(exact, abs=0.03)
            assert guesses.finer().feed(*discards) == pytest.approx(exact, abs=0.01)
        assert guesses.holds("Q") == pytest.approx(fmean("Q" in hand for hand in hands), abs=0.03)
        assert guesses.feed("Q") == 0

    def test_a_known_hand_outweighs_any_clue(self):
        guesses = Guesses(cards("r1 r2 rE rS rN"), self.OTHERS, {"g3": 1.0}, STANDARD)
        assert (guesses.feed("g3"), guesses.feed("g4")) == (1, 0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda layers: layers[0][3].pop(), r"layers\[0\] has the wrong number of weights"),
        (lambda layers: layers.pop(), "layers has the wrong number of weights"),
        (lambda layers: layers[1][0].insert(0, "x"), r"layers\[1\]\[0\]\[0\] must be a whole"),
    ],
)
def test_spoilt_weights_are_refused_by_name(spoil, cause, tmp_path):
    root = json.loads(estimate.FILE.read_bytes())
    spoil(root["layers"])
    (tmp_path / "weights.json").write_text(json.dumps(root))
    with pytest.raises(DataError, match=cause):
        estimate.read_layers(tmp_path / "weights.json")
