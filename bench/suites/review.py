"""How long reviews and puzzles take, and whether a review's chances come true."""

import json
from concurrent.futures import ThreadPoolExecutor

from measure import Bench

# A fortieth of a real review's search, so that there can be enough games.
GAMES, NODES = 400, 100_000
PAIRINGS = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (2, 3), (2.5, 2.5), (4, 3.5)]
FEWEST_POSITIONS = 500
PUZZLES = 500


def worst_gap(bench: Bench, levels: tuple[float, float]) -> float:
    tenths = [round(10 * level) for level in levels]
    bins = bench.output(bench.tool("calibration"), "check", GAMES, NODES, *tenths).splitlines()
    rows = [map(float, line.split()) for line in bins]
    return max(abs(stated - won) for count, stated, won in rows if count >= FEWEST_POSITIONS)


def time_puzzles(bench: Bench) -> None:
    commands = [(bench.program, "puzzle", "--json", "--seed", seed) for seed in range(PUZZLES)]
    slowest = max(bench.seconds(*command) for command in commands)
    bench.report(f"the slowest of {PUZZLES} puzzles", f"{slowest:.2f} s", "under 1 s", slowest < 1)
    plies = [int(json.loads(bench.output(*each))["position"].split()[4]) for each in commands]
    share = sum(ply >= 34 for ply in plies) / PUZZLES
    bench.report("those with at most six moves left", f"{share:.0%}", "a quarter", share >= 0.25)


def run(bench: Bench) -> None:
    underboss = (bench.program, "--db", bench.scratch / "review.db")
    bench.output(*underboss, "play", "computer:1", "computer:3", "--deal", 1)
    seconds = bench.seconds(*underboss, "review", 1)
    bench.report("reviewing a game", f"{seconds:.1f} s", "under 5 s", seconds < 5)
    time_puzzles(bench)
    with ThreadPoolExecutor(2) as pool:
        for levels, gap in zip(PAIRINGS, pool.map(lambda each: worst_gap(bench, each), PAIRINGS)):
            what = f"level {levels[0]} v {levels[1]}: the widest gap between stated and won"
            bench.report(what, f"{100 * gap:.1f} points", "at most 8", gap <= 0.08)
