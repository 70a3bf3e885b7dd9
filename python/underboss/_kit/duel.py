"""`run`: a series of games between two bots."""

import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import _engine
from .bots import Settings, blaming, open_bot
from .commands import Command, names_of
from .console import Progress, say
from .pages import check_page_path, save_page


class Request(NamedTuple):
    games: int
    seed: int
    html: Path | None
    as_json: bool


def play_games(duel: object, bots: Sequence[object], request: Request) -> list[object]:
    """Return the games if they are wanted as JSON."""
    games = []
    with contextlib.closing(Progress(request.games)) as progress:
        progress.show(0, "0 won")
        for number in range(1, request.games + 1):
            won, game = _engine.play_game(duel, bots[0], bots[1])
            progress.show(number, f"{won} won")
            if request.as_json:
                games.append(json.loads(game))
    return games


def print_report(duel: object, engine: object, subject: str) -> None:
    faults, score, habits = _engine.report(duel, engine)
    print(faults, end="")
    say(score)
    if habits:
        print(f"\nThe costliest habits of {subject}, in a sample of its games:")
    for number, habit in enumerate(habits.splitlines(), 1):
        say(habit, f"{number}. ")


def run(first: Command, second: Command, settings: Settings, request: Request) -> None:
    if request.html:
        check_page_path(request.html)
    names = names_of(first, second)
    # The report is about the student's bot, even if a level was named first.
    is_about_second = first.level is not None and second.level is None
    duel = _engine.new_duel(settings.rules.capsule, *names, request.seed, is_about_second)
    with open_bot(first, settings) as first_bot, open_bot(second, settings) as second_bot:
        for bot, name in zip((first_bot, second_bot), names):
            with blaming(name):
                _engine.try_start(bot)
        games = play_games(duel, (first_bot, second_bot), request)
    engine = _engine.create(settings.rules.capsule, None)
    if request.as_json:
        print(json.dumps(games, indent=2))
    else:
        print_report(duel, engine, names[is_about_second])
    if request.html:
        save_page(request.html, _engine.duel_page(duel, engine))
        print(
            f"\nOpen {request.html} in a browser, to watch each game with what the bots printed.",
            file=sys.stderr if request.as_json else sys.stdout,
        )
