"""How long reviews and puzzles take."""

import json
import shutil

from measure import Bench
from releases import last_release

PUZZLES, REVIEWS = 500, 10


def time_reviews(bench: Bench) -> None:
    """Both programs review the same games, in turn."""
    programs = (bench.program, last_release(bench))
    database = ("--db", bench.scratch / "review.db")
    seconds = [0.0, 0.0]
    for deal in range(1, REVIEWS + 1):
        bench.output(programs[1], *database, "play", "computer:3", "computer:4", "--deal", deal)
    for deal in range(1, REVIEWS + 1):
        for side in (1, 0):
            copy = shutil.copyfile(database[1], bench.scratch / f"{deal}-{side}.db")
            seconds[side] += bench.seconds(programs[side], "--db", copy, "review", deal) / REVIEWS
    figure = f"{seconds[0]:.2f} s against the last release's {seconds[1]:.2f} s"
    bench.report("reviewing a game", figure, "no longer", seconds[0] <= seconds[1])


def time_puzzles(bench: Bench) -> None:
    commands = [(bench.program, "puzzle", "--json", "--seed", seed) for seed in range(PUZZLES)]
    slowest = max(bench.seconds(*command) for command in commands)
    bench.report(f"the slowest of {PUZZLES} puzzles", f"{slowest:.2f} s", "under 1 s", slowest < 1)
    plies = [int(json.loads(bench.output(*each))["position"].split()[4]) for each in commands]
    share = sum(ply >= 34 for ply in plies) / PUZZLES
    bench.report("those with at most six moves left", f"{share:.0%}", "a quarter", share >= 0.25)


def run(bench: Bench) -> None:
    time_reviews(bench)
    time_puzzles(bench)
