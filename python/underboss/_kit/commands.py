"""What a BOT on the command line means: a Python file, a command, or a level."""

import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from .. import _engine
from .starters import LANGUAGES


class Refusal(Exception):
    """Bad input. Its message is all that the user needs to see."""


class Command(NamedTuple):
    words: list[str]
    folder: Path | None  # Where it runs. None is the current folder.
    shown: list[str]  # The words that its name is made from.
    level: float | None = None


def as_bytes(text: str) -> bytes:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace")


def split(typed: str) -> list[str]:
    """Split as a shell would, except that a backslash on Windows belongs to a path."""
    lexer = shlex.shlex(typed, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise Refusal(f"cannot read the command {typed}: {str(error).lower()}") from None


def file_command(path: Path) -> Command:
    if path.suffix.lower() == ".py":
        # In a contest too, a bot runs in its own folder, and finds its other files there.
        return Command([sys.executable, str(path.absolute())], path.parent, [str(path)])
    for language in LANGUAGES.values():
        if path.suffix == Path(language.file).suffix:
            raise Refusal(f"{path} is source code. {language.how_to_run(path)}")
    return Command([str(path.absolute())], None, [str(path)])


def line_command(typed: str) -> Command:
    words = split(typed)
    if not words:
        raise Refusal("a bot's command is empty")
    if words[-1].lower().endswith(".py") and (len(words) == 1 or not shutil.which(words[0])):
        raise Refusal(f"there is no file {Path(typed).absolute()}")
    if any(word in ("|", "&&", ";", "<", ">") for word in words):
        raise Refusal(f"no shell runs a bot's command, so it must be one program: {typed}")
    return Command(words, None, words)


def read_command(typed: str) -> Command:
    typed = typed.strip()
    level = _engine.read_level(as_bytes(typed))
    if level is not None:
        words = [sys.executable, "-m", f"{__package__}.computer", str(level)]
        return Command(words, None, [typed], level)
    if os.path.isdir(typed):
        raise Refusal(f"{typed} is a folder. Name the bot's file, such as {Path(typed, 'bot.py')}")
    return file_command(Path(typed)) if os.path.isfile(typed) else line_command(typed)


def name_of(command: Command, detail: int = 0) -> str:
    words = (as_bytes(word.replace(os.sep, "/")) for word in command.shown)
    return _engine.name_bot(tuple(words), detail)


def names_of(first: Command, second: Command) -> tuple[str, str]:
    """The shortest names that tell two bots apart."""
    for detail in range(_engine.NAME_DETAILS):
        names = name_of(first, detail), name_of(second, detail)
        if names[0].casefold() != names[1].casefold():
            return names
    return name_of(first), f"{name_of(second)} #2"
