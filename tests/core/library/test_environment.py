import copy
import dataclasses
import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import hanzi
import tienzique
from core.library.functions import Library
from core.rules.dice import Dice
from tests.library import eventful
from tests.playing import game_with
from tests.sitting import ROOT

FRONTS = ([], ["ancient-fronts"])
TABLES = [
    *((hanzi, players, more) for players in range(2, 6) for more in FRONTS),
    *((hanzi, players, ["showdown", *more]) for players in range(1, 5) for more in FRONTS),
    *(
        (tienzique, 2, [*runs, *sparrow])
        for runs in ([], ["one-colour-runs"])
        for sparrow in ([], ["one-sparrow"])
    ),
]


# Before 1.28 it frowns on the dict that holds a mask, in all but its own environments.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
    "ignore:Action mask numpy array is all zeros",  # as it is at the end
)
@pytest.mark.parametrize(("package", "players", "variants"), TABLES)
def test_pettingzoos_own_tests_pass(package, players, variants):
    env = package.env(players, variants)
    for agent in env.possible_agents:
        env.action_space(agent).seed(1)
    api_test(env, 300 // players)
    seed_test(lambda: package.env(players, variants), 100 // players)


def sees(env):
    return [
        {key: part.tolist() for key, part in env.observe(agent).items()} for agent in env.agents
    ]


def stepped(env, game):
    """Each position of a game that was dealt with seed 0, reached through the environment."""
    env.reset(seed=0)
    for line in game.moves:
        if line[0] != "*":
            yield
            assert env.agent_selection == f"player_{int(line[0]) - 1}"
            observation, *_, info = env.last()
            actions = env.actions()
            assert list(actions) == env.game.legal and info == {}
            assert sorted(actions.values()) == list(np.flatnonzero(observation["action_mask"]))
            env.step(actions[line[2:]])
    assert env.game.moves == game.moves and env.actions() == {}


def whole_game(package, players, variants):
    if package is hanzi:
        return eventful(0, players, variants)
    game, dice = tienzique.new_game(["A", "B"], variants=variants, seed=0), Dice(0, "moves")
    while not game.over:
        game.play(dice.pick(game.legal))
    return game


@pytest.mark.parametrize(
    ("package", "players", "variants"),
    [(hanzi, 3, ["ancient-fronts"]), (hanzi, 2, ["showdown"]), (tienzique, 2, [])],
)
def test_no_observation_changes_with_a_hidden_card(package, players, variants):
    game = whole_game(package, players, variants)
    env, other = (package.env(players, variants, game.rules) for _ in range(2))
    differed = 0
    for number, _ in enumerate(stepped(env, game)):
        if number % 5 == 0 or env.game.legal[0].startswith(("keep", "allow")):
            seat = number // 5 % players
            world = package.sample(env.game.turn(seat + 1), number)
            other.reset()
            other._game = world
            other._offer_moves()
            assert sees(other)[seat] == sees(env)[seat]
            assert env.game.to_move != seat + 1 or other.actions() == env.actions()
            differed += world._match.state != env._match.state
    assert differed > 20


def test_hanzi_observes_each_tablet_that_was_flipped_until_it_leaves():
    characters, game = (
        "母告手有鼻舌骨白古鬼果甘相眉女友仔爪立耳胃化北每頁省男",
        eventful(0, 2, ["showdown"]),
    )
    env, cells = hanzi.env(2, ["showdown"]), [c + r for r in "12345" for c in "abcdef"]
    most = 0
    for _ in stepped(env, game):
        turn, known = env.game.turn(1), {}
        for event in turn.seen:
            if event["event"] in ("flipped", "refilled"):
                known[event["cell"]] = event.get("tablet")
        grid = env.observe("player_0")["observation"][:960].reshape(30, 32)
        shown = {
            cells[cell]: characters[place] + ("/p" if grid[cell, 27] else "/a")
            for cell, place in np.argwhere(grid[:, :27])
        }
        assert shown == {c: t for c, t in known.items() if t and c in turn.view["ages"]}
        most = max(most, len(shown))
    assert most > 3


def test_tien_zi_que_observes_its_hand_and_the_totals_from_its_own_side():
    env = tienzique.env(rules={"head_start.2": 7})
    env.reset(seed=1)
    first, second = (env.observe(agent)["observation"] for agent in env.agents)
    assert env.game.view(1)["hands"][1] == ["r1", "b3", "b5", "w5", "gE"]
    assert list(np.flatnonzero(first[: 5 * 54])) == [0, 10, 18, 19, 37]
    assert (list(first[-7:]), list(second[-7:])) == ([1, 0, 0, 7, 1, 4, 44], [0, 0, 7, 0, 1, 4, 44])


@pytest.mark.parametrize(
    ("package", "numbers", "sizes"),
    [
        (
            hanzi,
            {
                "flip a1": 0,
                "create 母": 90,
                "pass": 144,
                "claim 1": 147,
                "keep 0": 151,
                "exchange 母 告": 160,
                "play 母 母 告": 862,
                "play 男": 3719,
            },
            (1452, 3720),
        ),
        (
            tienzique,
            {"draw": 0, "discard r1": 1, "discard Q": 52, "pung r1 g1 b1 keep r1": 53},
            (331, 8907),
        ),
    ],
)
def test_the_numbers_of_actions_and_the_sizes_stay_as_promised(package, numbers, sizes):
    env = package.env()
    assert {str(move): n for move, n in env._numbers.items()}.items() >= numbers.items()
    assert (env.observe("player_0")["observation"].size, env.action_space("player_0").n) == sizes


def rewards_of(env, level):
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else env.actions()[env.game.hint(level)])
    return [rewards[agent] for agent in env.possible_agents]


def test_a_winner_gets_one_a_loser_minus_one_and_a_draw_nothing():
    for env, level, seed, expected in [
        (tienzique.env(rules={"rounds": 1, "head_start.2": 50}), "easy", 0, [-1, 1]),
        (tienzique.env(rules={"rounds": 1, "head_start.2": 2}), "easy", 1, [0, 0]),
        (hanzi.env(1, ["showdown"]), "hard", 0, [1]),
        (hanzi.env(2, ["showdown"]), "random", 0, [-1, -1]),
    ]:
        env.reset(seed=seed)
        assert rewards_of(env, level) == expected
    with pytest.raises(hanzi.GameError, match="call reset"):
        env.step(0)


def test_a_game_that_nobody_ends_is_truncated():
    assert hanzi.env().max_cycles == 5000
    env = hanzi.env(max_cycles=30)
    assert rewards_of(env, "random") == [0, 0] and len(env.game.moves) == 34


@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_each_render_mode_does_as_pettingzoo_expects(package, capsys):
    render_test(package.env)
    capsys.readouterr()
    for mode, prints in (("ansi", False), ("human", True), (None, False)):
        env = package.env(render_mode=mode)
        env.step(min(env.actions().values()))
        assert env.render_mode == mode
        assert capsys.readouterr().out == (f"{env.game}\n\n" if prints else "")
    with pytest.warns(UserWarning, match="render_mode is None"):
        assert env.render() is None


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        ({"render_mode": "rgb_array"}, "render_mode must be 'ansi', 'human' or None, not 'rgb_"),
        ({"max_cycles": 0}, "max_cycles must be a whole number from 1 up, not 0"),
        ({"max_cycles": "9"}, "max_cycles must be a whole number from 1 up, not '9'"),
    ],
)
def test_a_bad_option_is_named(given, refusal):
    with pytest.raises(hanzi.GameError, match=refusal):
        hanzi.env(**given)


