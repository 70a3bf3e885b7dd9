"""Solving the last moves of games between level 4s, beside the last release."""

import contextlib
import itertools
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import Bench
from releases import last_release

POSITIONS = 40
PLIES = 40

# Searches a position, and returns the words of the last "info" line, and the move.
Ask = Callable[[str, str], tuple[list[str], str]]


@contextlib.contextmanager
def engine(program: Path, *options: str) -> Iterator[Ask]:
    pipe = subprocess.PIPE
    with subprocess.Popen([program, "engine", *options], stdin=pipe, stdout=pipe, text=True) as bot:

        def ask(position: str, limit: str) -> tuple[list[str], str]:
            assert bot.stdin and bot.stdout
            print(f"uginewgame\nposition fen {position}\ngo {limit}", file=bot.stdin, flush=True)
            info: list[str] = []
            while (words := bot.stdout.readline().split())[0] != "bestmove":
                info = words
            return info, words[1]

        yield ask


def games(bench: Bench) -> Iterator[tuple[str, list[str]]]:
    """The start and the moves of each game that is not cut short by a wipe-out."""
    with engine(bench.program, "--level=4") as ask:
        for deal in itertools.count():
            board = bench.output(bench.program, "position", "--deal", deal, "--json")
            start = json.loads(board)["position"]
            moves: list[str] = []
            while (move := ask(" ".join([start, "moves", *moves]), "")[1]) != "none":
                moves.append(move)
            if len(moves) == PLIES:
                yield start, moves


def solve(ask: Ask, game: tuple[str, list[str]], left: int) -> tuple[float, str]:
    """The seconds that it takes, and the score, which holds the winner and the margin."""
    start, moves = game
    started = time.perf_counter()
    info, _ = ask(" ".join([start, "moves", *moves[:-left]]), f"depth {left}")
    return time.perf_counter() - started, info[info.index("cp") + 1]


def run(bench: Bench) -> None:
    sample = list(itertools.islice(games(bench), POSITIONS))
    with engine(bench.program) as new, engine(last_release(bench)) as old:
        pairs = [(solve(new, game, 12), solve(old, game, 12)) for game in sample]
        same = sum(ours[1] == theirs[1] for ours, theirs in pairs)
        bench.report("the same result and margin, 12 moves left", same, "all", same == POSITIONS)
        ours, theirs = (sum(pair[side][0] for pair in pairs) / POSITIONS for side in (0, 1))
        figure = f"{ours:.3f} s against {theirs:.3f} s, or {theirs / ours:.0f} times as fast"
        bench.report("the mean time", figure, "8 times", theirs >= 8 * ours)
        for left in (14, 15, 16, 17):
            seconds = [solve(new, game, left)[0] for game in sample]
            figure = f"{sum(each < 1 for each in seconds)} of {POSITIONS}"
            median = statistics.median(seconds)
            bench.report(
                f"solved in a second, {left} moves left", f"{figure}; median {median:.2f} s"
            )
