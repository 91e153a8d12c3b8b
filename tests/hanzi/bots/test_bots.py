import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from core.play.computer import Computer, hint
from core.play.match import Match
from core.rules.dice import Dice
from core.rules.moves import CHANCE, Move, eyes_of
from hanzi.bots import make_bot
from hanzi.bots.levels import LEVELS
from hanzi.bots.memory import FrontReader, Memory
from hanzi.card_data import STANDARD, glyph_file, read_look_alikes
from hanzi.rules import effects as fx
from hanzi.rules.grid import BESIDE, CELLS
from hanzi.rules.view import Front
from tests.playing import HANZI, game_with, hanzi, holding, only_cells

SHOWDOWN, FRONTS = "showdown", "ancient-fronts"
MIXED = ("hard", "easy", "normal", "easy", "hard")
LONG_GAME = 1000
LOOK_ALIKES = read_look_alikes(glyph_file(), STANDARD)
DRAWINGS = [Front(character, older) for character in STANDARD.characters for older in (True, False)]


def play_on(match, seed):
    """Let the computers finish the match. Gives their advice by the number of moves before it."""
    seats = match.setup.seats
    computers = {seat: Computer(match, seat, seed, match.setup.level(seat)) for seat in seats}
    given = {}
    while not match.over:
        assert len(match.steps) < LONG_GAME
        if match.to_move == CHANCE:
            match.roll(seed)
        else:
            advice = given[len(match.steps)] = computers[match.to_move].advise()
            match.play(match.to_move, advice.move)
    return given


@cache
def played(levels, variants=(), seed=1, game=HANZI):
    match = Match(game, game.new_setup([f"bot:{level}" for level in levels], variants))
    return match, play_on(match, seed)


def flipped(table, cell):
    return fx.TabletFlipped(2, cell, table.state.grid[cell])


def advised(table, seen="", level="hard", seed=1, before=()):
    """The move of a bot that saw these cells flipped, and then the table's own moves."""
    seat = table.to_move
    bot = make_bot(level, seat, table.setup.rules, Dice(seed, "memory"))
    flips = [flipped(table, cell) for cell in seen.split()]
    for effect in (*before, *flips, *table.seen(eyes_of(seat))):
        bot.observe(effect)
    return str(bot.choose(table.view(eyes_of(seat)), table.legal(), Dice(seed, "move")).move)


def always(table, seen="", **options):
    """The moves advised over several seeds, so that a lucky tie passes no test."""
    return {advised(table, seen, seed=seed, **options) for seed in range(6)}


def verbs(moves):
    return {move.split()[0] for move in moves}


# Whole games


@pytest.mark.parametrize("fronts", [(), (FRONTS,)])
@pytest.mark.parametrize(
    ("players", "variants"),
    [*((count, ()) for count in (2, 3, 4, 5)), *((count, (SHOWDOWN,)) for count in (1, 2, 3, 4))],
)
def test_bots_finish_every_variant_with_a_short_reason_for_each_move(players, variants, fronts):
    _, given = played(MIXED[:players], variants + fronts)
    for reason in {str(advice.reason) for advice in given.values()}:
        assert len(reason) <= 56 and re.fullmatch(r"[A-Z][ -~]+\.", reason)
        assert not set(re.findall(r"\w+", reason)) & set(CELLS)


@pytest.mark.parametrize("variants", [(), (SHOWDOWN,)])
@pytest.mark.parametrize(
    "changes",
    [
        {"flips": 3, "marker_actions.boost.flips": 5, "winning_score": 5, "supply": 1},
        {"missions_dealt": 1, "abilities.draw-missions.cards": 1, "characters.母.points": 7},
        {f"marker_actions.{verb}.cost": 0 for verb in ("boost", "exchange", "send")},
    ],
)
def test_bots_cope_with_other_numbers_in_the_card_data(changes, variants, tmp_path):
    game = game_with("hanzi", tmp_path, changes)
    assert played(MIXED[:3], variants, game=game)[0].over


