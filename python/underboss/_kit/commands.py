"""What a BOT on the command line means: a file, a command, or a level."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from .. import _engine
from .starters import LANGUAGES

# How each kind of file is run. Any other file must be a program.
RUNNERS = {
    ".py": (sys.executable, "{path}"),
    ".js": ("node", "{path}"),
    ".mjs": ("node", "{path}"),
    ".class": ("java", "-cp", ".", "{stem}"),
    ".jar": ("java", "-jar", "{path}"),
}


class Refusal(Exception):
    """Bad input. Its message is all that the user needs to see."""


class Command(NamedTuple):
    words: list[str]
    folder: Path | None  # Where it runs. None is the current folder.
    name_words: list[str]  # The words that its name is made from.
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


def check_installed(program: str) -> None:
    if not shutil.which(program) and not os.path.isfile(program):
        raise Refusal(f"there is no program called {program}. Install it, or check its name")


def file_command(path: Path) -> Command:
    """As in a contest, the bot runs in its own folder, and finds its other files there."""
    suffix = path.suffix.lower()
    for language in LANGUAGES.values():
        if language.build and suffix == Path(language.file).suffix:
            raise Refusal(f"{path} is source code. {language.how_to_run(path)}")
    if suffix not in RUNNERS and not os.access(path, os.X_OK):
        raise Refusal(f"{path} is not a program. Build it first, or give the command that runs it")
    runner = RUNNERS.get(suffix, ("{path}",))
    parts = {"{path}": str(path.absolute()), "{stem}": path.stem}
    words = [parts.get(word, word) for word in runner]
    check_installed(words[0])
    return Command(words, path.parent, [str(path)])


def line_command(typed: str) -> Command:
    if level := re.fullmatch(r"(?:level|computer)?[ :]?([1-6](?:\.\d)?)", typed, re.IGNORECASE):
        raise Refusal(f"there is no bot {typed}. For that level, write computer:{level[1]}")
    words = split(typed)
    if not words:
        raise Refusal("a bot's command is empty")
    if any(word in ("|", "&&", ";", "<", ">") for word in words):
        raise Refusal(f"no shell runs a bot's command, so it must be one program: {typed}")
    is_meant_as_file = Path(words[-1]).suffix.lower() in RUNNERS and not os.path.isfile(words[-1])
    if is_meant_as_file and not shutil.which(words[0]):
        raise Refusal(f"there is no file {Path(typed).absolute()}")
    if words[0].lower().endswith(".py") and not os.access(words[0], os.X_OK):
        raise Refusal(f"to give a Python bot arguments, start the command with python: {typed}")
    check_installed(words[0])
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
    words = (as_bytes(word.replace(os.sep, "/")) for word in command.name_words)
    return _engine.name_bot(tuple(words), detail)


def names_of(first: Command, second: Command) -> tuple[str, str]:
    """The shortest names that tell two bots apart."""
    for detail in range(_engine.NAME_DETAILS):
        names = name_of(first, detail), name_of(second, detail)
        if names[0].casefold() != names[1].casefold():
            return names
    return name_of(first), f"{name_of(second)} #2"
