import dataclasses
import json
from collections import Counter

import pytest

import hanzi
import tienzique
from core.library.functions import Library
from tests.library import OPENING, eventful, played, with_moves
from tests.playing import game_with

SECRETS = {"stole", "drew", "kept", "fetched"}


def check_samples(game, sample, secrets=SECRETS):
    """At each secret and now and then between, every seat's sample gives it the same turn."""
    game, moves, kinds = game.at(0), [line[2:] for line in game.moves if line[0] != "*"], set()
    known = 0
    for number, move in enumerate(moves, 1):
        game.play(move)
        seen = game.turn(1).seen
        news, known = {event["event"] for event in seen[known:]}, len(seen)
        if news & secrets or number % 47 == 0 or game.over:
            kinds |= news
            for seat in range(1, len(game.players) + 1):
                turn = game.turn(seat)
                assert sample(turn, number).turn(seat) == turn
    return kinds


@pytest.mark.parametrize(
    ("players", "variants"),
    [(2, []), (3, []), (5, ["ancient-fronts"]), (1, ["showdown"]), (4, ["showdown"])],
)
def test_a_hanzi_sample_agrees_with_all_that_was_seen(players, variants):
    games = [eventful(seed, players, variants) for seed in range(4)]
    kinds = set().union(*(check_samples(game, hanzi.sample) for game in games))
    assert variants or kinds >= SECRETS


def test_so_it_does_under_other_card_data(tmp_path):
    changes = {"abilities.draw-missions.cards": 5, "characters.女.fetches": "果", "supply": 1}
    facts = dataclasses.replace(
        hanzi.sample.__self__._facts, game=game_with("hanzi", tmp_path, changes)
    )
    library = Library(facts)
    games = [eventful(seed, 3, new_game=library.new_game) for seed in range(3)]
    assert "kept" in set().union(*(check_samples(game, library.sample) for game in games))


@pytest.mark.parametrize("variants", [[], ["one-colour-runs", "one-sparrow"]])
def test_a_tien_zi_que_sample_agrees_with_all_that_was_seen(variants):
    game = played(tienzique.new_game(["A", "B"], variants=variants, seed=1), "random")
    assert "reshuffled" in check_samples(game, tienzique.sample, {"reshuffled", "scored"})


def test_the_unseen_cards_are_dealt_evenly_and_the_seed_settles_them():
    turn = tienzique.new_game(["A", "B"], seed=1).turn()
    hands = [tienzique.sample(turn, seed).view(2)["hands"][2] for seed in range(490)]
    held = Counter(card for hand in hands for card in hand)
    assert 110 < held.pop("Q") < 190 and len(held) == 46
    assert 25 < min(held.values()) <= max(held.values()) < 78
    assert tienzique.sample(turn, 7).view(2)["hands"][2] == hands[7]


def test_a_flipped_tablet_stays_where_it_was_and_the_rest_move():
    turn = with_moves(hanzi, OPENING, "1 create 母; 1 flip a1; 1 flip c5; 2 create 有").turn()

    def tablets(cell):
        worlds = [hanzi.sample(turn, seed) for seed in range(200)]
        for world in worlds:
            world.play(f"flip {cell}")
        return {world.view()["face_up"][cell] for world in worlds}

    assert tablets("c5") == {"眉/p"}
    assert len(tablets("b1") | {"眉/p", "母/p"}) == 30 == len(tablets("b1")) + 2


def test_after_a_reshuffle_the_other_hand_is_known():
    game = tienzique.new_game(["A", "B"], seed=1)
    while "reshuffled" not in [event["event"] for event in game.turn().seen]:
        game.play(game.legal[0])
    other = 3 - game.to_move
    assert all(tienzique.sample(game.turn(), s).view(other) == game.view(other) for s in range(9))


THREE = OPENING.replace("player: Bo", "player: Bo\nplayer: Cy")
MISS = "{0} create {1}; {0} flip a5; {0} flip f5;"


def test_a_theft_between_others_is_guessed_until_a_card_gives_it_away():
    game = with_moves(
        hanzi,
        THREE,
        "1 create 手; 1 flip e1; 1 flip f1; 1 take 鬼;"
        + "2 create 鼻; 2 flip c2; 2 flip d2; 2 take 果;"
        + MISS.format(3, "骨")
        + MISS.format(1, "母")
        + "2 create 舌; 2 flip e2; 2 flip f2; 2 take 甘;"
        + MISS.format(3, "骨")
        + "1 play 手 2; 2 allow; * steal 舌; 1 create 母; 1 flip a5; 1 flip f5",
    )

    def stolen(seat):
        return {hanzi.sample(game.turn(seat), seed).view(1)["hands"][1][0] for seed in range(20)}

    assert (stolen(2), stolen(3)) == ({"舌"}, {"鼻", "舌"})
    game.play("play 鼻 3")
    assert stolen(3) == {"舌"}


def test_the_mission_that_lay_on_top_is_known_to_be_among_those_put_back():
    game = with_moves(
        hanzi,
        OPENING.replace("* missions1", "* missions1 相 母 告 手 有 鼻 舌 骨 白 古 鬼 果 甘"),
        "1 create 相; 1 flip a5; 1 flip b5; 1 take 舌;" + MISS.format(2, "手") + "1 play 相",
    )
    assert game.turn(2).seen[-1] == {
        "event": "drew", "seat": 1, "number": 3, "top": "鬼", "missions": [],
    }  # fmt: skip

    def second(keep):
        after = game.copy()
        after.play(keep)
        return {hanzi.sample(after.turn(2), s)._match.state.mission_deck[1] for s in range(30)}

    assert second("keep 果 甘 鬼") == {"鬼"}
    assert second("keep 鬼 甘 果") == {"果", "眉", "女"}


def test_a_sample_does_not_share_the_real_shuffles_even_with_the_real_seed():
    game = tienzique.new_game(["A", "B"], seed=1)
    deals = [
        [
            e["cards"]
            for e in played(world, "easy").turn(1).seen
            if len(e.get("cards", "")) == 5 and e["event"] == "drew"
        ]
        for world in (tienzique.sample(game.turn(), 1), game)
    ]
    assert [one == other for one, other in zip(*deals, strict=True)] == [True, False, False, False]


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_a_sample_can_be_played_out_copied_and_sampled_but_has_no_past(package):
    game = played(package.new_game(["A", "B"], seed=4), "easy", most=60)
    world = package.sample(game.turn(), 1)
    assert world.hint() == game.hint() and str(world) == str(game)
    other = 3 - game.to_move
    assert package.sample(world.turn(other)).turn(other) == world.turn(other)
    assert played(world.copy(), "normal").winners and not world.over
    for ask in (world.log, lambda: world.moves, lambda: world.at(0), world.copy().log):
        with pytest.raises(package.GameError, match="no past"):
            ask()


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_a_turn_may_have_been_stored_as_json_but_not_changed(package):
    turn = played(package.new_game(["A", "B"], seed=4), "easy", most=30).turn()
    stored = package.Turn(**json.loads(json.dumps(vars(turn))))
    assert package.sample(stored, 1).turn() == turn
    other_game = (tienzique if package is hanzi else hanzi).new_game(["A", "B"]).turn()
    changes = [{"seen": []}, {"seen": turn.seen[:-5]}, {"view": {}}, {"seat": 3}, {"seen": None}]
    for changed in (other_game, *(dataclasses.replace(turn, **change) for change in changes)):
        with pytest.raises(package.GameError, match="fits this Turn"):
            package.sample(changed, 1)
