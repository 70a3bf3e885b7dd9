"""The vector environment that gymnasium.make_vec gives for Underboss-v0 and Underboss-v1."""

import functools
import numbers
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import SyncVectorEnv, VectorEnv
from numpy.typing import ArrayLike, NDArray

from . import _spaces
from ._scenarios import Scenario
from ._spaces import Observation
from .batch import action_row
from .gym import UnderbossEnv

__all__ = ["UnderbossVectorEnv"]

Flags = NDArray[np.bool_]
Masks = NDArray[np.int8]
Outcomes = NDArray[np.uint8]

MOST_GAMES = 65_536

# python/engine/vector.h has the same numbers.
NO_ACTION = 60
GOES_ON, WON, LOST, ILLEGAL = range(4)
REWARDS = np.array([0.0, 1.0, -1.0, -1.0])  # For each of those outcomes.


def check_count(num_envs: object) -> None:
    if not isinstance(num_envs, numbers.Integral):
        raise TypeError(f"num_envs must be an integer, not {num_envs!r}")
    if not 1 <= int(num_envs) <= MOST_GAMES:
        raise ValueError(f"num_envs must be from 1 to {MOST_GAMES:,}, not {num_envs}")


def action_bytes(actions: NDArray[np.integer[Any]], ignored: list[int]) -> bytes:
    """The actions as step_games takes them. Gymnasium does not check the ones that it ignores."""
    chosen = actions.astype(np.uint64)  # A negative action becomes a huge one.
    chosen.put(ignored, 0)
    worst = chosen.argmax()
    if chosen[worst] >= NO_ACTION:
        last = NO_ACTION - 1
        raise ValueError(f"game {worst}: an action is from 0 to {last}, not {actions[worst]}")
    chosen.put(ignored, NO_ACTION)
    return chosen.astype(np.uint8).tobytes()


class UnderbossVectorEnv(VectorEnv[Observation, Any, Any]):
    """Many games against one level of the computer. The arguments are UnderbossEnv's.

    It behaves as Gymnasium's SyncVectorEnv of UnderbossEnvs does, and passes every call but `step`
    on to one. `step` moves all the games in one call to C.
    """

    def __init__(
        self,
        num_envs: int = 1,
        opponent: float = 2,
        side: str | None = None,
        scenario: Scenario = None,
        render_mode: str | None = None,
        version: int = 0,
    ) -> None:
        check_count(num_envs)
        if callable(opponent):
            raise TypeError(
                "the opponent must be a level; gymnasium.make_vec also takes a function"
            )
        new_env = functools.partial(UnderbossEnv, opponent, side, scenario, render_mode, version)
        self._sync_env = SyncVectorEnv([new_env] * num_envs)
        self.envs = cast(list[UnderbossEnv], self._sync_env.envs)
        self._level, self._version = opponent, version
        self._ended: list[int] | None = None  # The games to deal again; None before any reset.
        self.num_envs = self._sync_env.num_envs
        self.metadata = dict(self._sync_env.metadata)
        self.render_mode = render_mode
        self.single_action_space = self._sync_env.single_action_space
        self.single_observation_space = self._sync_env.single_observation_space
        self.action_space = self._sync_env.action_space
        self.observation_space = self._sync_env.observation_space

    def reset(
        self, *, seed: int | list[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        _, infos = self._sync_env.reset(seed=seed, options=options)
        self._ended = [index for index, env in enumerate(self.envs) if env._is_over]
        # The loop has not seen our steps, so its rows are stale for games that a reset_mask skips.
        return np.stack([env._observe() for env in self.envs]), infos

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Make a move in each game. One that has ended is dealt again, and ignores its action."""
        if self._ended is None:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        dealt = self._ended
        chosen = action_bytes(action_row(actions, self.num_envs), ignored=dealt)
        for index in dealt:
            self.envs[index]._deal()
        observations, masks, outcomes = self._play(chosen)
        self._ended = outcomes.nonzero()[0].tolist()
        for index in self._ended:
            self.envs[index]._is_over = True
        infos = self._infos(masks, outcomes, dealt)
        truncations = np.zeros(self.num_envs, np.bool_)
        return observations, REWARDS.take(outcomes), outcomes != GOES_ON, truncations, infos

    def _play(self, actions: bytes) -> tuple[Observation, Masks, Outcomes]:
        from . import _engine, engine  # Imported late, since a contest's sandbox has no engine.

        games = tuple([env.game for env in self.envs])
        sides = "".join([env.side for env in self.envs]).encode()
        computer = engine.engine_for(games[0])
        with computer._lock:
            numbers, masks, outcomes = _engine.step_games(
                computer._engine, self._level, self._version, games, sides, actions
            )
        observations = np.frombuffer(numbers, np.float32).reshape(self.num_envs, -1)
        return (
            _spaces.within(self.envs[0].observation_space, observations),
            np.frombuffer(masks, np.int8).reshape(self.num_envs, -1),
            np.frombuffer(outcomes, np.uint8),
        )

    def _infos(self, masks: Masks, outcomes: Outcomes, dealt: list[int]) -> dict[str, Any]:
        """As Gymnasium merges them: "_key" marks the games that have "key", if any does."""
        infos: dict[str, Any] = {
            "action_mask": masks,
            "_action_mask": np.ones(len(masks), np.bool_),
        }
        is_dealt, sides = np.zeros(self.num_envs, np.bool_), np.empty(self.num_envs, object)
        for index in dealt:
            is_dealt[index], sides[index] = True, self.envs[index].side
        if dealt:
            infos.update(side=sides, _side=is_dealt)
        if len(dealt) < self.num_envs:
            infos.update(illegal=outcomes == ILLEGAL, _illegal=~is_dealt)
        return infos

    def render(self) -> Any:
        return self._sync_env.render()

    def __getattr__(self, name: str) -> Any:
        """The rest of SyncVectorEnv, such as call, get_attr and set_attr."""
        if name.startswith("_"):  # pickle asks for such names before there is a loop.
            raise AttributeError(name)
        return getattr(self._sync_env, name)

    @property  # type: ignore[misc]
    def np_random(self) -> Any:
        return self._sync_env.np_random

    @property
    def np_random_seed(self) -> Any:
        return self._sync_env.np_random_seed


def make(num_envs: int, **arguments: Any) -> VectorEnv[Observation, Any, Any]:
    """What gymnasium.make_vec calls. It gives Gymnasium's own loop for what C cannot step."""
    needs_loop = (
        callable(arguments.get("opponent"))
        # gymnasium.make provides each of these by wrapping the single environment.
        or arguments.get("render_mode") not in (None, "ansi")
        or not arguments.keys().isdisjoint({"max_episode_steps", "disable_env_checker"})
    )
    if not needs_loop:
        return UnderbossVectorEnv(num_envs, **arguments)
    check_count(num_envs)
    name = f"Underboss-v{arguments.get('version', 0)}"
    return gymnasium.make_vec(name, num_envs, vectorization_mode="sync", **arguments)
