"""The Python package, beside the same rules in plain Python."""

import os
from pathlib import Path

from measure import Bench

ROOT = Path(__file__).parents[2]
PYTHON = (ROOT / "build-python/bin/python", "-B")
SCRIPT = (*PYTHON, ROOT / "bench/python_speed.py")


def compare_vector_environments(bench: Bench, version: int, level: int) -> None:
    output = bench.output(*PYTHON, ROOT / "bench/vector_speed.py", f"Underboss-v{version}", level)
    ours, loop = map(float, output.split())
    what = f"steps a second of 256 games of v{version} against level {level}"
    figure = f"{ours:,.0f}, or {ours / loop:.1f} times Gymnasium's loop"
    if level == 1:
        bench.report(what, figure, "at least 10", ours >= 10 * loop)
    else:
        bench.report(what, figure)


def run(bench: Bench) -> None:
    # Idle threads of the linear-algebra library would spin, and be counted.
    os.environ.update(
        PYTHONPATH=str(bench.build / "python"), OPENBLAS_NUM_THREADS="1", PYTHONHASHSEED="0"
    )
    leaves, ours, plain = map(float, bench.output(*SCRIPT, "walk").split())
    figure = f"{ours:.2f} s against {plain:.1f} s, or {plain / ours:.0f} times as fast"
    bench.report(f"a walk to {leaves:,.0f} positions", figure, "at least 20", plain >= 20 * ours)

    actions = bench.scratch / "actions.npy"
    bench.output(*SCRIPT, "record", actions)
    idle, _ = bench.instructions(*SCRIPT, "steps", actions, 0)
    busy, output = bench.instructions(*SCRIPT, "steps", actions, 400)
    each = (busy - idle) / int(output.split()[0])
    bench.report("instructions a step of a batch", f"{each:.0f}", "at most 600", each <= 600)
    moves, seconds = map(float, bench.output(*SCRIPT, "steps", actions, 400).split())
    plain = float(bench.output(*SCRIPT, "plain"))
    bench.report(
        "steps a second", f"{moves / seconds:,.0f}, against {plain:,.0f} without observations"
    )

    for version, level in (0, 1), (1, 1), (1, 2):
        compare_vector_environments(bench, version, level)
