"""Whether a review's chances of winning come true. The suite `fit` makes their numbers."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import Bench

# About a fortieth of a real review's search, so that there can be enough games.
GAMES, NODES = 800, 100_000
PAIRINGS = [(6, 6), (5, 5), (1, 1), (2, 2), (3, 3), (4, 4), (2, 3), (2.5, 2.5), (4, 3.5)]
FEWEST_POSITIONS = 500
FIRST_DEAL = 700_000


def play(bench: Bench, pairings: list[tuple[float, float]], first_deal: int) -> list[Path]:
    """A file of reviewed games for each pairing."""

    def play_pairing(levels: tuple[float, float]) -> Path:
        tenths = [round(10 * level) for level in levels]
        file = bench.scratch / f"{first_deal}-{tenths[0]}-{tenths[1]}"
        bench.output(bench.tool("calibration"), "play", file, first_deal, GAMES, NODES, *tenths)
        return file

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(play_pairing, pairings))


def run(bench: Bench) -> None:
    for levels, file in zip(PAIRINGS, play(bench, PAIRINGS, FIRST_DEAL)):
        bins = bench.output(bench.tool("calibration"), "check", file).splitlines()
        rows = [map(float, line.split()) for line in bins]
        gap = max(abs(stated - won) for count, stated, won in rows if count >= FEWEST_POSITIONS)
        what = f"level {levels[0]} v {levels[1]}: the widest gap between stated and won"
        bench.report(what, f"{100 * gap:.1f} points", "at most 8", gap <= 0.08)
