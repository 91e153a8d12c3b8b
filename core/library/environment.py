"""A game as a PettingZoo environment. Only this module needs the optional extra."""

from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from core.library import arguments
from core.library.facts import AnyFacts
from core.library.game import Game
from core.log.writing import new_notes
from core.play.match import AnyMatch, Match, fresh_seed
from core.rules.dice import Dice
from core.rules.errors import GameError, IllegalMove, SetupError
from core.rules.messages import Message, one_of
from core.rules.moves import Seat, eyes_of
from core.rules.setup import Setup

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ("ansi", "human")
_HIGHEST_COUNT = 10_000


class Environment(AECEnv[str, Observation, int | None]):
    """One game, an agent at a time. `player_0` sits in seat 1.

    An observation has `observation` and `action_mask`. `actions()` gives each legal move with
    its number, and `game` is the `Game` being played.
    """

    def __init__(
        self, facts: AnyFacts, setup: Setup[Any], render_mode: str | None, max_cycles: int
    ) -> None:
        if render_mode not in (*_RENDER_MODES, None):
            raise SetupError(
                Message(
                    "render_mode must be {choices}, not {given}.",
                    choices=one_of(map(repr, (*_RENDER_MODES, None))),
                    given=arguments.shown(render_mode),
                )
            )
        self._facts, self._setup, self.render_mode = facts, setup, render_mode
        self.max_cycles = arguments.whole_number("max_cycles", max_cycles, 1)
        self.metadata = {
            "name": f"{facts.game.name}_v0",
            "render_modes": [*_RENDER_MODES],
            "is_parallelizable": False,
        }
        self.possible_agents = [player.name for player in setup.players]
        self._seats = dict(zip(self.possible_agents, setup.seats, strict=True))
        encoder = facts.encoder(setup.rules, 1, setup.seats)
        self._numbers = {action: number for number, action in enumerate(encoder.actions())}
        self.reset(fresh_seed())

        view = self._match.view(eyes_of(1))
        highest = [1] * len(encoder.flags(view)) + [_HIGHEST_COUNT] * len(encoder.counts(view))
        self._highest = np.array(highest, np.float32)
        # Each agent has spaces of its own, since each space has its own generator.
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self.action_spaces = {agent: self._new_action_space() for agent in self._seats}

    def _new_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, self._highest, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(self._numbers),), np.int8),
        )

    def _new_action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self._numbers))

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, with all its secrets."""
        return self._game.copy()

    @property
    def _match(self) -> AnyMatch:
        return self._game._match

    def __deepcopy__(self, memo: dict[int, Any]) -> "Environment":
        for fixed in (self._facts, self._setup, self._setup.rules, self._numbers):
            memo[id(fixed)] = fixed  # they are large, and never change
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__dict__ = deepcopy(self.__dict__, memo)
        return twin

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        self._seat_of(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        self._seat_of(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `new_game` does. A seed also settles the deals of later resets without one."""
        seed = self._next_seed if seed is None else arguments.seed(seed)
        self._next_seed: int = Dice(seed, "episode").new_seed()
        facts, setup = self._facts, self._setup
        self._game = Game(facts, Match(facts.game, setup), seed, new_notes(facts.game, seed))
        self._encoders = {
            seat: facts.encoder(setup.rules, seat, setup.seats) for seat in setup.seats
        }
        self._moves_seen = dict.fromkeys(setup.seats, 0)
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        # Collectors keep a column for every key of an info, so the moves are not put there.
        self.infos = {agent: {} for agent in self.agents}
        self._offer_moves()

    def observe(self, agent: str) -> Observation:
        """What an agent knows, and which actions it may take."""
        seat = self._seat_of(agent)
        encoder, steps, eyes = self._encoders[seat], self._match.steps, eyes_of(seat)
        for effect in steps.seen(eyes, self._moves_seen[seat]):
            encoder.observe(effect)
        self._moves_seen[seat] = len(steps)
        view = self._match.view(eyes)
        flags = np.frombuffer(bytes(encoder.flags(view)), np.uint8)
        numbers = np.concatenate([flags, encoder.counts(view)], dtype=np.float32)
        mask = np.zeros(len(self._numbers), np.int8)
        if agent == self.agent_selection:
            mask[list(self._moves)] = 1
        return {"observation": np.minimum(numbers, self._highest), "action_mask": mask}

    def actions(self) -> dict[str, int]:
        """Each legal move of the selected agent, as a log writes it, with its action's number."""
        return {move: number for number, move in self._moves.items()}

    def step(self, action: int | None) -> None:
        """Make the selected agent's move, or raise MoveError and change nothing."""
        if not self.agents:
            raise GameError(Message("The episode is over; call reset() for another."))
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        number = arguments.index(action)
        if number is None or number not in self._moves:
            raise IllegalMove(
                Message(
                    "{action} is not a legal action; give a number that action_mask allows, "
                    "such as one in env.actions().",
                    action=arguments.shown(action),
                )
            )
        self._game.play(self._moves[number])
        self._steps += 1
        if self._game.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: self._reward(seat) for agent, seat in self._seats.items()}
            self._accumulate_rewards()
        elif self._steps >= self.max_cycles:
            self.truncations = dict.fromkeys(self.agents, True)
        self._offer_moves()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the room sees it. The mode `human` prints it instead."""
        if self.render_mode == "ansi":
            return str(self._game)
        if self.render_mode == "human":
            print(self._game, end="\n\n")
        else:
            logger.warn(str(Message("There is nothing to render, since render_mode is None.")))
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _offer_moves(self) -> None:
        self._moves: dict[int, str] = {}
        if seat := self._match.to_move:
            self.agent_selection = self.possible_agents[seat - 1]
            # After a truncation too, since a learner values the last position by its moves.
            encoder, view = self._encoders[seat], self._match.view(eyes_of(seat))
            for move in self._match.legal():
                self._moves[self._numbers[encoder.action_of(move, view)]] = str(move)

    def _reward(self, seat: Seat) -> float:
        winners = self._game.winners
        if len(winners) == len(self._seats) > 1:
            return 0.0
        return 1.0 if seat in winners else -1.0

    def _seat_of(self, agent: str) -> Seat:
        if agent not in self.possible_agents:
            raise SetupError(
                Message(
                    "There is no agent {given}; use {choices}.",
                    given=arguments.shown(agent),
                    choices=one_of(self.possible_agents),
                )
            )
        return self._seats[agent]
