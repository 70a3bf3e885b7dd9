"""A bot as one function."""

import contextlib
import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from .game import Game

USUAL_MILLISECONDS = 100


class Result(NamedTuple):
    """How a game ended for the bot. `forfeit` is what the loser did wrong, if anything."""

    won: bool
    side: str
    game: Game
    forfeit: str | None


@contextlib.contextmanager
def private_output() -> Iterator[TextIO]:
    """Yield the real standard output, and send all other printing, even C's, to stderr."""
    with os.fdopen(os.dup(1), "w", encoding="utf-8") as answers:
        os.dup2(2, 1)
        sys.stdout.flush()
        try:
            with contextlib.redirect_stdout(sys.stderr):
                yield answers
        finally:
            os.dup2(answers.fileno(), 1)


class NoKeyboard(io.StringIO):
    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        raise EOFError("a bot cannot use input(), since nobody is there to type")


@contextlib.contextmanager
def private_input() -> Iterator[TextIO]:
    """Yield the real standard input. A call of input() would otherwise wait until it forfeits."""
    messages, sys.stdin = sys.stdin, NoKeyboard()
    try:
        yield messages
    finally:
        sys.stdin = messages


def read_position(words: str, scenario: str | None) -> Game:
    """Parse the words after `position`: startpos or fen POSITION, and then any moves."""
    start, _, moves = words.partition(" moves ")
    position = start.removeprefix("fen ") if start.startswith("fen ") else None
    game = Game(position=position, scenario=scenario)
    for move in moves.split():
        game.play(move)
    return game


def seconds_for_move(words: list[str]) -> float:
    given = dict(zip(words, words[1:]))
    return int(given.get("movetime", USUAL_MILLISECONDS)) / 1000


def greeting(name: str, wants_results: bool) -> str:
    # Start with a newline, in case the bot printed an unfinished line before run_bot.
    lines = ["", f"id name {' '.join(name.split())}", "option name Scenario type string"]
    lines.append("option name SendMoves type check default true")
    if wants_results:
        lines.append("option name SendResult type check default true")
    return "\n".join([*lines, "ugiok"])


def checked(move: object) -> str:
    if not isinstance(move, str):
        raise TypeError(f"the bot's function must return a move, such as 'rest', not {move!r}")
    return " ".join(move.split())


def serve(
    choose: Callable[[Game, float], str],
    name: str,
    on_result: Callable[[Result], object] | None = None,
    prepare: Callable[[Game], object] | None = None,
) -> None:
    """Speak the protocol. `prepare` gets a game with the right rules, before the clock runs."""
    scenario, game = None, Game()
    with private_input() as messages, private_output() as answers:
        for line in messages:
            command, _, rest = line.strip().partition(" ")
            if command == "ugi":
                print(greeting(name, bool(on_result)), file=answers)
            elif command == "isready":
                if prepare:
                    prepare(Game(scenario=scenario))
                print("readyok", file=answers)
            elif command == "setoption" and rest.startswith("name Scenario value "):
                scenario = rest.removeprefix("name Scenario value ")
            elif command == "position":
                game = read_position(rest, scenario)
            elif command == "go":
                move = choose(game.copy(), seconds_for_move(rest.split()))
                print("bestmove", checked(move), file=answers)
            elif command == "result" and on_result:
                told = json.loads(rest)
                last = Game(position=told["position"], scenario=scenario)
                on_result(Result(told["won"], told["mob"], last, told["forfeit"]))
            elif command == "quit":
                break
            sys.stderr.flush()  # First, so that an unfinished line stays with its own move.
            answers.flush()


def run_bot(
    choose: Callable[[Game, float], str],
    *,
    name: str | None = None,
    on_result: Callable[[Result], object] | None = None,
) -> None:
    """Play in the arena until it says to quit.

    `choose` gets a game, which it may change, and the seconds that it has; it returns a move.
    `game.moves` holds the moves so far. What `choose` prints is shown beside its move in a replay.

    `on_result` is told how each game ended. Its game has only the last position, and no moves.
    What it prints is not shown, and if it fails, the bot is just restarted.
    """
    if not callable(choose):
        raise TypeError(f"run_bot needs the function that chooses a move, not {choose!r}")
    if sys.stdin.isatty():
        print(
            "This bot is waiting for a contest's messages. Press Ctrl-C, and test it with:\n"
            "  python -m underboss check FILE",
            file=sys.stderr,
        )
    serve(choose, name or Path(sys.argv[0]).stem, on_result)
