"""What each way of pruning is worth in self-play at equal time."""

from measure import Bench

WAYS = {1: "late move reductions", 2: "pruning by margin", 3: "either"}


def run(bench: Bench) -> None:
    for flags, name in WAYS.items():
        bench.report(f"v itself without {name}", bench.duel(600, "engine:2", f"engine:2:{flags}"))
