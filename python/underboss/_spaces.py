"""Observations, masks and their checks, which the Gymnasium and PettingZoo environments share."""

import operator
from collections.abc import Mapping

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .game import Game

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

# Version 0 declares one bound for every number: the greatest wealth that a position can hold.
VERSION_0_BOUND = 50_000

RESET_OPTIONS = ("deal", "position")


def observation_space(game: Game, version: int) -> gymnasium.spaces.Box:
    size = len(game.observation("a", version=version))
    highest = np.frombuffer(game._bounds_v1(), np.float32) if version else VERSION_0_BOUND
    return gymnasium.spaces.Box(0, highest, (size,), np.float32)


def within(space: gymnasium.spaces.Box, observations: Observation) -> Observation:
    """Clip to the space's bounds. Only a game from a made-up position can go beyond them."""
    clipped: Observation = np.minimum(observations, space.high)
    return clipped


def mask_of(game: Game, moves: tuple[str, ...]) -> Mask:
    return np.array([move in moves for move in game.actions], np.int8)


def move_of(game: Game, action: np.int64 | int) -> str | None:
    """The action's move, which may be illegal. It is None if these rules have no such move."""
    if not 0 <= operator.index(action) < len(game.actions):
        raise ValueError(f"an action is from 0 to {len(game.actions) - 1}, not {action}")
    return game.actions[action]


def unknown_option(options: object) -> str | None:
    """A message about the first of reset's options that we do not know, or None."""
    if options is None:
        return None
    if not isinstance(options, Mapping):
        raise TypeError(f"the options must be a dict, such as {{'deal': 7}}, not {options!r}")
    for name in options:
        if name not in RESET_OPTIONS:
            return f"reset has no option {name!r}: it takes 'deal' or 'position'"
    return None


def random_deal(generator: np.random.Generator) -> int:
    return int(generator.integers(1 << 32))
