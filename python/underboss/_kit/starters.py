"""The starters, and `new`."""

import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

KIT = "python -m underboss"


def command_line(*words: object) -> str:
    """Quote words for this system's shell."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([str(word) for word in words])


class Language(NamedTuple):
    starter: str  # The file in examples/bots.
    file: str  # The name that the student's copy gets.
    build: str  # In these two, {file} is that copy, and {program} the same without its suffix.
    built: str  # The file that is given as the bot.

    def _fill(self, template: str, file: Path) -> list[str]:
        program = file.with_suffix(".exe" if sys.platform == "win32" else "")
        parts = {"file": file, "program": program, "class": file.with_suffix(".class")}
        return [word.format(**parts) for word in template.split()]

    def build_command(self, file: Path) -> str:
        return command_line(*self._fill(self.build, file))

    def as_bot(self, file: Path) -> str:
        """The BOT argument that runs it, quoted for the shell."""
        return command_line(*self._fill(self.built, file))

    def how_to_run(self, file: Path) -> str:
        return f"Build it with {self.build_command(file)}, and give {self.as_bot(file)} as the bot"


LANGUAGES = {
    "python": Language("package_bot.py", "bot.py", "", "{file}"),
    "javascript": Language("bot.js", "bot.js", "", "{file}"),
    "java": Language("Bot.java", "Bot.java", "javac {file}", "{class}"),
    "rust": Language(
        "bot.rs", "bot.rs", "rustc -O --edition 2021 {file} -o {program}", "{program}"
    ),
    "c": Language("plain_bot.c", "bot.c", "cc -O2 {file} -o {program}", "{program}"),
}
OTHER_NAMES = {"py": "python", "js": "javascript", "node": "javascript", "rs": "rust"}


def language_name(typed: str) -> str:
    name = typed.strip().lower()
    return OTHER_NAMES.get(name, name)


def write_starter(folder: Path, language: Language) -> None:
    file = folder / language.file
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("xb") as copy:
        copy.write((Path(__file__).with_name("starter_files") / language.starter).read_bytes())
    print(f"Wrote {file}. Try it:")
    if language.build:
        print(f"  {language.build_command(file)}")
    print(f"  {KIT} check {language.as_bot(file)}")
    print(f"  {KIT} run {language.as_bot(file)} computer:2 --games 40 --html games.html")
