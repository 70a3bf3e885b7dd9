"""A PettingZoo environment, in which two agents take turns."""

from pettingzoo import AECEnv  # type: ignore[import-not-found, unused-ignore]

from ._scenarios import Scenario
from ._turns import Turns

__all__ = ["UnderbossAECEnv", "env"]


class UnderbossAECEnv(Turns, AECEnv):  # type: ignore[misc, unused-ignore]
    """A game between 'player_0', who has mob a and moves first, and 'player_1'.

    An observation is a dict of "observation", as in Underboss-v1, and "action_mask". The winner's
    reward is 1 and the loser's is -1. An illegal action loses at once. `game` is the Game.
    """


def env(scenario: Scenario = None, render_mode: str | None = None) -> UnderbossAECEnv:
    """Make an environment. With the render mode 'human', it prints the board after each move."""
    return UnderbossAECEnv(scenario, render_mode)
