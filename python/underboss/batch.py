"""Many games, stepped in one call. It needs NumPy."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _rules
from ._scenarios import Scenario, rules_of, rules_of_text, text_of_rules

__all__ = ["Batch"]

# The attributes that a pickle leaves out, because they are made again from the saved games.
REBUILT = ("_rules", "_games", "_chosen", "actions", "observations", "masks", "rewards", "endings")


def action_row(actions: ArrayLike, count: int) -> NDArray[np.integer[Any]]:
    given = np.asarray(actions)
    if given.dtype.kind not in "iu":
        raise TypeError(f"the actions must be integers, not {given.dtype}")
    if given.shape != (count,):
        raise ValueError(f"expected {count} actions in one row, not the shape {given.shape}")
    return given


class Batch:
    """`size` games in which the caller moves for both sides. The deals count up from `first_deal`.

    Each array has a row for every game, and each step writes over them: copy what you keep.

    observations  float32, the game as its next mover sees it
    masks         bool, True for each legal action
    rewards       float32, for whoever made the last move: 1 if it won, -1 if it lost, else 0
    endings       bool, True if that move ended its game, so that the row now shows a new deal

    `actions` gives the move that each action's number stands for.
    """

    def __init__(self, size: int, *, first_deal: int = 0, scenario: Scenario = None) -> None:
        self._deal(rules_of(scenario), size, first_deal)

    def _deal(self, rules: _rules.Rules, size: int, first_deal: int) -> None:
        self._rules = rules
        self._games = _rules.Batch(rules, size, first_deal)
        observations, masks, rewards, endings, chosen = self._games.buffers()
        self.actions = rules.actions
        self.observations: NDArray[np.float32] = np.frombuffer(observations, np.float32).reshape(
            size, -1
        )
        self.masks: NDArray[np.bool_] = np.frombuffer(masks, np.bool_).reshape(size, -1)
        self.rewards: NDArray[np.float32] = np.frombuffer(rewards, np.float32)
        self.endings: NDArray[np.bool_] = np.frombuffer(endings, np.bool_)
        self._chosen = np.frombuffer(chosen, np.int64)

    def __len__(self) -> int:
        return len(self._chosen)

    def __getstate__(self) -> dict[str, Any]:
        return {
            "scenario": text_of_rules(self._rules),
            "games": self._games.save(),
            "rewards": self.rewards.tolist(),
            "endings": self.endings.tolist(),
            "attributes": {
                name: value for name, value in vars(self).items() if name not in REBUILT
            },
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._deal(rules_of_text(state["scenario"]), len(state["rewards"]), 0)
        self._games.restore(state["games"])
        self.rewards[:] = state["rewards"]
        self.endings[:] = state["endings"]
        vars(self).update(state["attributes"])

    def step(self, actions: ArrayLike) -> None:
        """Make a move in each game. If any is not legal, raise ValueError and change nothing."""
        self._chosen[:] = action_row(actions, len(self._chosen))
        self._games.step()
