"""`run`: a series of games between two bots."""

import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import _engine
from .bots import Settings, faults_reported_as, open_bot
from .commands import Command, names_of
from .console import Progress, say
from .pages import check_page_path, save_page


class RunOptions(NamedTuple):
    games: int
    seed: int
    html: Path | None
    as_json: bool


def play_games(duel: object, bots: Sequence[object], options: RunOptions) -> list[object]:
    """Return the games if they are wanted as JSON."""
    games = []
    with contextlib.closing(Progress(options.games)) as progress:
        progress.show(0, "0 won")
        for number in range(1, options.games + 1):
            won, game = _engine.play_game(duel, bots[0], bots[1])
            progress.show(number, f"{won} won")
            if options.as_json:
                games.append(json.loads(game))
    return games


def print_report(duel: object, engine: object, subject: str) -> None:
    faults, score, habits = _engine.report(duel, engine)
    say(score)
    if habits:
        print(f"\nThe costliest habits of {subject}, in a sample of up to 12 games:")
    for number, habit in enumerate(habits.splitlines(), 1):
        say(habit, f"{number}. ")
    if faults:  # They come last, where the student looks first.
        print(f"\n{faults}", end="")


def run(first: Command, second: Command, settings: Settings, options: RunOptions) -> None:
    if options.html:
        check_page_path(options.html)
    names = names_of(first, second)
    # The report is about the student's bot, even if a level was named first.
    is_about_second = first.level is not None and second.level is None
    duel = _engine.new_duel(settings.rules.capsule, *names, options.seed, is_about_second)
    with open_bot(first, settings) as first_bot, open_bot(second, settings) as second_bot:
        for bot, name in zip((first_bot, second_bot), names):
            with faults_reported_as(name):
                _engine.try_start(bot)
        games = play_games(duel, (first_bot, second_bot), options)
    engine = _engine.create(settings.rules.capsule, None)
    if options.as_json:
        print(json.dumps(games, indent=2))
    else:
        print_report(duel, engine, names[is_about_second])
    if options.html:
        save_page(options.html, _engine.duel_page(duel, engine))
        advice = (
            f"Open {options.html} in a browser, to watch each game with what the bots printed."
            if _engine.HAS_PAGE
            else f"Wrote {options.html}. It has no replays: for those, install a ready wheel."
        )
        print(f"\n{advice}", file=sys.stderr if options.as_json else sys.stdout)
