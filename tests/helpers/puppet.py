"""A bot that always rests, and misbehaves as its one argument says.

A fault comes once in a folder, so that the next game shows whether the arena recovered.
"""

import fcntl
import os
import signal
import sys
import time
from pathlib import Path

HABIT = sys.argv[1]


def write(text):
    sys.stdout.write(text)
    if HABIT != "unflushed":
        sys.stdout.flush()


def say(line):
    if HABIT == "stray":
        write("thinking about bestmove\n\n" + "x" * 100_000 + "\n")
    if HABIT == "split":
        write(line[:3])
        time.sleep(0.002)
        line = line[3:]
    write(line + ("\r\n" if HABIT == "crlf" else "\n"))


def complain(text):
    print(text, file=sys.stderr, flush=True)


def hang():
    time.sleep(600)


def repeat(text):
    while True:
        write(text)


def hang_with_children():
    """They share a lock on the file `alive`, which comes free only when all are gone."""
    fcntl.flock(os.open("alive", os.O_CREAT | os.O_RDONLY), fcntl.LOCK_SH)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    if os.fork() != 0 and os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            Path("hanging").touch()
    hang()


FAULTS = {
    "crash": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "exit": lambda: sys.exit(3),
    "illegal": lambda: say("bestmove conquer:1"),
    "nonsense": lambda: say("bestmove \x1b[2J"),
    "late": hang,
    "flood": lambda: repeat("info depth 1\n" * 100),
    "endless": lambda: repeat("x" * 1000),
    "deaf": lambda: (say("bestmove rest"), hang()),
    "hungry": lambda: bytearray(400 << 20),
    "parent": hang_with_children,
}


def move(number):
    done = Path(f"{HABIT}.done")
    if HABIT in FAULTS and number == int(os.environ.get("FAULT_AT", 2)) and not done.exists():
        done.touch()
        complain(f"about to go wrong: {HABIT}")
        FAULTS[HABIT]()
    if HABIT == "noisy":
        complain("noise " * 50_000 + "\n\x1b[2Jlast words")
    say("bestmove none" if HABIT == "loser" else "bestmove rest")


def main():
    with open("started", "a") as log:
        print(HABIT, file=log)
    if HABIT in ("mute", "unflushed"):
        complain("warming up")
    moves = 0
    for line in sys.stdin:
        if line == "ugi\n" and HABIT != "mute":
            say("ugiok")
        elif line == "isready\n":
            say("readyok")
        elif line.startswith("go"):
            moves += 1
            move(moves)


main()
