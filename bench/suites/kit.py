"""The student's kit."""

import os
import sys
import time

from measure import Bench


def run(bench: Bench) -> None:
    os.environ["PYTHONPATH"] = str(bench.build / "python")
    kit = (sys.executable, "-m", "underboss")
    bench.output(*kit, "new", bench.scratch / "mybot")
    started = time.perf_counter()
    bench.output(*kit, "run", bench.scratch / "mybot/bot.py", "computer:2", "--games", 40)
    seconds = time.perf_counter() - started
    bench.report(
        "40 games of the starter against level 2, with its habits",
        f"{seconds:.1f} s",
        "under 5 s",
        seconds < 5,
    )
