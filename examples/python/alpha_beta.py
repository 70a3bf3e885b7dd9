"""A bot that looks ahead: alpha-beta search, one ply deeper at a time until its time is up."""

import math
import time

from underboss import Game, run_bot


def worth(game: Game, side: str) -> float:
    """A side's points, and its means of getting more in the time that is left."""
    means = (
        0.8 * game.power[side]
        + 0.35 * min(game.strength[side], 8)
        + 0.2 * game.city_value[side]
        + game.wealth[side] / 20_000
    )
    return game.scores[side] + means * game.weeks_left / 20


def search(game: Game, side: str, depth: int, alpha: float, beta: float, deadline: float) -> float:
    """How good the game is for `side`, who is to move. It is exact only between alpha and beta."""
    rival = "b" if side == "a" else "a"
    if game.winner:
        return 1000 if game.winner == side else -1000
    if depth == 0:
        return worth(game, side) - worth(game, rival)
    if time.perf_counter() > deadline:
        raise TimeoutError
    for move in game.legal_moves():
        game.play(move)
        alpha = max(alpha, -search(game, rival, depth - 1, -beta, -alpha, deadline))
        game.undo()
        if alpha >= beta:
            break  # The rival has a better choice than to let us get here.
    return alpha


def choose(game: Game, seconds: float) -> str:
    deadline = time.perf_counter() + 0.8 * seconds
    rival = "b" if game.to_move == "a" else "a"
    moves = list(game.legal_moves())
    try:
        for depth in range(2 * game.weeks_left):
            best, scores = -math.inf, {}
            for move in moves:
                game.play(move)
                scores[move] = -search(game, rival, depth, -math.inf, -best, deadline)
                game.undo()
                best = max(best, scores[move])
            moves.sort(key=scores.__getitem__, reverse=True)  # Trying the best first prunes more.
    except TimeoutError:
        pass
    return moves[0]


if __name__ == "__main__":
    run_bot(choose)
