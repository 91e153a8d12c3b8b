"""Train sb3-contrib's MaskablePPO on one round of Tien Zi Que, against the `random` computer.

In a clone: pip install sb3-contrib pettingzoo, and then python3 -m docs.maskable_ppo
"""

import gymnasium
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import tienzique

STEPS, GAMES = 100_000, 1000


class AgainstRandom(gymnasium.Env):
    """One seat as a single-agent environment. The learner changes seats from game to game."""

    def __init__(self):
        self.table = tienzique.env(rules={"rounds": 1}, render_mode=None)
        self.observation_space = self.table.observation_space("player_0")["observation"]
        self.action_space = self.table.action_space("player_0")

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        self.learner = self.np_random.choice(self.table.possible_agents)
        return self._after_the_other_seat()[0], {}

    def step(self, action):
        self.table.step(action)
        return self._after_the_other_seat()

    def action_masks(self):
        return self.table.observe(self.learner)["action_mask"]

    def _after_the_other_seat(self):
        table, learner = self.table, self.learner
        while table.actions() and table.agent_selection != learner:
            if table.truncations[learner]:
                break
            table.step(self.np_random.choice(list(table.actions().values())))
        ends = table.terminations[learner], table.truncations[learner]
        return table.observe(learner)["observation"], table.rewards[learner], *ends, {}


def share_of_wins(model):
    """Over the same deals each time. A tie counts half."""
    env, total = AgainstRandom(), 0
    for seed in range(10**6, 10**6 + GAMES):
        (observation, _), ends = env.reset(seed=seed), ()
        while not any(ends):
            action, _ = model.predict(observation, action_masks=env.action_masks())
            observation, reward, *ends, _ = env.step(action)
        total += (reward + 1) / 2
    return total / GAMES


if __name__ == "__main__":
    model = MaskablePPO("MlpPolicy", make_vec_env(AgainstRandom, 8, seed=1), n_steps=256, seed=1)
    print(f"Untrained: {share_of_wins(model):.1%}")
    model.learn(STEPS)
    print(f"After {STEPS:,} steps: {share_of_wins(model):.1%}")
