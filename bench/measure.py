"""What the benchmark suites share: running programs, and reporting figures against targets."""

from __future__ import annotations

import math
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Duel:
    games: int
    share: float
    mean_ms: tuple[float, float]
    longest_ms: float

    def elo(self) -> float:
        share = min(max(self.share, 0.5 / self.games), 1 - 0.5 / self.games)
        return -400 * math.log10(1 / share - 1)

    def __str__(self) -> str:
        error = 196 * math.sqrt(self.share * (1 - self.share) / self.games)
        return f"{self.share:.1%} ± {error:.1f} of {self.games} games, {self.elo():+.0f} Elo"


class Bench:
    def __init__(self, build: Path) -> None:
        self.build = build
        self.program = build / "underboss"
        self.missed = False
        # Beside the build, because /tmp may be in memory, where a commit costs nothing.
        self._scratch = tempfile.TemporaryDirectory(dir=build)
        self.scratch = Path(self._scratch.name)

    def tool(self, name: str) -> Path:
        return self.build / "bench" / f"bench_{name}"

    def output(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.check_output(words, stdin=subprocess.DEVNULL, text=True)

    def seconds(self, *command: object) -> float:
        started = time.perf_counter()
        self.output(*command)
        return time.perf_counter() - started

    def instructions(self, *command: object) -> tuple[int, str]:
        """The instructions that a command takes under callgrind, and its output."""
        profile = self.scratch / "callgrind.out"
        options = ["--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        output = self.output("valgrind", *options, *command)
        totals = [line for line in profile.read_text().splitlines() if line.startswith("summary:")]
        return int(totals[0].split()[1]), output

    def duel(self, games: int, first: str, second: str) -> Duel:
        wins, mean, longest, other_mean, _ = self.output(
            self.tool("duel"), games, first, second
        ).split()
        return Duel(games, int(wins) / games, (float(mean), float(other_mean)), float(longest))

    def report(self, what: str, figure: object, target: str = "", met: bool = True) -> None:
        self.missed |= not met
        verdict = f"  [{'met' if met else 'MISSED'}: {target}]" if target else ""
        print(f"  {what}: {figure}{verdict}", flush=True)


def peak_megabytes(pid: int) -> float:
    """The most memory that a running process has used."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
