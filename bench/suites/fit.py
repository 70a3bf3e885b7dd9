"""Prints the rows of coach/chance.c, fitted on other deals than `chances` checks them on."""

from measure import Bench

from .chances import play

# Games between unequal levels show how much each loses with a move.
PAIRINGS: list[tuple[float, float]] = [(level, level) for level in range(6, 0, -1)]
PAIRINGS += [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)]
FIRST_DEAL = 800_000


def run(bench: Bench) -> None:
    together = bench.scratch / "fit"
    together.write_bytes(b"".join(each.read_bytes() for each in play(bench, PAIRINGS, FIRST_DEAL)))
    print(bench.output(bench.tool("calibration"), "fit", together), end="")
