"""Writing for a person at a console of any system. It uses no escape codes, which old ones lack."""

import shutil
import sys
import textwrap

BAR_WIDTH = 20


def say(text: str, prefix: str = "") -> None:
    """Print each line, wrapped to the console. Later lines are indented as far as the prefix."""
    width = min(shutil.get_terminal_size().columns, 100) - 1
    for line in text.splitlines():
        print(
            textwrap.fill(line, width, initial_indent=prefix, subsequent_indent=" " * len(prefix))
        )


class Progress:
    """A bar on a console. Anywhere else, such as an editor's output pane, a line for each tenth."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._shown = ""

    def show(self, done: int, note: str) -> None:
        words = f"{done} of {self._total} games, {note}"
        if sys.stderr.isatty():
            self._shown = f"[{'#' * (BAR_WIDTH * done // self._total):{BAR_WIDTH}}] {words}"
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)
        elif done > 0 and 10 * done // self._total > 10 * (done - 1) // self._total:
            print(words, file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
