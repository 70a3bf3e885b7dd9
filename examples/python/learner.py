"""A bot that learns by playing itself: an actor-critic with one hidden layer, in plain NumPy.

python3 learner.py train    writes learner.npz
python3 learner.py          plays with it in the arena
"""

import sys

import numpy as np
from numpy.typing import NDArray
from underboss import Game, run_bot
from underboss.batch import Batch

Floats = NDArray[np.float32]
GAMES, STEPS, ROUNDS, HIDDEN = 256, 8, 2500, 96
RATE, LAMBDA, ENTROPY, POINT_WORTH = 0.004, 0.8, 0.05, 8.0
MY_SCORE, RIVAL_SCORE = 2, 5  # Their places in an observation.
random = np.random.default_rng(1)


def think(weights: list[Floats], seen: Floats) -> tuple[Floats, Floats]:
    """The hidden layer, and the outputs: a logit for each action, and then the game's value."""
    hidden = np.maximum(seen @ weights[0] + weights[1], 0)
    return hidden, hidden @ weights[2] + weights[3]


def play_round(weights: list[Floats], batch: Batch) -> list[Floats]:
    """Make a few moves in each game, and return the direction in which each weight should go."""
    steps = []
    for _ in range(STEPS):
        seen = batch.observations.copy()
        hidden, outputs = think(weights, seen)
        logits = np.where(batch.masks, outputs[:, :-1], np.float32(-100))
        chances = np.exp(logits - logits.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        totals = chances.cumsum(1)
        actions = (totals > random.random((GAMES, 1)) * totals[:, -1:] * 0.9999).argmax(1)
        batch.step(actions)
        # Reward points too, since wins are rare. The new observation is from the rival's side.
        lead = seen[:, MY_SCORE] - seen[:, RIVAL_SCORE]
        new_lead = batch.observations[:, RIVAL_SCORE] - batch.observations[:, MY_SCORE]
        reward = np.where(batch.endings, batch.rewards, POINT_WORTH * (new_lead - lead))
        steps.append((seen, hidden, chances, outputs[:, -1], actions, reward, ~batch.endings))

    gradients = [np.zeros_like(each) for each in weights]
    later = think(weights, batch.observations)[1][:, -1]
    for seen, hidden, chances, worth, actions, reward, goes_on in reversed(steps):
        outcome = reward - goes_on * later  # What is good for the rival is bad for the mover.
        later = LAMBDA * outcome + (1 - LAMBDA) * worth
        advantage = (outcome - worth)[:, None]
        logs = np.log(chances + 1e-9)
        push = -chances * (advantage + ENTROPY * (logs - (chances * logs).sum(1, keepdims=True)))
        push[np.arange(GAMES), actions] += advantage[:, 0]
        push = np.hstack([push, advantage])
        back = (push @ weights[2].T) * (hidden > 0)
        parts = seen.T @ back, back.sum(0), hidden.T @ push, push.sum(0)
        gradients = [total + part for total, part in zip(gradients, parts)]
    return gradients


def train() -> None:
    batch = Batch(GAMES)
    inputs, outputs = batch.observations.shape[1], len(batch.actions) + 1
    shapes = (inputs, HIDDEN), (HIDDEN,), (HIDDEN, outputs), (outputs,)
    scales = 0.2, 0.0, 0.01, 0.0
    weights = [random.normal(0, s, shape).astype(np.float32) for s, shape in zip(scales, shapes)]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    for done in range(ROUNDS):
        for i, gradient in enumerate(play_round(weights, batch)):  # Adam, with a falling rate.
            means[i] += 0.1 * (gradient - means[i])
            squares[i] += 0.01 * (gradient**2 - squares[i])
            weights[i] += RATE * (1 - done / ROUNDS) * means[i] / (np.sqrt(squares[i]) + 1e-3)
    np.savez("learner.npz", *weights)


def play() -> None:
    weights = list(np.load("learner.npz").values())

    def choose(game: Game, seconds: float) -> str:
        logits = think(weights, np.asarray(game.observation()))[1]
        return max(game.legal_moves(), key=lambda move: logits[game.actions.index(move)])

    run_bot(choose)


if __name__ == "__main__":
    train() if sys.argv[1:] == ["train"] else play()
