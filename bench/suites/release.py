"""The top level against that of release 1.0, which is built from the repository's history."""

import json
import subprocess
from pathlib import Path

from measure import Bench, Duel

RELEASE = "ad7fb52"
GAMES, MOVETIME = 1000, 10


def build_release(bench: Bench) -> Path:
    source = bench.scratch / RELEASE
    source.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    bench.output("cmake", "-S", source, "-B", source / "build", "-DCMAKE_BUILD_TYPE=Release")
    bench.output("cmake", "--build", source / "build", "-j", 2, "--target", "underboss_program")
    return source / "build" / "underboss"


def run(bench: Bench) -> None:
    bots = ("computer:6", f"'{build_release(bench)}' engine")
    options = ("--games", GAMES, "--movetime", MOVETIME, "--json")
    report = bench.output(bench.program, "arena", "run", bench.scratch / "r.arena", *bots, *options)
    ours = next(each for each in json.loads(report)["standings"] if each["name"] == bots[0])
    duel = Duel(GAMES, ours["wins"] / GAMES, (MOVETIME, MOVETIME), MOVETIME)
    bench.report(f"at {MOVETIME} ms each", duel, "at least 60%", duel.share >= 0.6)
