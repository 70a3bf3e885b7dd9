"""How long the default report takes on rules that it has not seen, and how it uses two cores."""

import os

from measure import Bench


def report_seconds(bench: Bench, jobs: int) -> float:
    scenario = bench.scratch / "cheap-cities.json"
    scenario.write_text('{"format": 1, "rules": {"city_price": 7000}}')
    os.environ["XDG_CACHE_HOME"] = str(bench.scratch / f"cache-{jobs}")
    return bench.seconds(bench.program, "simulate", "--scenario", scenario, "--jobs", jobs)


def run(bench: Bench) -> None:
    one, two = (report_seconds(bench, jobs) for jobs in (1, 2))
    bench.report("a new scenario's report on two cores", f"{two:.0f} s", "under 60 s", two < 60)
    bench.report("two cores over one", f"{one / two:.2f}x", "at least 1.8", one / two >= 1.8)
