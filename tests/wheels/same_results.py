"""same_results.py MATCH REVIEW: the installed package plays and reviews as the program did.

The files are the program's JSON for computer:2.5 against computer:5 on deal 3. The package's own
tests cannot compare the two on Windows, where the program does not run.
"""

import json
import sys
from pathlib import Path

from underboss import Game, engine

match, review = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
game = Game(3)
while game.to_move:
    game.play(engine.choose(game, 2.5 if game.to_move == "a" else 5))
assert list(game.moves) == match["games"][0]["moves"], game.moves
# The chances of winning are left out, since the program's depend on the players' levels.
for ours, theirs in zip(engine.review(game)["moves"], review["moves"], strict=True):
    assert (ours["best"], ours["points_lost"]) == (theirs["best"], theirs["points_lost"]), ours
