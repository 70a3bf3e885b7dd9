"""The last release, built from the repository's history to be measured side by side."""

import subprocess
from pathlib import Path

from measure import Bench

LAST_RELEASE = "d83b894"


def last_release(bench: Bench) -> Path:
    """Its program. It is kept in the build folder, so only the first call takes long."""
    source = bench.build / LAST_RELEASE
    program = source / "build" / "underboss"
    if not program.exists():
        source.mkdir(exist_ok=True)
        repository = Path(__file__).parents[1]
        archive = subprocess.check_output(["git", "archive", LAST_RELEASE], cwd=repository)
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        options = ("-DCMAKE_BUILD_TYPE=Release", "-DUNDERBOSS_PAGE=OFF", "-DUNDERBOSS_PYTHON=OFF")
        bench.output("cmake", "-S", source, "-B", program.parent, *options)
        bench.output("cmake", "--build", program.parent, "-j", 2, "--target", "underboss_program")
    return program
