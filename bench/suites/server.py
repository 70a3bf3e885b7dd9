"""The web server on loopback, under the load that the page causes."""

import contextlib
import json
import os
import resource
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from measure import Bench, peak_megabytes

MATCHES, STREAMS, WATCHERS, READERS = 200, 10_000, 1000, 40
RELEASED_BOARD_INSTRUCTIONS = 3_100_000


class Server(NamedTuple):
    pid: int
    port: int

    def ask(self, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"http://127.0.0.1:{self.port}/api/{path}", data, headers)) as answer:
            return json.load(answer)

    def seconds_for(self, path: str) -> float:
        started = time.perf_counter()
        self.ask(path)
        return time.perf_counter() - started


@contextlib.contextmanager
def serving(*command: object) -> Iterator[Server]:
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(process.pid, urlsplit(process.stdout.readline().strip()).port or 0)
        finally:
            process.terminate()


def serve(bench: Bench, name: str) -> tuple[object, ...]:
    return (bench.program, "serve", "--port", 0, "--db", bench.scratch / f"{name}.db")


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def loading(bench: Bench, server: Server, *options: int) -> Iterator[Callable[[], list[float]]]:
    """Sets up bench_load with MATCHES MOVES GAME WATCHERS, and gives a function that plays."""
    command = [str(word) for word in (bench.tool("load"), server.port, *options)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        assert load.stdout and load.stdout.readline() == "ready\n"
        yield lambda: [float(word) for word in load.communicate("\n")[0].split()]


def play(bench: Bench, server: Server, matches: int, watchers: int = 0) -> tuple[float, str]:
    """The milliseconds of CPU for a move, and a summary."""
    moves = 100
    with loading(bench, server, matches, moves, 1, watchers) as go:
        before = cpu_seconds(server.pid)
        rate, median, slowest = go()
    cpu = 1000 * (cpu_seconds(server.pid) - before) / (matches * moves)
    return (
        cpu,
        f"{rate:,.0f} moves/s, median {median} ms, p99 {slowest} ms, {cpu:.2f} ms of CPU each",
    )


def instructions_during(bench: Bench, server: Server, work: Callable[[], object]) -> int:
    """For a server that runs under callgrind."""
    control = ("callgrind_control", "--instr=on", server.pid)
    subprocess.run([str(word) for word in control], check=True, capture_output=True)
    work()
    for order in ("--instr=off", "--dump"):
        subprocess.run([control[0], order, str(server.pid)], check=True, capture_output=True)
    dump = max(bench.scratch.glob(f"calls.{server.pid}.*"), key=lambda path: path.stat().st_mtime)
    return next(
        int(line.split()[1]) for line in dump.read_text().splitlines() if line.startswith("totals:")
    )


def count_instructions(bench: Bench) -> None:
    profile = f"--callgrind-out-file={bench.scratch}/calls.%p"
    callgrind = ("valgrind", "--quiet", "--tool=callgrind", "--instr-atstart=no", profile)
    moves, costs = 120, []
    with serving(*callgrind, *serve(bench, "counted")) as server:
        for game in (1, 89):
            with loading(bench, server, 1, moves, game, 0) as go:
                costs.append(instructions_during(bench, server, go) // moves)
        paths = [f"matches/1/games/1/board?ply={ply}" for ply in range(40)]
        board = instructions_during(bench, server, lambda: list(map(server.ask, paths))) // 40
    first, late = costs
    bench.report(
        "instructions for a move and both players' updates",
        f"{first:,}",
        "1,000,000",
        first <= 1_000_000,
    )
    bench.report("the same from game 89", f"{late / first:.2f}x", "1.2x", late <= 1.2 * first)
    most = RELEASED_BOARD_INSTRUCTIONS // 3
    bench.report("instructions for the board route", f"{board:,}", f"{most:,}", board <= most)


def megabytes_with_streams(server: Server) -> float:
    with contextlib.ExitStack() as streams:
        for number in range(STREAMS):
            stream = streams.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            path = f"/api/matches/{number % MATCHES + 1}/live/events"
            stream.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            if not (answer := stream.recv(16384)).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"stream {number + 1} was refused: {answer!r}")
        size = peak_megabytes(server.pid)
    return size


def time_reviews(bench: Bench, server: Server) -> None:
    def read_review(match: int) -> float:
        path = f"matches/{match}/games/1/review"
        first = server.seconds_for(f"{path}?quick=1")
        server.ask(path)
        return first

    with ThreadPoolExecutor(READERS) as pool:
        slowest = max(pool.map(read_review, range(1, READERS + 1)))
    what = f"the last first result of {READERS} reviews at once"
    bench.report(what, f"{slowest:.1f} s", "5 s", slowest <= 5)


def time_longest_list(bench: Bench) -> None:
    """A fresh server lists 20 long matches five times, while another visitor keeps asking."""
    with serving(*serve(bench, "long")) as server:
        for _ in range(20):
            with loading(bench, server, 1, 1, 89, 0) as go:
                go()
    ids = ",".join(str(number % 20 + 1) for number in range(100))
    with serving(*serve(bench, "long")) as server, ThreadPoolExecutor(1) as pool:
        waits = [server.seconds_for("address")]
        listing = pool.submit(server.ask, f"matches?ids={ids}")
        while not listing.done():
            waits.append(server.seconds_for("address"))
    longest = 1000 * max(waits)
    bench.report("the longest wait behind such a list", f"{longest:.0f} ms", "20 ms", longest <= 20)


def run(bench: Bench) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (STREAMS + 100, most))
    count_instructions(bench)
    with serving(bench.tool("serve"), bench.scratch / "single.db") as server:
        bench.report(f"{MATCHES} matches, one commit a move", play(bench, server, MATCHES)[1])
    with serving(*serve(bench, "web")) as server:
        bench.report(f"{MATCHES} matches, group commit", play(bench, server, MATCHES)[1])
        size = megabytes_with_streams(server)
        bench.report(f"{STREAMS:,} idle streams", f"{size:.0f} MB", "100 MB", size <= 100)
        time_reviews(bench, server)
    with serving(*serve(bench, "watched")) as server:
        cpu, summary = play(bench, server, 1, WATCHERS)
        bench.report(f"one match, {WATCHERS:,} watchers", summary, "30 ms of CPU", cpu < 30)
    time_longest_list(bench)
