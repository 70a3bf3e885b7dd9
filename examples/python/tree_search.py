"""A bot that knows only the rules: Monte-Carlo tree search, with random playouts in C."""

import math
import time

from underboss import Game, run_bot

PLAYOUTS = 16  # For each new node. One call for several saves Python's overhead.
EXPLORATION = 0.4


class Node:
    def __init__(self, game: Game) -> None:
        self.untried = list(game.legal_moves())
        self.children: dict[str, Node] = {}
        self.visits = 0
        self.wins = 0.0  # For whoever moved into this node.

    def most_promising(self) -> str:
        """The move that has done best, with a bonus for having been tried seldom."""

        def promise(move: str) -> float:
            child = self.children[move]
            return child.wins / child.visits + EXPLORATION * math.sqrt(
                math.log(self.visits) / child.visits
            )

        return max(self.children, key=promise)


def explore(node: Node, game: Game) -> dict[str, int]:
    """Go down the tree, add a node, and return how many playouts from there each side wins."""
    mover = game.to_move
    if mover is None or node.visits == 0:
        wins = game.playouts(PLAYOUTS)
    else:
        move = node.untried.pop() if node.untried else node.most_promising()
        game.play(move)
        if move not in node.children:
            node.children[move] = Node(game)
        wins = explore(node.children[move], game)
        node.children[move].wins += wins[mover] / PLAYOUTS
        game.undo()
    node.visits += 1
    return wins


def choose(game: Game, seconds: float) -> str:
    deadline = time.perf_counter() + 0.8 * seconds
    root = Node(game)
    while not root.children or time.perf_counter() < deadline:
        explore(root, game)
    return max(root.children, key=lambda move: root.children[move].visits)


if __name__ == "__main__":
    run_bot(choose)
