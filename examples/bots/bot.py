"""A first bot. It needs no rules code: the arena sends each legal move with its result."""

import json
import sys
from typing import Any

Json = dict[str, Any]


def worth(move: Json, state: Json) -> float:
    """How good a move looks. Start your changes here."""
    return float(move["points"] + move["after"]["me"]["power"] / 10)


def say(line: str) -> None:
    # Without the flush, the line would wait in a buffer and the arena would never see it.
    print(line, flush=True)


def main() -> None:
    state: Json = {}
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "ugi":
            say("id name Python starter")
            say("id author You")
            say("option name SendState type check default true")
            say("ugiok")
        elif command == "isready":
            say("readyok")
        elif command == "state":
            state = json.loads(rest)
        elif command == "go":
            best = max(state["moves"], key=lambda move: worth(move, state))
            say(f"bestmove {best['move']}")
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
