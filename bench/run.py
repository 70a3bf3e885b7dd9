"""Runs the benchmarks: run.py BUILD_FOLDER [NAME...]. Each figure is printed beside its target."""

import importlib
import sys
from pathlib import Path

from measure import Bench

# Each is a module in suites/ with a function run(bench).
NAMES = [
    "core",
    "rules",
    "store",
    "levels",
    "endings",
    "review",
    "chances",
    "fit",
    "clock",
    "strength",
    "release",
    "pruning",
    "server",
    "page",
    "python",
    "kit",
    "arena",
    "course",
    "balance",
]


def main() -> int:
    names = sys.argv[2:] or NAMES
    unknown = [name for name in names if name not in NAMES]
    if unknown:
        print(f"no benchmark {unknown[0]!r}: choose from {', '.join(NAMES)}", file=sys.stderr)
        return 2
    bench = Bench(Path(sys.argv[1]).resolve())
    for name in names:
        print(f"{name}:", flush=True)
        importlib.import_module(f"suites.{name}").run(bench)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
