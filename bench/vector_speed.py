"""vector_speed.py NAME LEVEL prints the steps a second of our vector environment for 256 games, and
of Gymnasium's loop over single environments. Both play the same games, of random legal actions."""

import sys
import time

import gymnasium
import numpy as np
import underboss.gym  # noqa: F401 (it registers the environments)

GAMES, STEPS, ROUNDS = 256, 42, 10


def main(name: str, level: float) -> None:
    both = [gymnasium.make_vec(name, GAMES, mode, opponent=level) for mode in (None, "sync")]
    masks = [envs.reset(seed=1)[1]["action_mask"] for envs in both]
    chances = [np.random.default_rng(1) for _ in both]
    seconds = [0.0, 0.0]
    for _ in range(ROUNDS):  # They take turns, so that a busy machine slows both alike.
        for index, envs in enumerate(both):
            for _ in range(STEPS):
                actions = (chances[index].random(masks[index].shape) + masks[index]).argmax(1)
                started = time.process_time()
                masks[index] = envs.step(actions)[-1]["action_mask"]
                seconds[index] += time.process_time() - started
        assert (masks[0] == masks[1]).all(), "the two played different games"
    print(*(GAMES * STEPS * ROUNDS / each for each in seconds))


main(sys.argv[1], float(sys.argv[2]))
