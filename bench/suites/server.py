"""The web server on loopback: durable moves a second, and the memory of idle streams."""

import contextlib
import os
import resource
import socket
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from measure import Bench, peak_megabytes

MATCHES = 200  # As many as the load generator plays.
STREAMS = 10_000


class Server(NamedTuple):
    pid: int
    port: int


@contextlib.contextmanager
def serving(*command: object) -> Iterator[Server]:
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield Server(process.pid, urlsplit(process.stdout.readline().strip()).port or 0)
        finally:
            process.terminate()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def load(bench: Bench, server: Server, moves: int) -> tuple[float, float, str]:
    """Moves a second, the 99th percentile of the wait in milliseconds, and a summary."""
    rate, median, slowest = map(float, bench.output(bench.tool("load"), server.port, moves).split())
    cpu = cpu_seconds(server.pid) / (MATCHES * moves) * 1e6
    summary = f"{rate:,.0f} moves/s, median {median} ms, p99 {slowest} ms, {cpu:.0f} µs of CPU each"
    return rate, slowest, summary


def megabytes_with_streams(server: Server) -> float:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (STREAMS + 100, most))
    with contextlib.ExitStack() as streams:
        for number in range(STREAMS):
            stream = streams.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            path = f"/api/matches/{number % MATCHES + 1}/events"
            stream.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            if not (answer := stream.recv(16384)).startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"stream {number + 1} was refused: {answer!r}")
        size = peak_megabytes(server.pid)
    return size


def run(bench: Bench) -> None:
    with serving(bench.tool("serve"), bench.scratch / "single.db") as server:
        bench.report(f"{MATCHES} matches, one commit a move", load(bench, server, 100)[2])
    with serving(bench.program, "serve", "--port", 0, "--db", bench.scratch / "web.db") as server:
        rate, slowest, summary = load(bench, server, 100)
        met = rate >= 5000 and slowest < 50
        bench.report(f"{MATCHES} matches, group commit", summary, "5,000/s, p99 under 50 ms", met)
        size = megabytes_with_streams(server)
        bench.report(f"{STREAMS:,} idle streams", f"{size:.0f} MB", "100 MB", size <= 100)
