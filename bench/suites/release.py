"""The top level against that of the last release."""

import json

from measure import Bench, Duel
from releases import last_release

GAMES, MOVETIME = 1000, 10


def run(bench: Bench) -> None:
    bots = ("computer:6", f"'{last_release(bench)}' engine")
    options = ("--games", GAMES, "--movetime", MOVETIME, "--json")
    report = bench.output(bench.program, "arena", "run", bench.scratch / "r.arena", *bots, *options)
    ours = next(each for each in json.loads(report)["standings"] if each["name"] == bots[0])
    duel = Duel(GAMES, ours["wins"] / GAMES, (MOVETIME, MOVETIME), MOVETIME)
    bench.report(f"at {MOVETIME} ms each", duel, "50%; the aim is 55%", duel.share >= 0.5)
