"""A Gymnasium environment. Importing this registers it as 'Underboss-v0'."""

import functools
import numbers
import operator
from collections.abc import Callable, Mapping
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._scenarios import Scenario
from .game import Game

__all__ = ["UnderbossEnv"]

Observation = NDArray[np.float32]
Opponent = Callable[[Game], str]

# Above the greatest wealth, in an observation's units.
HIGHEST_FEATURE = 50_000


def at_level(level: float) -> Opponent:
    """The computer as an opponent. It is a partial, since a lambda cannot be pickled."""
    from . import engine  # Imported late, since a contest's sandbox has no engine.

    if not isinstance(level, numbers.Real):
        raise TypeError(f"the opponent must be a level or a function of a game, not {level!r}")
    if not 1 <= level <= 6:
        raise ValueError(f"a level is from 1 to 6, in tenths, not {level}")
    return functools.partial(engine.choose, level=level)


def check_options(options: object) -> None:
    if not isinstance(options, Mapping):
        raise TypeError(f"the options must be a dict, such as {{'deal': 7}}, not {options!r}")
    for name in options:
        if name not in ("deal", "position"):
            raise ValueError(f"reset has no option {name!r}: it takes 'deal' or 'position'")


class UnderbossEnv(gymnasium.Env[Observation, np.int64]):
    """One side of a game, against a level or a function from a game to its move.

    The side is 'a', 'b', or by default drawn for each game. The reward is 1 for a win and -1 for a
    loss. info["action_mask"] and action_masks() mark the legal actions, and any other loses at
    once. reset takes the options "deal" and "position".
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        opponent: float | Opponent = 2,
        side: str | None = None,
        scenario: Scenario = None,
        render_mode: str | None = None,
    ) -> None:
        if side not in ("a", "b", None):
            raise ValueError("the side must be 'a', 'b' or None")
        self.game = Game(scenario=scenario)
        self.side = side or "a"
        self.render_mode = render_mode
        self._opponent = opponent if callable(opponent) else at_level(opponent)
        self._fixed_side = side
        self._scenario = scenario
        self._is_over = True
        self.action_space = gymnasium.spaces.Discrete(len(self.game.actions))
        size = len(self.game.observation("a"))
        self.observation_space = gymnasium.spaces.Box(0, HIGHEST_FEATURE, (size,), np.float32)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. Once the game is over, that is 'rest' alone.

        A vector environment asks for an action then too, and ignores it. A sampler that divides by
        the mask's sum would fail on all zeros.
        """
        legal = ("rest",) if self._is_over or self.game.winner else self.game.legal_moves()
        return np.array([move in legal for move in self.game.actions], np.int8)

    def _observe(self) -> Observation:
        return np.array(self.game.observation(self.side), np.float32)

    def _let_opponent_move(self) -> None:
        if self.game.to_move not in (self.side, None):
            self.game.play(self._opponent(self.game.copy()))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_options({} if options is None else options)
        super().reset(seed=seed)
        start = options or {"deal": int(self.np_random.integers(1 << 32))}
        self.game = Game(**start, scenario=self._scenario)
        self.side = self._fixed_side or "ab"[self.np_random.integers(2)]
        self._let_opponent_move()
        self._is_over = False
        return self._observe(), {"action_mask": self.action_masks(), "side": self.side}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        if not 0 <= operator.index(action) < len(self.game.actions):
            raise ValueError(f"an action is from 0 to {len(self.game.actions) - 1}, not {action}")
        move = self.game.actions[action]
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


gymnasium.register("Underboss-v0", entry_point="underboss.gym:UnderbossEnv")
