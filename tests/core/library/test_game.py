import copy
import dataclasses
import json
import pickle
import re

import pytest

import hanzi
import tienzique
from tests.library import OPENING, eventful, played, with_moves
from tests.playing import FIXTURES, GAMES, read
from tests.sitting import ROOT

STORED = [
    (hanzi, FIXTURES / "hanzi-five.log"),
    (hanzi, FIXTURES / "showdown-three.log"),
    *((tienzique, log) for log in sorted(FIXTURES.glob("tienzique*.log"))[:2]),
]


def unseeded(package, log):
    lines = log.read_text("utf-8").splitlines(keepends=True)
    return package.loads("".join(line for line in lines if not line.startswith("seed")))


@pytest.mark.parametrize(("package", "log"), STORED)
def test_at_gives_the_logs_own_moves_and_the_chance_that_followed(package, log):
    game = unseeded(package, log)
    moves = game.moves
    assert game.log().endswith("\n\n" + "\n".join(moves) + "\n")
    for n in range(len(moves) + 1):
        end = next((k for k in range(n, len(moves)) if moves[k][0] != "*"), len(moves))
        assert game.at(n).moves == moves[:end]
    assert game.at(10**9).view(1) == game.view(1) and game.moves == moves


@pytest.mark.parametrize(("package", "log"), STORED)
def test_an_earlier_game_that_is_given_the_same_moves_gets_the_same_cards(package, log):
    game = unseeded(package, log)
    again = game.at(30).at(0).copy()
    for line in game.moves:
        if line[0] != "*":
            again.play(line[2:])
    assert again.log() == game.log()


def test_an_earlier_game_that_goes_its_own_way_leaves_the_other_alone():
    game = unseeded(*STORED[-1])
    log, branch = game.log(), played(game.at(5), "random")
    assert tienzique.loads(branch.log()).scores == branch.scores
    assert game.log() == log != branch.log()


def test_stepping_through_a_log_applies_a_bounded_number_of_moves_at_each_step():
    game, applied = played(hanzi.new_game(["A", "B"], seed=1), "random", most=2000), []

    def apply(state, move):
        applied.append(move)
        return GAMES["hanzi"].apply(state, move)

    counting = dataclasses.replace(GAMES["hanzi"], apply=apply)
    game._match = read(game.log(), counting).match
    applied.clear()
    steps = [game.at(n).to_move for n in range(2001)]
    assert len(applied) < 40 * len(steps)
    assert steps[4:] == [int(line[0]) for line in game.moves[4:2001]]