def test_a_seed_settles_the_next_deals_too():
    def deals():
        env = tienzique.env()
        return [env.reset(seed=seed) or env.game.moves[0] for seed in (5, None, None)]

    assert deals() == deals() and len(set(deals())) == 3


@pytest.mark.parametrize("action", [1, -1, 10**6, None, "draw", 0.0, np.zeros(2, int)])
def test_an_illegal_action_changes_nothing(action):
    env = tienzique.env()
    before = sees(env)
    with pytest.raises(tienzique.MoveError, match="not a legal action"):
        env.step(action)
    assert sees(env) == before and env.render() == str(env.game)


def test_without_the_extra_one_sentence_says_how_to_get_it():
    script = "from hanzi import *\ntry: env()\nexcept ImportError as error: print(error)"
    said = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT, text=True)
    assert re.fullmatch(r"An environment needs PettingZoo: .*pip install pettingzoo\.\n", said)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("package", [hanzi, tienzique])
def test_a_copy_of_an_environment_goes_on_by_itself(package, copied):
    def episodes(env):
        seen = []
        for _ in range(2):
            for _ in range(9):
                env.step(min(env.actions().values()))
            seen.append((sees(env), env.game.moves))
            env.reset()
        return seen

    env = package.env()
    assert episodes(copied(env)) == episodes(env)


def test_card_data_without_sparrows_has_an_environment(tmp_path):
    game = game_with("tienzique", tmp_path, {"sparrows.count": 0})
    env = Library(dataclasses.replace(tienzique.env.__self__._facts, game=game)).env()
    env.reset(seed=1)
    assert env.observe("player_0")["observation"].size == 6 * 51 + 7
    assert sum(rewards_of(env, "random")) == 0 and env.game.over
