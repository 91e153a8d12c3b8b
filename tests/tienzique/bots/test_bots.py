import copy
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from core.play.computer import Computer, hint
from core.play.match import Match
from core.rules.dice import Dice
from core.rules.moves import CHANCE, eyes_of, less
from tests.playing import cards, game_with, position, tienzique
from tienzique.bots import make_bot
from tienzique.bots.appraisal import Appraisal
from tienzique.bots.expected_points import expected_points
from tienzique.bots.opponent import Opponent
from tienzique.card_data import STANDARD
from tienzique.game import GAME
from tienzique.rules.scoring import score, total
from tienzique.rules.sets import outs, sets_in

LEVELS = ("easy", "normal", "hard")
VARIANTS = [(), ("one-colour-runs",), ("one-sparrow",), ("one-colour-runs", "one-sparrow")]


def play(levels, seed, variants=(), game=GAME):
    """A whole match, and the advice behind each player's move by its place in the log."""
    match = Match(game, game.new_setup([f"bot:{level}" for level in levels], variants))
    computers = {seat: Computer(match, seat, seed, level) for seat, level in enumerate(levels, 1)}
    advice = {}
    while not match.over:
        assert len(match.steps) < 5000
        if match.to_move == CHANCE:
            match.roll(seed)
        else:
            advice[len(match.steps)] = given = computers[match.to_move].advise()
            match.play(match.to_move, given.move)
    return match, advice


def choices(level, table):
    """What it does, over a few throws of the dice."""
    return {str(hint(table, level, seed).move) for seed in range(10)}


def in_full(advice):
    return advice.move, advice.reason, advice.remark and advice.remark()


def reason(table):
    return str(hint(table, "hard", 0).remark().reason)


@pytest.mark.parametrize("variants", VARIANTS, ids=lambda names: "+".join(names) or "plain")
@pytest.mark.parametrize("levels", [("easy", "normal"), ("random", "hard")], ids="-".join)
def test_it_plays_legally_to_the_end_and_hard_has_a_reason_for_each_move(levels, variants):
    match, advice = play(levels, 1, variants)
    assert match.outcome().winners
    for number, (_, why, remark) in advice.items():
        if levels[match.steps[number].seat - 1] == "hard":
            assert re.fullmatch(r"[A-Z][ -~]+\.", str(why or remark().reason))


@pytest.mark.parametrize(
    "changes",
    [
        {"hand_size": 3, "rounds": 1, "sparrows.count": 0, "scoring.pair.points": 0},
        {"hand_size": 4, "rounds": 2, "sparrows.count": 9, "scoring.pair.points": 999},
        {"rounds": 2, "numbers.colours": ["r"], "scoring.words.name": "{字}"},
    ],
)
def test_it_copes_with_other_card_data(changes, tmp_path):
    game = game_with("tienzique", tmp_path, changes)
    for levels in (("hard", "normal"), ("easy", "hard")):
        match, advice = play(levels, 2, game=game)
        assert len(match.state.results) == changes["rounds"]
        remarks = [remark() for _, _, remark in advice.values() if remark]
    assert remarks and all(str(one.reason).endswith(".") for one in remarks)


@pytest.mark.parametrize("variants", VARIANTS)
def test_its_shortcuts_agree_with_the_rules(variants):
    rules, dice = STANDARD.under(variants), Dice(3, "hands")
    for _ in range(60):
        five = tuple(dice.shuffled(STANDARD.deck + ("Q",) * 6)[:5])
        two = five[:2]
        assert outs(two, rules) == {
            c for c in STANDARD.faces if sets_in(STANDARD.in_order((*two, c)), rules)
        }
        assert expected_points(rules).so_far(five) == total(score(five, STANDARD))


class TestEasy:
    def test_it_takes_any_set_with_no_eye_for_points(self):
        table = position("r1 r2 r3 g7 bE rS", kept="g2")
        assert choices("easy", table) == {f"pung r1 r2 r3 keep r{n}" for n in (1, 2, 3)}

    def test_it_takes_a_chow(self):
        table = position("r1 r2 g7 bE rS", offered="w3")
        assert {move.split()[0] for move in choices("easy", table)} == {"chow"}

    def test_it_holds_on_to_a_sparrow(self):
        table = position("r1 r5 r9 rE rS Q")
        assert "discard Q" not in {str(hint(table, "easy", seed).move) for seed in range(40)}


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestNormalAndHard:
    def test_it_keeps_cards_that_go_together(self, level):
        assert choices(level, position("r2 g3 r7 g7 b8 rN")) == {"discard rN"}

    def test_it_picks_the_score_card_that_pays(self, level):
        table = position("r1 r2 r3 g7 bE rS", kept="g2 b2")
        assert choices(level, table) == {"pung r1 r2 r3 keep r2"}
        assert reason(table).startswith("Keeping red 2 adds 3 points, for Three of a Kind; ")

    def test_it_chows_for_points(self, level):
        table = position("r1 r2 g7 bE rS", kept="g3 b3", offered="w3")
        assert choices(level, table) == {"chow w3 r1 r2 keep w3"}