@pytest.mark.parametrize(
    "copied", [hanzi.Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
@pytest.mark.parametrize(("package", "moves"), [(hanzi, 600), (tienzique, 63)])
def test_a_copy_is_separate_and_has_the_same_future(package, moves, copied):
    game = played(package.new_game(["A", "B"]), "random", most=moves)
    before = (game.moves, game.turn(1))
    twin = played(copied(game), "easy", most=130)
    after = (twin.moves, twin.turn(1))
    assert (game.moves, game.turn(1)) == before != after
    played(game, "easy", most=130)
    assert (game.moves, game.turn(1)) == after


def test_variants_and_rules_deal_the_same_game_again():
    game = hanzi.new_game(["A"], variants=["Showdown"], rules={"flips.1": "3", "abilities": False})
    assert (game.variants, game.rules) == (["showdown"], {"flips.1": 3, "abilities": "off"})
    assert (game.view()["variants"], game.view()["rules"]) == (game.variants, game.rules)
    again = hanzi.new_game(game.players, variants=game.variants, rules=game.rules)
    assert (again.variants, again.rules) == (game.variants, game.rules)


def test_a_failed_creations_last_tablet_is_seen_by_every_seat():
    game = with_moves(hanzi, OPENING, "1 create 母; 1 flip a1; 1 flip c5")
    assert game.turn(1).seen == game.turn().seen
    assert (game.turn().seat, game.turn().legal, game.turn(1).legal) == (2, game.legal, [])
    assert game.turn(1).seen[-4:] == [
        {"event": "flipped", "seat": 1, "cell": "a1", "tablet": "母/p"},
        {"event": "flipped", "seat": 1, "cell": "c5", "tablet": "眉/p"},
        {"event": "failed", "seat": 1, "mission": "母"},
        {"event": "gained", "seat": 1, "number": 1, "source": None},
    ]


def test_a_success_and_the_card_being_answered_are_seen():
    game = with_moves(
        hanzi,
        OPENING.replace("* missions1", "* missions1 母 告 手 白 鼻 舌"),
        "1 create 母; 1 flip b1; 1 flip a1; 1 take 骨; 2 create 白; 2 flip c3; 2 flip d3;"
        "2 take 有; 1 play 母 告 鼻",
    )
    assert game.view()["pending"] == {
        "seat": 1,
        "card": "母",
        "targets": ["告", "鼻"],
        "cancels": 0,
    }
    game.play("cancel 白")
    seen = game.turn().seen
    assert {"event": "succeeded", "seat": 1, "mission": "母", "cells": ["b1", "a1"]} in seen
    assert game.view()["pending"] is None and seen[-2:] == [
        {"event": "cancelled", "seat": 2, "card": "白"},
        {"event": "foiled", "seat": 1, "card": "母"},
    ]


def test_the_rounds_scores_come_to_the_totals_and_only_a_seats_own_draws_show():
    game = played(tienzique.new_game(["A", "B"], seed=2), "normal")
    with pytest.raises(tienzique.GameError, match="name a seat"):
        game.turn()
    seen = game.turn(2).seen
    rounds = [event for event in seen if event["event"] == "scored"]
    assert [event["round"] for event in rounds] == [1, 2, 3, 4]
    assert [sum(e["points"] for e in rounds if e["seat"] == seat) for seat in (1, 2)] == game.scores
    assert all(e["points"] == sum(line["points"] for line in e["patterns"]) for e in rounds)
    drew = {(e["seat"], bool(e["cards"])) for e in seen if e["event"] == "drew"}
    assert drew == {(1, False), (2, True)}


def wreck(value):
    for member in list(value.values() if isinstance(value, dict) else value):
        if isinstance(member, dict | list):
            wreck(member)
    value.clear()


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_a_turn_is_four_fields_of_plain_data_that_share_nothing_with_the_game(package):
    game = played(package.new_game(["A", "B"], seed=3), "normal", most=90)
    turn, stored = game.turn(1), game.turn(1)
    assert list(vars(turn)) == ["seat", "legal", "view", "seen"]
    as_it_was = json.dumps(vars(turn))
    wreck(vars(turn))
    assert json.dumps(vars(game.turn(1))) == as_it_was
    played(game, "normal").turn(1)
    assert json.dumps(vars(stored)) == as_it_was


def test_ancient_fronts_show_in_nothing_but_the_variants_name():
    fronts, bare = (
        played(hanzi.new_game(["A", "B"], variants=variants, seed=1), "random", most=40)
        for variants in (["ancient-fronts"], [])
    )
    assert {**fronts.view(1), "variants": []} == bare.view(1)
    assert fronts.turn().seen == bare.turn().seen
    assert str(fronts).replace("   variants ancient-fronts", "") == str(bare)


def test_the_manual_lists_every_event_with_just_its_keys():
    manual = (ROOT / "docs/scripting/library.md").read_text("utf-8")
    for title, games in {
        "Hànzì": [eventful(seed, 3, ["showdown"] * (seed % 2)) for seed in range(8)],
        "Tien Zi Que": [played(tienzique.new_game(["A", "B"], seed=1), "random")],
    }.items():
        table = manual.partition(f"| `event` in {title} |")[2].partition("\n\n")[0]
        rows = [row.split("|") for row in table.splitlines()[2:]]
        listed = {tuple(re.findall(r"\w+", name + keys)) for _, name, keys, *_ in rows}
        seen = [event for game in games for event in game.turn(1).seen]
        assert listed == {(event["event"], *list(event)[1:]) for event in seen}


def test_hanzi_is_drawn_as_the_room_sees_it():
    opening = OPENING.replace("player: Bo", "player: Bo\x1b[2J\nvariant: showdown")
    game = with_moves(
        hanzi,
        opening,
        "* master f5; 1 create 母; 1 flip a1; 1 flip b1; 1 take 骨; 1 step e5;"
        "2 create 有; 2 flip c2",
    )
    assert repr(game) == "<hanzi.Game players=['Ann', 'Bo\\x1b[2J'] scores=[2, 0] to_move=2>"
    assert str(game).split("\n") == [
        "game hanzi   variants showdown   to_move 2",
        "",
        "    a     b     c     d     e     f",
        "1  [2]   [2]   [1]   [1]   [1]   [1]",
        "2  [1]   [1]   鼻/p  [1]   [1]   [1]",
        "3  [1]   [1]   [1]   [1]   [1]   [1]",
        "4  [1]   [1]   [1]   [1]   [1]   [1]",
        "5  [1]   [1]   [1]   [1]   [1] M [2]",
        "",
        "1  Ann:     score 2   markers 1   cards 1   missions 告 手 骨",
        "2  Bo?[2J:  score 0   markers 1   cards 0   missions 有 鼻 舌",
        "",
        "supply 白 古 鬼   next_mission 果   missions_left 17",
        "spare_markers 8   tablets_left 21",
        "master e5   master_score 0",
        "goal 有",
    ]


def test_tien_zi_que_is_drawn_without_its_hands():
    headers = "game: tienzique\nplayer: Ann\nplayer: Bo\n"
    game = with_moves(tienzique, headers, "* deck; 1 draw; 1 pung r1 g1 b1 keep g1")
    assert str(game).split("\n") == [
        "game tienzique   to_move 2",
        "",
        "1  Ann:  total 0   hand ? ? ? ? ?   score_cards g1",
        "2  Bo:   total 0   hand ? ? ? ? ?",
        "",
        "round 1   deck_size 41   fresh r1 b1",
        "pile r1 b1",
    ]
    assert repr(played(game, "easy")).endswith(f"scores={game.scores} winners={game.winners}>")
