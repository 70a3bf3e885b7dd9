"""A Gymnasium environment. Importing this registers it as 'Underboss-v0' and 'Underboss-v1'."""

import dataclasses
import functools
import numbers
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from . import _rules, _spaces
from ._registration import register
from ._scenarios import Scenario
from ._spaces import Mask, Observation
from .game import Game

__all__ = ["UnderbossEnv"]

Opponent = Callable[[Game], str]


def at_level(level: float) -> Opponent:
    """The computer as an opponent. It is a partial, since a lambda cannot be pickled."""
    from . import engine  # Imported late, since a contest's sandbox has no engine.

    if not isinstance(level, numbers.Real):
        raise TypeError(f"the opponent must be a level or a function of a game, not {level!r}")
    if not 1 <= level <= 6 or round(float(level), 1) != float(level):
        raise ValueError(f"a level is from 1 to 6, in tenths, not {level}")
    return functools.partial(engine.choose, level=level)


class UnderbossEnv(gymnasium.Env[Observation, np.int64]):
    """One side of a game, against a level or a function from a game to its move.

    The side is 'a', 'b', or by default drawn for each game. The reward is 1 for a win and -1 for a
    loss. info["action_mask"] and action_masks() mark the legal actions, and any other loses at
    once. reset takes the options "deal" and "position". `version` is the observation's: 0 for
    Underboss-v0, and 1 for Underboss-v1.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}
    observation_space: gymnasium.spaces.Box
    _version = 0  # For an environment that was pickled before there were versions.

    def __init__(
        self,
        opponent: float | Opponent = 2,
        side: str | None = None,
        scenario: Scenario = None,
        render_mode: str | None = None,
        version: int = 0,
    ) -> None:
        if side not in ("a", "b", None):
            raise ValueError("the side must be 'a', 'b' or None")
        self.game = Game(scenario=scenario)
        self.side = side or "a"
        self.render_mode = render_mode
        self._opponent = opponent if callable(opponent) else at_level(opponent)
        self._fixed_side = side
        self._scenario = scenario
        self._version = version
        self._is_over = True
        self.action_space = gymnasium.spaces.Discrete(len(self.game.actions))
        self.observation_space = _spaces.observation_space(self.game, version)

    @property
    def spec(self) -> EnvSpec | None:
        return vars(self).get("spec")

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        # With a vector entry point, make_vec(env.spec) would refuse the spec of a wrapped env.
        vars(self)["spec"] = spec and dataclasses.replace(spec, vector_entry_point=None)

    def action_masks(self) -> Mask:
        """1 for each legal action. Once the game is over, that is 'rest' alone.

        A vector environment asks for an action then too, and ignores it. A sampler that divides by
        the mask's sum would fail on all zeros.
        """
        legal = ("rest",) if self._is_over or self.game.winner else self.game.legal_moves()
        return _spaces.mask_of(self.game, legal)

    def _observe(self) -> Observation:
        numbers = self.game.observation(self.side, version=self._version)
        return _spaces.within(self.observation_space, np.asarray(numbers))

    def _let_opponent_move(self) -> None:
        if self.game.to_move not in (self.side, None):
            self.game.play(self._opponent(self.game.copy()))

    def _deal(self, options: dict[str, Any] | None = None) -> None:
        """Start a game and choose our side. The opponent has not moved yet."""
        if options:
            self.game = Game(**options, scenario=self._scenario)
        else:  # Reuse the rules, since Game() would read the scenario's file again.
            deal = _spaces.random_deal(self.np_random)
            self.game = _rules.Game.__new__(Game, self.game._rules, deal)
        self.side = self._fixed_side or "ab"[self.np_random.integers(2)]
        self._is_over = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if message := _spaces.unknown_option(options):
            raise ValueError(message)
        super().reset(seed=seed)
        self._deal(options)
        self._let_opponent_move()
        return self._observe(), {"action_mask": self.action_masks(), "side": self.side}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        move = _spaces.move_of(self.game, action)
        is_legal = move in self.game.legal_moves()
        if is_legal:
            self.game.play(str(move))
            self._let_opponent_move()
        # The opponent's first move can end a game before any of ours.
        is_fault = not is_legal and self.game.winner is None
        self._is_over = is_fault or self.game.winner is not None
        reward = 0.0 if not self._is_over else 1.0 if self.game.winner == self.side else -1.0
        info = {"action_mask": self.action_masks(), "illegal": is_fault}
        return self._observe(), reward, self._is_over, False, info

    def render(self) -> Any:
        return str(self.game) if self.render_mode == "ansi" else None


register("Underboss-v0")
register("Underboss-v1", version=1)
