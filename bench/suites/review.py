"""How long a review takes, and whether its chances come true."""

from measure import Bench

REVIEW_NODES = 150_000


def run(bench: Bench) -> None:
    underboss = (bench.program, "--db", bench.scratch / "review.db")
    bench.output(*underboss, "play", "computer:1", "computer:3", "--deal", 1)
    seconds = bench.seconds(*underboss, "review", 1)
    bench.report("reviewing a game", f"{seconds:.1f} s", "under 5 s", seconds < 5)
    for line in bench.output(bench.tool("calibration"), 200, REVIEW_NODES).splitlines():
        count, stated, won = map(float, line.split())
        what = f"a stated {stated:.0%}, in {count:.0f} positions, wins"
        bench.report(what, f"{won:.0%}", "within 5 points", abs(won - stated) <= 0.05)
