"""Whether a mob's cost grows only with its size."""

from measure import Bench


def run(bench: Bench) -> None:
    tool = bench.tool("recruits")
    small, large = (
        min(tuple(map(float, bench.output(tool, count).split())) for _ in range(7))
        for count in (100_000, 1_000_000)
    )
    for index, name in enumerate(("time", "memory")):
        ratio = large[index] / small[index]
        bench.report(
            f"{name} of 1,000,000 recruits over 100,000", f"{ratio:.1f}x", "about 10", ratio < 14
        )
