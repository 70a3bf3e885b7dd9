"""Reading the arguments of `python -m underboss`, and reporting what went wrong in one line."""

import argparse
import io
import os
import random
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from .. import __version__, _engine
from .._scenarios import rules_of
from . import bots, duel, pages, play, starters
from .commands import Refusal, read_command

MAX_GAMES = 10_000
MAX_SEED = 2**32 - 1
BOT_HELP = "a file such as bot.py, a command in quotes, or computer:1 to computer:6"

# Exit statuses, as the program has them.
FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_USAGE, f"underboss: {message}. See: {self.prog} --help\n")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if len(typed) > 20 or not typed.strip().isdecimal() or not least <= int(typed) <= most:
            raise argparse.ArgumentTypeError(
                f"{typed[:20]!r} is not a whole number from {least} to {most}"
            )
        return int(typed)

    return read


def even_games(typed: str) -> int:
    games = whole_number(2, MAX_GAMES)(typed)
    if games % 2:
        raise argparse.ArgumentTypeError("it must be even, as each deal is played from both sides")
    return games


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("to match your contest")
    for option, least, default, meaning in (
        ("--movetime", 1, _engine.USUAL_MOVETIME, "the time for a move"),
        ("--margin", 0, _engine.USUAL_MARGIN, "how much later than that a bot may answer"),
        ("--startup", 1, _engine.USUAL_STARTUP, "the time for a bot to start"),
    ):
        group.add_argument(
            option,
            metavar="MS",
            type=whole_number(least, _engine.MAX_MILLISECONDS),
            default=default,
            help=f"{meaning}, in milliseconds (default {default})",
        )
    group.add_argument("--scenario", metavar="FILE", help="other rules than the standard game's")


def settings_of(args: argparse.Namespace) -> bots.Settings:
    return bots.Settings(rules_of(args.scenario), args.movetime, args.margin, args.startup)


def run_new(args: argparse.Namespace) -> None:
    starters.write_starter(args.folder, starters.LANGUAGES[args.language])


def run_check(args: argparse.Namespace) -> None:
    bots.check(read_command(args.bot), settings_of(args))


def run_duel(args: argparse.Namespace) -> None:
    options = duel.RunOptions(args.games, args.seed, args.html, args.json)
    duel.run(read_command(args.bot), read_command(args.rival), settings_of(args), options)


def run_play(args: argparse.Namespace) -> None:
    deal = random.randrange(1_000_000) if args.deal is None else args.deal
    play.play(read_command(args.bot), settings_of(args), deal)


def run_page(args: argparse.Namespace) -> None:
    pages.write_game_page(args.file, rules_of(args.scenario))


def make_parser() -> Parser:
    parser = Parser(prog=starters.KIT, description="Write, test and debug a bot for Underboss.")
    parser.add_argument("--version", action="version", version=f"underboss {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def add(name: str, run: Callable[[argparse.Namespace], None], summary: str) -> Parser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        return command

    command = add("new", run_new, "Write a starter bot that works as it is")
    command.add_argument("folder", metavar="FOLDER", type=Path, help="where to put it")
    command.add_argument(
        "--language",
        metavar="L",
        type=starters.language_name,
        choices=starters.LANGUAGES,
        default="python",
        help="one of %(choices)s (default python)",
    )

    command = add("check", run_check, "Test a bot, and say what is wrong")
    command.add_argument("bot", metavar="BOT", help=BOT_HELP)
    add_settings(command)

    command = add("run", run_duel, "Play two bots against each other")
    command.add_argument("bot", metavar="BOT", help=BOT_HELP)
    command.add_argument("rival", metavar="RIVAL", help="another bot")
    command.add_argument(
        "--games", metavar="N", type=even_games, default=10, help="an even number (default 10)"
    )
    command.add_argument(
        "--seed",
        metavar="S",
        type=whole_number(0, MAX_SEED),
        default=1,
        help="chooses the deals (default 1)",
    )
    command.add_argument("--html", metavar="FILE", type=Path, help="save the games as a page")
    command.add_argument("--json", action="store_true", help="print the games as JSON")
    add_settings(command)

    command = add("play", run_play, "Play a bot or a level yourself")
    command.add_argument(
        "bot", metavar="BOT", nargs="?", default="computer:2", help=f"{BOT_HELP} (default level 2)"
    )
    command.add_argument(
        "--deal", metavar="D", type=whole_number(0, MAX_SEED), help="the board (default random)"
    )
    add_settings(command)

    command = add("page", run_page, "Save the whole game as a page, to learn it in a browser")
    command.add_argument("file", metavar="FILE", type=Path, help="such as underboss.html")
    command.add_argument("--scenario", metavar="FILE", help="other rules than the standard game's")
    return parser


def prepare_console() -> None:
    # A pipe on Windows has a narrow encoding, and a bot may print any character.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    # These end us as Ctrl-C does, so that the bots are stopped too. nohup must still work.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def complain(message: str, status: int = FAILED) -> int:
    print(f"underboss: {message}", file=sys.stderr)
    return status


def main() -> int:
    prepare_console()
    parser = make_parser()
    args = parser.parse_args()
    try:
        getattr(args, "run", lambda _: parser.print_help())(args)
    except KeyboardInterrupt:
        return complain("interrupted", INTERRUPTED)
    except bots.BotFailed as error:
        print(error.evidence, end="", file=sys.stderr)
        return complain(f"{error}{error.advice}")
    except (Refusal, ValueError) as error:
        return complain(str(error))
    except BrokenPipeError:  # Our reader has had enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except FileExistsError as error:
        return complain(f"{error.filename} exists already, and was left as it is")
    except OSError as error:
        return complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return 0
