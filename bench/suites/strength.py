"""The engine against the baseline."""

from measure import Bench


def run(bench: Bench) -> None:
    duel = bench.duel(200, "engine:30", "baseline:30")
    bench.report("at 30 ms each", duel, "at least +150 Elo", duel.elo() >= 150)
    duel = bench.duel(100, "engine:30", "baseline-depth:8")
    what = f"at 30 ms v depth 8, which takes {duel.mean_ms[1]:.0f} ms"
    bench.report(what, duel, "at least 60%", duel.share >= 0.6)
