"""What the suite `python` measures, in a Python that has the package and NumPy.

walk                prints the positions reached, and the seconds with the package and without
record FILE         saves random legal actions for a batch
steps FILE COUNT    replays so many of those steps, and prints the moves made and the seconds
plain               prints the moves a second of random games in plain Python
"""

import random
import sys
import time

import numpy as np
from plain_rules import PlainGame
from underboss import Game
from underboss.batch import Batch

DEPTH, DEALS, GAMES, STEPS = 5, 3, 1024, 400


def walk(game: Game | PlainGame, depth: int) -> int:
    """Each move is played and undone, as for a search that judges the last position too."""
    count = 0
    for move in game.legal_moves():
        game.play(move)
        count += walk(game, depth - 1) if depth > 1 else 1
        game.undo()
    return count


def time_walks() -> None:
    seconds, total = [0.0, 0.0], 0
    for deal in range(DEALS):
        counts = []
        games: list[Game | PlainGame] = [Game(deal), PlainGame(Game(deal).position)]
        for index, game in enumerate(games):
            started = time.process_time()
            counts.append(walk(game, DEPTH))
            seconds[index] += time.process_time() - started
        assert counts[0] == counts[1], "the two sets of rules differ"
        total += counts[0]
    print(total, *seconds)


def record(path: str) -> None:
    batch, chance, steps = Batch(GAMES), np.random.default_rng(1), []
    for _ in range(STEPS):
        steps.append((chance.random(batch.masks.shape) + batch.masks).argmax(1))
        batch.step(steps[-1])
    np.save(path, steps)


def replay(path: str, count: int) -> None:
    batch, steps = Batch(GAMES), np.load(path)
    started = time.process_time()
    for actions in steps[:count]:
        batch.step(actions)
    print(count * GAMES, time.process_time() - started)


def time_plain_steps() -> None:
    games, moves = [PlainGame(Game(deal).position) for deal in range(2000)], 0
    started = time.process_time()
    for game in games:
        while legal := game.legal_moves():
            game.play(random.choice(legal))
            moves += 1
    print(moves / (time.process_time() - started))


match sys.argv[1:]:
    case ["walk"]:
        time_walks()
    case ["record", path]:
        record(path)
    case ["steps", path, count]:
        replay(path, int(count))
    case ["plain"]:
        time_plain_steps()
    case _:
        sys.exit(__doc__)
