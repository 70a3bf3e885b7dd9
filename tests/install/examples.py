"""Plays the Python examples against level 2, with the installed package: examples.py PROGRAM."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples" / "python"


def standing(example, games, movetime):
    bot = shlex.join([sys.executable, str(EXAMPLES / example)])
    terms = ["--games", str(games), "--movetime", str(movetime), "--margin", "60000", "--json"]
    command = [sys.argv[1], "arena", "run", f"{example}.arena", bot, "computer:2", *terms]
    rows = json.loads(subprocess.check_output(command))["standings"]
    (ours,) = (row for row in rows if row["bot"] == bot)
    print(f"{example} won {ours['wins']} of {games}")
    assert ours["forfeits"] == 0, ours
    return ours


subprocess.run([sys.executable, EXAMPLES / "learner.py", "train"], check=True)
assert standing("learner.py", 400, 100)["elo_low"] > 0
# How far these two see depends on the machine, so they need only play whole games.
standing("alpha_beta.py", 4, 20)
standing("tree_search.py", 4, 20)
