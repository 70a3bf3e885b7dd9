"""Bots that are ready for the library to play, and `check`."""

import contextlib
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from .. import _engine
from .._rules import Rules
from ..engine import IMPORT_MARKER_VARIABLE
from .commands import Command, Refusal, name_of
from .process import Process

ENGINE_WARNING = """\
WARN  It imports underboss.engine, which a contest does not offer.
      There that import fails, so make sure that the bot works without it."""


class Settings(NamedTuple):
    """What a contest sets for every bot. The times are in milliseconds."""

    rules: Rules
    movetime: int
    margin: int
    startup: int


class BotFailed(Refusal):
    """A bot is at fault. `evidence` is the position and what it printed, or empty."""

    def __init__(self, message: str, evidence: str) -> None:
        super().__init__(message)
        self.evidence = evidence
        ended_at_once = "exited with status 0 while starting" in message
        self.advice = ". In Python, does it call run_bot(choose)?" if ended_at_once else ""


@contextlib.contextmanager
def faults_reported_as(name: str) -> Iterator[None]:
    try:
        yield
    except _engine.BotFault as fault:
        words, evidence = fault.args
        raise BotFailed(f"{name} {words}", evidence) from None


@contextlib.contextmanager
def open_bot(
    command: Command, settings: Settings, environment: Mapping[str, str] | None = None
) -> Iterator[object]:
    """The library's handle for a bot. However the block ends, the bot's processes end with it."""
    with contextlib.closing(Process(command, environment or {})) as process:
        times = settings.movetime, settings.margin, settings.startup
        bot = _engine.new_bot(process, settings.rules.capsule, *times)
        yield bot
        _engine.quit_bot(bot)


def check(command: Command, settings: Settings) -> None:
    with tempfile.TemporaryDirectory() as folder:
        note = Path(folder, "imported")
        with (
            open_bot(command, settings, {IMPORT_MARKER_VARIABLE: str(note)}) as bot,
            faults_reported_as(name_of(command)),
        ):
            findings = _engine.check_bot(bot)
        if note.exists() and command.level is None:
            findings += ENGINE_WARNING + "\n"
    has_warning = any(line.startswith("WARN") for line in findings.splitlines())
    print(findings, end="")
    print("The bot works here, but read the warning." if has_warning else "The bot is ready.")