class TestHard:
    def test_it_gives_up_a_pair_whose_third_card_is_gone(self):
        hand = "r4 g5 rE gE rS gS"
        assert choices("hard", position(hand, pile="bE")) <= {"discard rE", "discard gE"}
        assert choices("hard", position(hand, pile="bS")) <= {"discard rS", "discard gS"}

    def test_it_discards_what_cannot_feed_a_chow(self):
        hand, kept, theirs = "r4 g5 r9 g9 rE rS", "r2 g2 b7 w8", "r1 g1 b6 w3"
        safe_east = position(hand, kept, theirs, pile="gE bE Q")
        safe_south = position(hand, kept, theirs, pile="gS bS Q")
        assert choices("hard", safe_east) == {"discard rE"}
        assert choices("hard", safe_south) == {"discard rS"}

    def test_it_breaks_up_a_pair_sooner_than_feed_the_last_chow(self):
        hand = "r5 rE gE rS gS w8"
        table = position(hand, "r2 g2 b7 w9", theirs="r1 g1 b6 w3")
        assert choices("normal", table) == {"discard r5", "discard w8"}
        assert choices("hard", table).isdisjoint(choices("normal", table))
        appraisal = Appraisal(table.view(eyes_of(1)), table.legal(), Opponent(2, 5))
        why = appraisal.remark_on(GAME.notation.parse("discard r5")).reason
        assert re.search(r"about [67]% of feeding a chow; discarding red 5 runs [45]\d%", str(why))

    def test_it_keeps_a_colour_pattern_open(self):
        table = position("w4 g5 b6 r9 bE rS", kept="r1 g8 b3 Q", theirs="rW gW rN gN")
        assert choices("hard", table) == {"pung w4 g5 b6 keep w4"}
        table = position("w4 g5 b6 r9 r8 rS", kept="w1 w2 w7", theirs="rW gW rN")
        assert choices("hard", table) == {"pung w4 g5 b6 keep w4"}
        assert "white 4 leaves White Flush open, which pays 4; keeping" in reason(table)

    def test_it_waits_for_a_richer_set_only_while_the_race_allows(self):
        hand, kept = "r1 g2 b3 r6 g8 rS", "r7 g7 b7 w9"
        assert re.search(
            "4 of 44 unseen cards would pay more, up to 11 points with Four of a Kind; .* pays 6.$",
            reason(position(hand, kept)),
        )
        hurried = position(hand, kept, theirs="rE gE rN gN")
        assert re.search("takes the round for 6 points .* when they have 4 sets.$", reason(hurried))

    def test_in_the_last_round_it_goes_out_only_to_win(self):
        hand, kept = "r1 g2 b3 r6 g8 rS", "r7 g7 b7 w9"
        enough = position(hand, kept, last_round_lead=-5)
        too_few = position(hand, kept, theirs="rE gE rN gN", last_round_lead=-7)
        assert "ends the game at 31 to 30; discarding" in reason(enough)
        assert {move.split()[0] for move in choices("hard", too_few)} == {"discard"}
        assert re.search("plays on; punging .* ends the game at 29 to 30.$", reason(too_few))

    def test_it_still_goes_out_when_no_card_could_save_the_match(self):
        table = position("r6 w7 g8 r1 bE rS", kept="r7 g7 b7 w9", last_round_lead=-25)
        assert choices("hard", table) == {"pung r6 w7 g8 keep w7"}

    def test_it_does_not_wait_for_ever_on_a_player_who_hoards(self):
        table = position("bS gW bW rN gN", kept="gS bE bN rW")
        hoard = cards("gD bD Q Q Q")
        table.put(hands={2: hoard}, deck=less(table.state.hands[2] + table.state.deck, hoard))
        table.put(rules=STANDARD.under(["one-colour-runs"]))
        computer = Computer(table, 1, 1, "hard")
        while not table.state.results:
            assert len(table.steps) < 1000
            if table.to_move == CHANCE:
                table.roll(1)
            elif table.to_move == 1:
                table.play(1, computer.advise().move)
            else:
                table.play(2, next(m for m in table.legal() if set(m.args).isdisjoint(hoard)))


