"""The arena's own speed and memory, with two instant bots, on one core and on two."""

import os
import subprocess
import time

from measure import Bench, peak_megabytes


def tournament(bench: Bench, games: int, cores: int) -> tuple[float, float]:
    """Games a second, and the peak memory in megabytes."""
    bot = str(bench.tool("instant_bot"))
    file = bench.scratch / f"{games}-{cores}.arena"
    command = [str(bench.program), "arena", "run", str(file), bot, bot, f"--games={games}"]
    given = sorted(os.sched_getaffinity(0))[:cores]
    started = time.perf_counter()
    memory = 0.0
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, preexec_fn=lambda: os.sched_setaffinity(0, given)
    ) as arena:
        while arena.poll() is None:
            memory = max(memory, peak_megabytes(arena.pid))
            time.sleep(0.05)
    if arena.returncode != 0:
        raise subprocess.CalledProcessError(arena.returncode, command)
    return games / (time.perf_counter() - started), memory


def run(bench: Bench) -> None:
    (_, small), (speed, large) = (tournament(bench, games, 1) for games in (10_000, 100_000))
    for cores, rate in (("one core", speed), ("two cores", tournament(bench, 30_000, 2)[0])):
        bench.report(
            f"forty-move games a second on {cores}", f"{rate:,.0f}", "at least 2,000", rate >= 2000
        )
    bench.report(
        "memory for 10,000 and 100,000 games",
        f"{small:.1f} and {large:.1f} MB",
        "flat",
        large < small * 1.2,
    )