@pytest.mark.parametrize(
    ("better", "worse"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
)
def test_each_level_beats_the_one_below(better, worse):
    wins = 0
    for seed in range(100, 110):
        match, _ = played((worse, better) if seed % 2 else (better, worse), seed=seed)
        wins += match.setup.level(*match.outcome().winners) == better
    assert wins >= 7


def test_hard_usually_beats_the_master_alone():
    games = [played(("hard",), (SHOWDOWN,), seed)[0] for seed in range(1, 5)]
    assert sum(bool(match.outcome().winners) for match in games) >= 3


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_with_no_mission_that_can_be_won_exchanges_its_way_out(level):
    table = Match(HANZI, HANZI.new_setup([f"bot:{level}"] * 2))
    held, deck = (
        {1: tuple("友仔爪"), 2: tuple("立耳胃")},
        tuple("母告手有鼻舌鬼果甘相眉女化北每頁省男"),
    )
    table.state = hanzi().put(missions=held, mission_deck=deck).state
    assert "exchange" in {advice.move.verb for advice in play_on(table, 1).values()}


# Fairness


@pytest.mark.parametrize("variants", [(), (SHOWDOWN, FRONTS)])
def test_a_resumed_bot_plays_as_one_that_sat_through_the_game(variants):
    match, given = played(MIXED[:3], variants)
    for moves in list(given)[::5]:
        level = match.setup.level(match.steps[moves].seat)
        assert hint(match.first(moves), level, 1) == given[moves]


def with_unseen_tablets_moved(match):
    shown = (fx.TabletFlipped, fx.MasterTook)
    seen = {e.tablet for step in match.steps for e in step.effects if isinstance(e, shown)}
    other = Match(HANZI, match.setup)
    for seat, move, _ in match.steps:
        if move.verb in ("grid", "tablets"):
            unseen = [tablet for tablet in move.args if tablet not in seen]
            move = Move(move.verb, tuple(t if t in seen else unseen.pop() for t in move.args))
        other.play(seat, move)
    return other


@pytest.mark.parametrize("variants", [(), (SHOWDOWN,)])
def test_tablets_that_nobody_has_seen_make_no_difference(variants):
    match, given = played(MIXED[:3], variants)
    for moves in list(given)[:90:4]:
        other = with_unseen_tablets_moved(match.first(moves))
        assert other.state != match.state_after(moves)
        assert hint(other, match.setup.level(other.to_move), 1) == given[moves]


def test_a_theft_between_two_others_makes_no_difference():
    def after_theft_of(card):
        table = holding(hanzi(3), "手", "果舌", "有")
        won = [fx.CreationEnded(2, mission, (), True) for mission in "果舌"]
        table.do(f"1 play 手 2; 2 allow; 3 allow; * steal {card}").put(active=3, mover=3)
        table.put(card_played=False)
        return [advised(table, seed=seed, before=won) for seed in range(6)]

    assert after_theft_of("果") == after_theft_of("舌")
    assert verbs(after_theft_of("果")) == {"play"}


def test_a_game_does_not_depend_on_hash_order():
    script = (
        f"from tests.hanzi.bots.test_bots import *; print(ascii(played{MIXED[:3], (SHOWDOWN,)}[1]))"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == ascii(played(MIXED[:3], (SHOWDOWN,))[1])


# Memory


def recalled(level, cells, seed):
    table = hanzi()
    memory = Memory(LEVELS[level], 1, Dice(seed, "memory"))
    for cell in cells:
        memory.observe(flipped(table, cell))
    return memory.recall(table.view(eyes_of(1)))


def times_recalled(level, cells):
    return Counter(t for seed in range(50) for t in recalled(level, cells, seed).values())


def test_hard_forgets_nothing():
    assert recalled("hard", [*CELLS, *["f5"] * 500], 1) == hanzi().state.grid


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_oldest_and_least_useful_tablets_are_forgotten_first(level):
    # 相 and 女 are in the deck. 母 is the bot's own, and was seen longest ago.
    times = times_recalled(level, ["a1", "a5", *["d3"] * 14, "f5"])
    assert times["相/p"] < 10 < 30 < min(times["母/p"], times["女/a"])


def test_normal_remembers_more_than_easy():
    assert times_recalled("normal", CELLS).total() > 1.5 * times_recalled("easy", CELLS).total()


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_tablet_is_sometimes_remembered_next_door(level):
    places = Counter(cell for seed in range(200) for cell in recalled(level, ["c3"], seed))
    assert set(places) == {"c3", *BESIDE["c3"]}
    assert places["c3"] > 150


def test_a_tablet_that_was_won_is_not_looked_for_again():
    table = hanzi().do("1 create 母; 1 flip a1; 1 flip b1")
    memory = Memory(LEVELS["hard"], 1, Dice(1, "memory"))
    for effect in table.effects:
        memory.observe(effect)
    assert memory.recall(table.view(eyes_of(1))) == {}
    assert memory.is_lost("母") and memory.cards_of(1) == ["母"]


# Ancient fronts


def misread(reader):
    return {
        front: reader.read(front) for front in DRAWINGS if reader.read(front) != front.character
    }


def readers(level):
    return [FrontReader(LEVELS[level], LOOK_ALIKES, Dice(seed, "memory")) for seed in range(10)]


def test_every_level_misreads_and_the_higher_less():
    easy, normal, hard = (sum(len(misread(r)) for r in readers(level)) for level in LEVELS)
    assert easy > normal > hard > 0


def test_a_drawing_is_taken_for_a_look_alike_or_for_nothing_and_always_the_same():
    reader = readers("easy")[0]
    mistakes = misread(reader)
    assert mistakes == misread(reader)
    assert len(set(mistakes.values())) > 1
    for front, reading in mistakes.items():
        assert reading is None or reading in LOOK_ALIKES[front.character]


@pytest.mark.parametrize("level", LEVELS)
def test_flips_teach_the_drawings_of_that_character_alone(level):
    reader = readers(level)[0]
    before = misread(reader)
    studied = next(iter(before)).character
    for _ in range(60):
        reader.observe(fx.TabletFlipped(2, "a1", f"{studied}/p"))
    assert misread(reader) == {f: read for f, read in before.items() if f.character != studied}


def test_fronts_guide_a_first_flip_but_not_always_rightly():
    table = hanzi(2, FRONTS).do("1 create 母")
    hard, easy = (
        sum(advised(table, level=level, seed=seed) in ("flip a1", "flip b1") for seed in range(30))
        for level in ("hard", "easy")
    )
    assert 2 < easy < 20 < hard


# Creating


def test_a_pair_that_has_been_seen_is_created():
    assert always(hanzi(), "c1 d1 a1") == {"create 告"}
    assert always(hanzi().do("1 create 告"), "c1 d1 a1") <= {"flip c1", "flip d1"}


def test_the_missing_tablet_is_sought_first_and_the_known_one_flipped_on_a_hit():
    all_but_three = " ".join(("a1", *CELLS[2:-2]))
    assert always(hanzi().do("1 create 母"), all_but_three) <= {"flip b1", "flip e5", "flip f5"}
    assert always(hanzi().do("1 create 母; 1 flip b1"), "a1") == {"flip a1"}


def test_after_a_miss_the_last_flip_shows_something_new_in_a_showdown():
    table = hanzi(2, SHOWDOWN, master="a1").do("1 create 母; 1 flip c1")
    assert always(table, " ".join(CELLS[:-2])) <= {"flip e5", "flip f5"}


def test_the_mission_taken_is_one_whose_tablets_have_been_seen():
    assert always(hanzi().do("1 create 母; 1 flip a1; 1 flip b1"), "c3 d3") == {"take 白"}


def test_a_sure_win_is_taken_without_ado():
    table = holding(hanzi(), "果相").put(scores={1: 8}, markers={1: 5})
    assert always(table, "a1 b1") == {"create 母"}


# Markers


def test_a_boost_is_for_searching_and_not_for_a_known_pair():
    table, all_but_its_own = hanzi().put(markers={1: 3}), "a1 c1 e1 " + " ".join(CELLS[18:])
    assert always(table, all_but_its_own) == {"boost"}
    assert always(table, f"{all_but_its_own} b1") == {"create 母"}


def test_hard_keeps_its_last_marker_towards_an_exchange():
    table = hanzi().put(markers={1: 1})
    assert verbs(always(table)) == {"create"}
    assert always(table, level="normal") == {"boost"}


def test_the_worst_mission_is_exchanged_for_a_known_pair():
    assert always(hanzi().put(markers={1: 2}), "a1 c1 c3 d3") == {"exchange 手 白"}


def test_a_marker_is_claimed_from_the_leader():
    table = hanzi(3).put(markers={2: 5, 3: 5}, spare_markers=0, scores={3: 4})
    assert always(table.do("1 create 母; 1 flip c1; 1 flip e1")) == {"claim 3"}


# Cards


def test_a_swap_waits_for_a_mission_worth_having():
    table = holding(hanzi(), "母")
    assert verbs(always(table)) == {"create"}
    assert always(table, "a1 c1 c2 d2") == {"play 母 手 鼻"}


def test_a_swap_stops_the_player_who_is_about_to_win():
    table = holding(hanzi(3), "母").put(scores={2: 6, 3: 8})
    assert always(table, "a1 c1 c2 d2 c3 d3") == {"play 母 手 白"}


def test_a_card_is_stolen_from_whoever_won_the_better_one():
    won = [fx.CreationEnded(2, "女", (), True), fx.CreationEnded(3, "果", (), True)]
    assert always(holding(hanzi(3), "手", "女", "果"), before=won) == {"play 手 3"}


def test_a_marker_is_stolen_from_the_leader():
    table = holding(hanzi(3), "鼻").put(markers={2: 2, 3: 2}, scores={2: 4})
    assert always(table) == {"play 鼻 2"}


def test_creating_twice_waits_for_two_known_pairs():
    table = holding(hanzi(), "果")
    assert always(table, "a1 b1") == {"create 母"}
    assert always(table, "a1 b1 c1 d1") == {"play 果"}


def test_of_the_missions_drawn_the_best_is_kept_and_the_next_best_buried():
    table = holding(hanzi(), "相")
    assert always(table) == {"play 相"}
    assert always(table.do("1 play 相"), "a4 e4 f4") == {"keep 甘 果 鬼"}


def test_a_mission_is_fetched_unless_it_can_no_longer_be_won():
    table = holding(hanzi(), "女")
    assert always(table) == {"play 女"}
    assert verbs(always(table, before=[fx.MasterTook("a1", "男/p")])) == {"create"}


def test_a_cancel_is_kept_for_a_card_that_hurts():
    table = holding(hanzi(), "母", "白").do("1 play 母 手 鼻")
    assert always(table) == {"allow"}
    assert always(table, "c2 d2") == {"cancel 白"}


def test_a_cancel_is_cancelled_to_save_a_good_card():
    table = holding(hanzi(), "母古", "白").do("1 play 母 手 鼻; 2 cancel 白")
    assert always(table, "c2 d2") == {"cancel 古"}


def test_a_cancel_that_helps_is_left_to_stand():
    table = holding(hanzi(3), "母", "白", "古").do("1 play 母 手 白; 2 cancel 白")
    assert always(table, "c3 d3") == {"allow"}


# The Master

MISS = "1 create 母; 1 flip c1; 1 flip e1"


def test_the_master_is_stepped_onto_an_ability_tablet():
    table = hanzi(1, SHOWDOWN, master="c4").do(MISS)
    assert always(table, "c3 c5 b4") == {"step b4"}


def test_the_master_is_sent_off_a_point_tablet_only():
    assert always(hanzi(1, SHOWDOWN, master="c4"), "c4 d5") == {"send d5"}
    assert "send" not in verbs(always(hanzi(1, SHOWDOWN, master="d4"), "d4 d5"))


def test_a_flip_that_is_free_scouts_the_masters_way():
    table = hanzi(1, SHOWDOWN, master="c4").do("1 create 母; 1 flip c1")
    assert always(table) <= {f"flip {cell}" for cell in BESIDE["c4"]}


@pytest.mark.parametrize("level", LEVELS)
def test_the_master_is_trapped_by_a_player_who_is_ahead_and_not_by_one_behind(level):
    def step(score, master_score):
        table = only_cells(hanzi(1, SHOWDOWN, master="b2"), "b1 b2 b3 b4 c4 d4 e4 e5")
        table.put(scores={1: score}, master_score=master_score, markers={1: 0})
        return always(table.do("1 create 母; 1 flip e4; 1 flip e5"), level=level)

    assert step(8, 2) == {"step b1"}
    assert step(2, 2) == {"step b3"}


def test_hard_finds_a_trap_several_steps_away_that_costs_no_points():
    # To the right lie two point tablets, and downwards only ability tablets.
    cells = "b2 b3 b4 b5 c2 d2 e2"
    table = only_cells(hanzi(1, SHOWDOWN, master="b2"), cells).put(scores={1: 2}, spare_markers=0)
    table.put(markers={1: 0}).do("1 create 母; 1 flip c2; 1 flip e2")
    assert always(table, "b3 b4 b5 d2") == {"step b3"}


def test_the_master_is_sent_onto_a_tablet_about_to_be_won_so_that_he_gets_nothing():
    table = only_cells(hanzi(1, SHOWDOWN, master="e4"), "a1 b1 e3 e4 e5")
    assert always(table, "a1 b1 e3 e4 e5") <= {"send a1", "send b1"}


@pytest.mark.parametrize("rules", ["flips.1=4 flips.3=3 abilities=off", "winning_score=30"])
def test_bots_finish_under_house_rules(rules):
    match = Match(HANZI, HANZI.new_setup([f"bot:{level}" for level in MIXED], (), rules.split()))
    play_on(match, 1)
    assert match.outcome().winners and bool(match.state.grid) == ("30" not in rules)


def test_a_bot_knows_its_own_winning_score():
    def reason(rules):
        table = hanzi(rules=rules).do("1 create 母; 1 flip c1; 1 flip d1; 2 create 有")
        return str(hint(table.do("2 flip f5; 2 flip e5"), "hard", 0).reason)

    assert (
        reason("winning_score.1=2") == "It should win you the game." != reason("winning_score.2=2")
    )


def test_a_bot_claims_from_whoever_is_nearest_their_own_winning_score():
    table = hanzi(3, rules="winning_score.3=4").put(spare_markers=0, markers={2: 5, 3: 5})
    table.put(scores={2: 6, 3: 2}).do("1 create 母; 1 flip f5; 1 flip e5")
    assert always(table) == {"claim 3"}
