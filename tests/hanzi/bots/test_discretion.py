"""What `hard` keeps from its rivals. The grid and the deal are those drawn in `playing.hanzi`."""

import pytest

from core.play.computer import Computer, hint
from core.play.match import Match
from core.rules.bots import Advice
from core.rules.moves import CHANCE
from hanzi.bots.levels import LEVELS
from hanzi.rules import effects as fx
from hanzi.rules.cards import character_of
from hanzi.rules.grid import CELLS
from tests.hanzi.bots.test_bots import FRONTS, LONG_GAME, SHOWDOWN, always, play_on, played, verbs
from tests.playing import HANZI, game_with, hanzi, holding

# One tablet of each mission that seat 1 holds, that seat 2 holds, and that is in the supply.
MINE, THEIRS, SUPPLY = "a1 c1 e1", "a2 c2 e2", "a3 c3 e3"
MISS = "1 create 母; 1 flip e5"
MY_PAIR, NEXT_PAIR = "a1 b1", "a4 b4"


def looks(table, seen, **options):
    """Does it flip a tablet that has not been seen? It must do the same with any seed."""
    moves = always(table, seen, **options)
    assert verbs(moves) == {"flip"}
    (is_new,) = {move.split()[1] not in seen for move in moves}
    return is_new


def lull(turns):
    return [fx.TurnBegan(1)] * turns


def after_a_lull(table, turns):
    """The table, with a lull since the last new tablet."""
    seen = table.seen
    table.seen = lambda viewpoint: [*seen(viewpoint), *lull(turns)]
    return table


# Flips


def test_it_looks_when_its_own_pairs_are_half_found_and_not_when_its_rivals_are():
    assert looks(hanzi().do(MISS), MINE)
    assert not looks(hanzi().do(MISS), THEIRS)


def test_it_gives_up_a_chance_of_a_pair_that_is_likelier_to_find_its_rivals():
    assert not looks(hanzi().do("1 create 母"), f"a1 {THEIRS} {SUPPLY}")


@pytest.mark.parametrize(("markers", "expected"), [({1: 1, 2: 0}, True), ({1: 1, 2: 2}, False)])
def test_it_looks_for_the_supply_only_if_its_rival_cannot_exchange_first(markers, expected):
    assert looks(hanzi().put(markers=markers).do(MISS), f"{MINE} a3 c3") == expected


def test_it_is_warier_of_a_rival_who_is_about_to_win():
    assert looks(hanzi().do(MISS), f"{MINE} a2 c2")
    assert not looks(hanzi().put(scores={2: 8}).do(MISS), f"{MINE} a2 c2")
    assert not looks(hanzi(rules="winning_score.2=2").do(MISS), f"{MINE} a2 c2")


def test_the_tablet_that_it_shows_again_is_one_that_no_rival_wants():
    assert always(hanzi().do(MISS), f"{THEIRS} a3 a5") == {"flip a5"}


