"""Whether commands stay quick in a large database."""

import contextlib
import sqlite3
from pathlib import Path

from measure import Bench

COPY_FIRST_MATCH = """
WITH RECURSIVE ids(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM ids WHERE n < {count})
INSERT INTO matches (id, origin, created, best_of, rules_id, deal, finished)
SELECT n, origin, created, best_of, rules_id, deal, finished FROM ids, matches WHERE id = 1;
INSERT INTO seats (match_id, seat, name, level)
SELECT id, seat, name, level FROM matches, seats WHERE match_id = 1 AND id > 1;
INSERT INTO games (match_id, number, moves, ending, winner)
SELECT id, number, moves, ending, winner FROM matches, games WHERE match_id = 1 AND id > 1;
"""


def database_of(bench: Bench, count: int) -> Path:
    path = bench.scratch / f"{count}.db"
    bench.output(bench.program, "--db", path, "play", "computer:1", "computer:2", "--deal", 0)
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(COPY_FIRST_MATCH.format(count=count))
    return path


def run(bench: Bench) -> None:
    paths = [database_of(bench, count) for count in (10, 100_000)]
    for command in ("match show 7", "play Ann Bob --deal 0", "play --resume"):
        small, large = (
            bench.instructions(bench.program, "--db", path, *command.split())[0] for path in paths
        )
        what = f"instructions for '{command}', 100,000 matches over 10"
        bench.report(what, f"{large / small:.2f}x", "as quick", large / small < 1.1)
