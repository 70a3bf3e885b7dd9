"""A first bot. It tries each legal move, and plays the one that leaves the best position."""

from underboss import Game, run_bot


def worth(game: Game, me: str) -> float:
    """How good the game looks for the side `me`, which is "a" or "b". Start your changes here."""
    return game.scores[me] + game.power[me] / 10


def choose(game: Game, seconds: float) -> str:
    """Return a move within so many seconds."""
    me = str(game.to_move)
    values = {}
    for move in game.legal_moves():
        game.play(move)
        values[move] = worth(game, me)
        game.undo()
    best = max(values, key=lambda move: values[move])
    print(f"{best} is worth {values[best]:.1f}")  # A replay shows this beside the move.
    return best


if __name__ == "__main__":
    run_bot(choose, name="Python starter")
