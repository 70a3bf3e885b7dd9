"""Whether the engine keeps to `movetime`, as a runner sees it through pipes, and its memory."""

import subprocess
import time
from typing import IO

from measure import Bench, peak_megabytes

MOVETIME = 30
GAMES = 10


def ask(to_engine: IO[str], from_engine: IO[str], command: str, answer: str) -> str:
    print(command, file=to_engine, flush=True)
    return next(line for line in from_engine if line.startswith(answer)).split()[-1]


def time_a_game(to_engine: IO[str], from_engine: IO[str], start: str) -> list[float]:
    moves: list[str] = []
    times = []
    while moves[-1:] != ["none"]:
        command = f"position fen {start} moves {' '.join(moves)}\ngo movetime {MOVETIME}"
        started = time.perf_counter()
        moves.append(ask(to_engine, from_engine, command, "bestmove"))
        times.append(1000 * (time.perf_counter() - started))
    return times


def run(bench: Bench) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([bench.program, "engine"], stdin=pipe, stdout=pipe, text=True) as engine:
        assert engine.stdin and engine.stdout
        ask(engine.stdin, engine.stdout, "isready", "readyok")
        times = []
        for deal in range(GAMES):
            start = bench.output(bench.program, "position", "--deal", deal).splitlines()[-1]
            times += time_a_game(engine.stdin, engine.stdout, start)
        memory = peak_megabytes(engine.pid)
    overrun = max(times) - MOVETIME
    what = f"worst overrun of {MOVETIME} ms in {len(times)} moves"
    bench.report(what, f"{overrun:+.1f} ms", "at most 5 ms", overrun <= 5)
    bench.report("the engine's memory", f"{memory:.0f} MB", "under 100 MB", memory < 100)