def test_a_lull_makes_it_look_well_before_its_patience_runs_out():
    assert not looks(hanzi().do(MISS), f"a1 {THEIRS}")
    assert looks(after_a_lull(hanzi().do(MISS), LEVELS["hard"].patience // 2), f"a1 {THEIRS}")


def test_once_its_patience_has_run_out_it_looks_whatever_the_risk():
    table = hanzi().put(scores={2: 8}, markers={2: 2}).do(MISS)
    assert not looks(after_a_lull(table, LEVELS["hard"].patience - 1), f"{THEIRS} {SUPPLY}")
    assert looks(after_a_lull(table, 1), f"{THEIRS} {SUPPLY}")


def test_with_flips_to_spare_it_goes_through_with_a_pair_that_it_is_bound_to_find():
    table = hanzi(rules="flips.1=4").put(scores={2: 8}).do("1 create 母")
    assert looks(table, " ".join(cell for cell in CELLS if cell not in ("b1", "b2", "d2")))


@pytest.mark.parametrize("variant", [SHOWDOWN, FRONTS])
def test_it_hides_nothing_in_a_variant(variant):
    assert looks(hanzi(2, variant).do(MISS), THEIRS)


def test_normal_hides_nothing():
    assert always(hanzi().do(MISS), THEIRS, level="normal") - {"flip a2", "flip c2", "flip e2"}


def test_the_hint_says_why_a_tablet_is_shown_again():
    table = hanzi().do("1 create 母; 1 flip a2; 1 flip c2; 2 create 有; 2 flip e2; 2 flip a2")
    reason = hint(table.do(MISS), "hard", 1).reason
    assert str(reason) == "A tablet seen before tells the others nothing new."


# Markers and missions


def test_it_pays_for_no_flip_that_would_help_its_rival():
    assert verbs(always(hanzi().put(markers={1: 5}), THEIRS)) == {"create"}


def test_spare_markers_take_half_a_pair_out_of_the_supply():
    assert always(hanzi().put(markers={1: 4}), "a1 c1 a3") == {"exchange 手 骨"}
    assert verbs(always(hanzi().put(markers={1: 4}), f"{MINE} a3")) == {"create"}


def test_it_does_not_pay_for_the_mission_that_its_success_will_bring():
    assert always(hanzi().put(markers={1: 4}), f"{MY_PAIR} a3 b3") == {"create 母"}


def test_a_pair_waits_while_it_would_uncover_one_for_a_rival_who_can_exchange():
    seen = f"{MY_PAIR} {NEXT_PAIR}"
    assert always(hanzi().put(markers={2: 2}), seen) <= {"create 告", "create 手"}
    assert always(hanzi().put(markers={2: 1}), seen) == {"create 母"}
    assert always(hanzi().put(markers={2: 2}), MY_PAIR) == {"create 母"}


def test_a_pair_does_not_wait_to_win_or_to_be_swapped_away_or_at_a_full_table():
    seen, swap = f"{MY_PAIR} {NEXT_PAIR}", [fx.CreationEnded(2, "友", (), True)]
    winning = hanzi().put(markers={2: 2}, scores={1: 6})
    assert always(winning, f"{seen} c1 d1") == {"create 母", "create 告"}
    assert always(holding(hanzi(), "", "友").put(markers={2: 2}), seen, before=swap) == {
        "create 母"
    }
    assert always(hanzi(3).put(markers={2: 2}), f"{MY_PAIR} a5 b5") == {"create 母"}


def test_it_creates_twice_to_get_the_pair_that_it_uncovers():
    table, seen = holding(hanzi(), "果"), f"{MY_PAIR} {NEXT_PAIR}"
    assert always(table, seen) == {"create 母"}
    assert always(table.put(markers={1: 2}), seen) == {"play 果"}


# Whole games


class Waiter:
    """It remembers all, makes any pair that it knows, and never looks if it can help it."""

    def __init__(self):
        self.seen = {}

    def observe(self, effect):
        if isinstance(effect, fx.TabletFlipped):
            self.seen[effect.cell] = character_of(effect.tablet)
        elif isinstance(effect, fx.CellRefilled):
            self.seen.pop(effect.cell)

    def choose(self, view, legal, dice):
        found = [self.seen.get(cell) for cell in view.ages].count

        def liking(move):
            match move.verb, move.args:
                case "flip", (cell,):
                    return (cell in self.seen) + (self.seen.get(cell) == view.goal)
                case "create" | "take", (mission,):
                    return found(mission)
                case "exchange", (mine, theirs) if found(theirs) == 2 > found(mine):
                    return 5 - found(mine)
            return -1 - (move.verb in ("boost", "exchange", "play", "cancel"))

        return Advice(max(legal, key=liking))


def against_a_waiter(seed, rules=""):
    """Whether `hard` won."""
    match, hard = Match(HANZI, HANZI.new_setup(["Ann", "Bo"], (), rules.split())), 1 + seed % 2
    computers = {s: Computer(match, s, seed, "hard" if s == hard else Waiter()) for s in (1, 2)}
    while (seat := match.to_move) is not None:
        assert len(match.steps) < LONG_GAME
        match.roll(seed) if seat == CHANCE else match.play(seat, computers[seat].advise().move)
    return hard in match.outcome().winners


def test_hard_beats_a_player_who_leaves_the_looking_to_it():
    assert sum(map(against_a_waiter, range(20))) >= 13


@pytest.mark.parametrize("rules", ["winning_score=30", "flips=4 abilities=off"])
def test_a_game_against_that_player_ends_under_house_rules(rules):
    against_a_waiter(1, rules)


@pytest.mark.parametrize(("players", "turns"), [(2, 32), (3, 41), (4, 53), (5, 69)])
def test_a_table_of_hard_players_does_not_dawdle(players, turns):
    games = [played(("hard",) * players, seed=seed)[0] for seed in range(6)]
    effects = [effect for match in games for step in match.steps for effect in step.effects]
    assert sum(isinstance(effect, fx.TurnBegan) for effect in effects) <= turns * len(games)


@pytest.mark.parametrize("cost", [0, 5, 11])
def test_hard_players_finish_whatever_an_exchange_costs(cost, tmp_path):
    game = game_with("hanzi", tmp_path, {"marker_actions.exchange.cost": cost, "missions_dealt": 1})
    play_on(Match(game, game.new_setup(["bot:hard"] * 2)), 1)
