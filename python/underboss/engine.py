"""The computer player. Other threads run while it thinks. A contest leaves this module out.

The functions use an engine for the game's own rules, which each thread makes when it first needs
one. For any but the standard rules, that takes about a second of training.
"""

import json
import math
import os
import threading
from pathlib import Path
from typing import Any, NamedTuple

from . import _engine
from ._checks import expect
from ._scenarios import Scenario, rules_of
from .game import Game

__all__ = ["Engine", "Hint", "Search", "choose", "hint", "review", "search"]

USUAL_NODES = 1_000_000

# `python -m underboss check` names a file here, to learn whether a bot imports this module.
IMPORT_MARKER_VARIABLE = "UNDERBOSS_ENGINE_IMPORT_MARKER_VARIABLE"
if IMPORT_MARKER_VARIABLE in os.environ:
    Path(os.environ[IMPORT_MARKER_VARIABLE]).touch()


class Search(NamedTuple):
    """What a search found.

    The score is the mover's, in hundredths of the log-odds of winning, and 10,000 or more either
    way if the line ends the game. If it is `solved`, every move was followed to the end.
    """

    move: str
    line: tuple[str, ...]
    score: int
    solved: bool
    depth: int
    nodes: int


class Hint(NamedTuple):
    """A good move, and why."""

    move: str
    reason: str


def under_way(game: Game) -> Game:
    if expect(game, Game, "the game").to_move is None:
        raise ValueError("the game is over")
    return game


class Engine:
    """An engine of about 16 MB for one set of rules. `weights` is a file from `underboss train`."""

    def __init__(
        self, scenario: Scenario = None, weights: str | os.PathLike[str] | None = None
    ) -> None:
        self._rules = rules_of(scenario)
        self._scenario = self._rules.scenario
        contents = None if weights is None else Path(weights).read_bytes()
        self._engine = _engine.create(self._rules.capsule, contents)
        self._lock = threading.Lock()

    def _ask(self, call: Any, game: Game, *arguments: object) -> Any:
        if game._rules is not self._rules:
            if game._rules.scenario != self._scenario:
                raise ValueError("the game has other rules than the engine")
            self._rules = game._rules  # Equal rules: next time the identity test is enough.
        with self._lock:
            return call(self._engine, game._capsule, *arguments)

    def choose(self, game: Game, level: float = 6) -> str:
        """Choose a move at a level from 1 to 6, in tenths. The choice is repeatable."""
        return str(self._rules.actions[self._ask(_engine.choose, under_way(game), level)])

    def search(
        self, game: Game, *, nodes: int = 0, depth: int = 0, seconds: float = math.inf
    ) -> Search:
        """Search at full strength until any limit is reached; by default, a million nodes."""
        if not seconds >= 0:
            raise ValueError("the seconds must be 0 or more")
        nodes = nodes if nodes or depth or seconds < math.inf else USUAL_NODES
        numbers, *facts = self._ask(_engine.search, under_way(game), nodes, depth, seconds)
        line = tuple(str(self._rules.actions[number]) for number in numbers)
        return Search(line[0], line, *facts)

    def hint(self, game: Game) -> Hint:
        """A good move, and the reason for it in words."""
        number, reason = self._ask(_engine.hint, under_way(game))
        return Hint(str(self._rules.actions[number]), reason)

    def review(self, game: Game) -> dict[str, Any]:
        """The review of the game's moves, as `underboss review --json` gives it."""
        return dict(json.loads(self._ask(_engine.review, expect(game, Game, "the game"))))


_latest = threading.local()


def engine_for(game: Game) -> Engine:
    rules = expect(game, Game, "the game")._rules
    if getattr(_latest, "rules", None) is not rules:
        _latest.engine, _latest.rules = Engine(rules.scenario), rules
    return expect(_latest.engine, Engine, "the engine")


def choose(game: Game, level: float = 6) -> str:
    """See Engine.choose."""
    return engine_for(game).choose(game, level)


def search(game: Game, *, nodes: int = 0, depth: int = 0, seconds: float = math.inf) -> Search:
    """See Engine.search."""
    return engine_for(game).search(game, nodes=nodes, depth=depth, seconds=seconds)


def hint(game: Game) -> Hint:
    """See Engine.hint."""
    return engine_for(game).hint(game)


def review(game: Game) -> dict[str, Any]:
    """See Engine.review."""
    return engine_for(game).review(game)
