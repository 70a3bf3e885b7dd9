"""A level as a bot. The kit starts it as a process, like any other."""

import functools
import sys

from .. import Game, _engine, engine
from ..bot import serve


def choose(level: float, game: Game, seconds: float) -> str:
    thinking = 0.85 * seconds  # The rest is for reading the position and sending the answer.
    number = engine.engine_for(game)._ask(_engine.choose_in_time, game, level, thinking)
    return str(game.actions[number])


if __name__ == "__main__":
    # A variant's engine is trained when its rules arrive, since that takes longer than a move may.
    serve(functools.partial(choose, float(sys.argv[1])), "Underboss", prepare=engine.engine_for)
