"""All that the PettingZoo environment does. It does not import PettingZoo, so that its tests can
run without it. pettingzoo.py adds the base class, which provides `last` and `agent_iter`."""

import warnings
from typing import Any

import gymnasium
import numpy as np

from . import _spaces
from ._scenarios import Scenario
from .game import Game

AGENT_OF_SIDE = {"a": "player_0", "b": "player_1"}
SIDE_OF_AGENT = {agent: side for side, agent in AGENT_OF_SIDE.items()}


class Turns:
    metadata: dict[str, Any] = {
        "name": "underboss_v1",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, scenario: Scenario = None, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(
                f"the render mode must be 'ansi', 'human' or None, not {render_mode!r}"
            )
        self.game = Game(scenario=scenario)
        self.render_mode = render_mode
        self.possible_agents = list(SIDE_OF_AGENT)
        self.agents: list[str] = []
        self._scenario = scenario
        self._random = np.random.default_rng()
        self._is_over = True
        self._box = _spaces.observation_space(self.game, version=1)
        # Each agent has its own spaces, because a space has a seed.
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, gymnasium.spaces.Space[np.int64]] = {
            agent: gymnasium.spaces.Discrete(len(self.game.actions))
            for agent in self.possible_agents
        }

    def _new_space(self) -> gymnasium.spaces.Dict:
        numbers = _spaces.observation_space(self.game, version=1)
        mask = gymnasium.spaces.Box(0, 1, (len(self.game.actions),), np.int8)
        return gymnasium.spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> gymnasium.spaces.Dict:
        return self.observation_spaces[checked(agent)]

    def action_space(self, agent: str) -> gymnasium.spaces.Space[np.int64]:
        return self.action_spaces[checked(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a new game, or start from the option "deal" or "position"."""
        if message := _spaces.unknown_option(options):
            warnings.warn(message, stacklevel=2)  # PettingZoo's api_test forbids an exception.
        start = {
            key: value for key, value in (options or {}).items() if key in _spaces.RESET_OPTIONS
        }
        random = self._random if seed is None else np.random.default_rng(seed)
        game = Game(**(start or {"deal": _spaces.random_deal(random)}), scenario=self._scenario)
        if game.to_move is None:
            raise ValueError("the game is over in that position")
        self.game, self._random, self._is_over = game, random, False
        self.agents = list(self.possible_agents)
        self.agent_selection = AGENT_OF_SIDE[game.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {"illegal": False} for agent in self.agents}
        self._show_if_watched()

    def observe(self, agent: str) -> dict[str, Any]:
        """The game from the agent's side. Its mask is all zeros unless it is to move."""
        side = SIDE_OF_AGENT[checked(agent)]
        numbers = np.asarray(self.game.observation(side, version=1))
        legal = self.game.legal_moves() if self.game.to_move == side and not self._is_over else ()
        return {
            "observation": _spaces.within(self._box, numbers),
            "action_mask": _spaces.mask_of(self.game, legal),
        }

    def step(self, action: np.int64 | int | None) -> None:
        """Make the selected agent's move. Once the game is over, each agent steps with None."""
        if not self.agents:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        agent = self.agent_selection
        rival = next(each for each in self.possible_agents if each != agent)
        if self.terminations[agent] or self.truncations[agent]:
            self._remove(agent, action)
        else:
            self._play(agent, rival, action)
        self.agent_selection = rival

    def _play(self, agent: str, rival: str, action: np.int64 | int | None) -> None:
        if action is None:
            raise TypeError(f"{agent} needs an action: None is only for a game that is over")
        move = _spaces.move_of(self.game, action)
        if move not in self.game.legal_moves():
            self.infos[agent] = {"illegal": True}
            self._finish(winner=rival)
            return
        self.game.play(str(move))
        self._show_if_watched()
        if self.game.winner:
            self._finish(winner=AGENT_OF_SIDE[self.game.winner])

    def _finish(self, winner: str) -> None:
        self._is_over = True
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = {agent: 1.0 if agent == winner else -1.0 for agent in self.agents}
        self._cumulative_rewards = dict(self.rewards)  # There were no earlier rewards to add.

    def _remove(self, agent: str, action: object) -> None:
        if action is not None:
            raise ValueError(f"the game is over, so the action must be None, not {action}")
        self.agents.remove(agent)
        for each in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del each[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def _show_if_watched(self) -> None:
        if self.render_mode == "human":
            self.render()

    def close(self) -> None:
        """There is nothing to release. PettingZoo requires this wherever `render` is defined."""


def checked(agent: str) -> str:
    if agent not in SIDE_OF_AGENT:
        raise ValueError(f"the agents are 'player_0' and 'player_1', not {agent!r}")
    return agent