class TestReadingTheOpponent:
    def watching(self, table):
        other = Opponent(2, STANDARD.hand_size)
        for effect in table.seen(eyes_of(1)):
            other.observe(effect)
        return other, table.view(eyes_of(1))

    def test_a_card_passed_over_is_thought_safer(self):
        def risk_of_a_five(discard):
            table = tienzique("r5 g5 r9 rE bN", "r1 g9 rS gW bD", "gN rD")
            other, view = self.watching(
                table.do(f"1 draw; 1 discard {discard}; 2 draw; 2 discard rD")
            )
            return other.guesses(view).feed("g5")

        assert risk_of_a_five("r5") < 0.7 * risk_of_a_five("rE")

    def test_a_reshuffle_gives_their_hand_away(self):
        table = tienzique()
        while not table.state.reshuffles:
            if table.to_move == CHANCE:
                table.roll(1)
            else:
                table.play(table.to_move, table.legal()[0])
        held = table.state.hands[2]
        other, view = self.watching(table)
        known = other.known_cards(view._replace(active=1))
        assert len(known) >= 4
        assert set(known) <= set(held)


@pytest.mark.parametrize("level", LEVELS)
class TestFairness:
    def test_a_resumed_bot_plays_as_one_that_sat_through_the_game(self, level):
        match, advice = play((level, level), 4)
        for moves in list(advice)[::5]:
            assert in_full(hint(match.first(moves), level, 4)) == in_full(advice[moves])

    def test_what_it_cannot_know_makes_no_difference(self, level):
        moves = "1 draw; 1 discard rN; 2 draw; 2 discard w3; 1 draw"
        one = tienzique("r2 g4 r7 g8 rN", "w3 b5 b6 w5 Q", "bE Q w1 r3 g9").do(moves)
        other = tienzique("r2 g4 r7 g8 rN", "w3 rS gW bD g1", "bE b9 w1 rD Q").do(moves)
        for seed in range(5):
            assert in_full(hint(one, level, seed)) == in_full(hint(other, level, seed))
            assert in_full(hint(one.first(5), level, seed)) == in_full(
                hint(other.first(5), level, seed)
            )

    def test_choosing_leaves_it_unchanged(self, level):
        def memory(bot):
            return {name: vars(part) for name, part in vars(copy.deepcopy(bot)).items()}

        table = tienzique().do("1 draw; 1 discard g7; 2 draw; 2 discard w9; 1 draw")
        bot = make_bot(level, 1, table.setup.rules)
        for effect in table.seen(eyes_of(1)):
            bot.observe(effect)
        before = memory(bot)
        bot.choose(table.view(eyes_of(1)), table.legal(), Dice(1, "decision"))
        assert memory(bot) == before


def test_another_process_with_another_hash_order_plays_the_same_game():
    program = (
        "from core.rules.setup import read_player;"
        "from core.simulation.games import play_one;"
        "from core.simulation.plan import Entrant, Plan;"
        "from tienzique.game import GAME;"
        "entrants = [Entrant(read_player(name)) for name in ('bot:hard', 'bot:normal')];"
        "played = play_one(Plan(GAME, entrants, (), 1, 5), 0); print(played.moves, played.scores)"
    )
    results = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[3],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in ("1", "2")
    }
    assert len(results) == 1


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [("easy", "random", 40), ("normal", "easy", 14), ("hard", "normal", 10)],
)
def test_each_level_beats_the_one_below(better, worse, games):
    wins = 0
    for seed in range(games):
        seat = seed % 2 + 1
        match, _ = play((better, worse) if seat == 1 else (worse, better), seed)
        wins += match.outcome().winners == (seat,)
    assert wins >= 0.6 * games


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("rules", "kept"), [("flush=30", "r3"), ("pair=30", "g4")])
def test_a_bot_keeps_what_this_games_prices_reward(level, rules, kept):
    table = position("r3 g4 b5 w9 gE bS", kept="r1 r4 r7 r9", theirs="g1 b2 w6 g8")
    table.setup = GAME.new_setup(["Ann", "Bo"], (), [rules])
    assert hint(table.put(rules=table.setup.rules), level, 0).move.args[-1] == kept


@pytest.mark.parametrize(("head_start", "verb"), [(0, "pung"), (4, "discard")])
def test_hard_counts_a_head_start_before_it_ends_the_game(head_start, verb):
    table = position("r3 g4 b5 w8 gE bS", kept="r1 g1 b9 w9")
    table.setup = GAME.new_setup(["Ann", "Bo"], (), ["rounds=1", f"head_start.2={head_start + 2}"])
    assert hint(table.put(rules=table.setup.rules), "hard", 0).move.verb == verb
