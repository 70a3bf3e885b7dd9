"""A large course: how quickly its pages answer while games run, and how much memory it takes."""

import contextlib
import json
import sqlite3
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from measure import Bench, peak_megabytes

STARTER = Path(__file__).parents[2] / "examples/bots/bot.py"
SECONDS = 30

# Gives each student 20 versions. Each has played 10 pairs against the level, which is version 1,
# and 15 against other students. That is too few to settle, so the ladder plays on.
HISTORY = """
CREATE TEMP TABLE up_to_25 AS WITH RECURSIVE each(n) AS (
  SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 25) SELECT n FROM each;
INSERT INTO versions (entrant, number, moment, status, file_name, size, hash, fingerprint, entry)
  SELECT id, n, n, 'working', 'bot.py', 3000, hex(randomblob(32)), hex(randomblob(32)), 'bot.py'
  FROM entrants, up_to_25 WHERE level = 0 AND n <= 20 ORDER BY id, n;
INSERT INTO choices (entrant, version, moment)
  SELECT entrant, id, moment FROM versions WHERE id > 1;
UPDATE entrants SET active = (SELECT max(id) FROM versions WHERE entrant = entrants.id);
INSERT INTO pairs (version_a, version_b, deal, purpose, wins, forfeits)
  SELECT id, iif(n <= 10, 1, 2 + (id - 2 + 20 * n) % (SELECT count(*) - 1 FROM versions)),
    n, iif(n <= 10, 'levels', 'ladder'), abs(random()) % 3, 0
  FROM versions, up_to_25 WHERE id > 1;
INSERT INTO games
  SELECT 2 * id - 2 + n, iif(n = 1, version_a, version_b), iif(n = 1, version_b, version_a), deal,
    (n > wins) != (n = 2), NULL, NULL,
    rtrim(replace(hex(zeroblob(40)), '00', 'rest ')), '', '', '', ''
  FROM pairs, up_to_25 WHERE n <= 2 ORDER BY 1;
"""


class Site(NamedTuple):
    url: str
    pid: int

    def ask(self, path: str, token: str, upload: bytes | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/octet-stream"}
        request = urllib.request.Request(f"{self.url}/api/course/{path}", upload, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def seconds(self, path: str, token: str) -> float:
        started = time.perf_counter()
        self.ask(path, token)
        return time.perf_counter() - started

    def megabytes(self) -> float:
        """The site's peak memory, and its worker's."""
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return sum(peak_megabytes(pid) for pid in (self.pid, *map(int, children)))


def new_course(bench: Bench, students: int) -> tuple[Path, list[str]]:
    """The course's file, and its students' tokens."""
    file, roster = bench.scratch / f"{students}.course", bench.scratch / "roster.csv"
    roster.write_text("name\n" + "".join(f"Student {number}\n" for number in range(students)))
    bench.output(bench.program, "course", "new", file, "--roster", roster, "--levels", 2)
    links = bench.output(bench.program, "course", "links", file, "--origin=http://x", "--json")
    return file, [link["token"] for link in json.loads(links)]


@contextlib.contextmanager
def serving(bench: Bench, file: Path) -> Iterator[Site]:
    command = [str(bench.program), "course", "serve", str(file), "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield Site(server.stdout.readline().strip().rstrip("/"), server.pid)
        finally:
            server.terminate()


def time_a_check(bench: Bench) -> None:
    file, (token,) = new_course(bench, 1)
    with serving(bench, file) as site:
        time.sleep(1)
        started = time.perf_counter()
        site.ask("versions?file=bot.py", token, STARTER.read_bytes())
        while (status := site.ask("me", token)["versions"][0]["status"]) == "waiting":
            time.sleep(0.02)
        seconds = time.perf_counter() - started
    is_met = status == "working" and seconds < 5
    bench.report(
        "from a Python bot's upload to its verdict", f"{seconds:.1f} s", "under 5 s", is_met
    )


def time_pages(bench: Bench, students: int) -> None:
    file, tokens = new_course(bench, students)
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(HISTORY)
        database.execute(
            "INSERT INTO files SELECT id, ? FROM versions WHERE id > 1", [STARTER.read_bytes()]
        )
        (before,) = database.execute("SELECT count(*) FROM games").fetchone()
        waits: dict[str, list[float]] = {"me": [], "ladder": []}
        with serving(bench, file) as site:
            end = time.monotonic() + SECONDS
            while time.monotonic() < end:
                for path, seconds in waits.items():
                    seconds.append(site.seconds(path, tokens[len(seconds) % students]))
                time.sleep(0.05)
            memory = site.megabytes()
        (after,) = database.execute("SELECT count(*) FROM games").fetchone()
    size = f"{students:,} students and {before:,} games"
    bench.report(f"games played meanwhile, with {size}", after - before, "some", after > before)
    for path, seconds in waits.items():
        figure = f"{1000 * sorted(seconds)[len(seconds) // 2]:.0f} ms, {1000 * max(seconds):.0f} ms"
        bench.report(f"/{path}: median, longest", figure, "under 100 ms", max(seconds) < 0.1)
    bench.report("memory of the site and its worker", f"{memory:.0f} MB")


def run(bench: Bench) -> None:
    time_a_check(bench)
    for students in (100, 1000):
        time_pages(bench, students)
    ranking = float(bench.output(bench.tool("ladder")))
    bench.report("ranking a ladder of 1,006 bots", f"{ranking:.2f} s", "under 2 s", ranking < 2)
