"""Runs the program in a real terminal: tmux, on a socket of the test's own."""

import re
import subprocess
import unicodedata
from pathlib import Path

from helpers.program import PATIENCE, wait_until

COLUMNS, ROWS = 80, 24

# The shell outlives the program, to show its status, and survives a Ctrl-C meant for it.
SCRIPT = 'trap : INT; "$@"; echo "[exit $?]"; exec cat'


def width(text):
    """The columns that a terminal gives to the text."""
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)


class Terminal:
    def __init__(self, test, *args, env=None, rows=ROWS):
        self.test = test
        self.socket = test.temporary_folder() / "tmux"
        variables = [f"{name}={value}" for name, value in (env or {}).items()]
        command = ["sh", "-c", SCRIPT, "sh", "env", *variables, test.program, *args]
        self.tmux("new-session", "-d", "-x", COLUMNS, "-y", rows, *command)
        test.addCleanup(self.tmux, "kill-server")

    def tmux(self, *args):
        return subprocess.check_output(
            ["tmux", "-u", "-f", "/dev/null", "-S", self.socket, *map(str, args)],
            cwd=self.test.folder,
            env=self.test.environment,
            encoding="utf-8",
            timeout=PATIENCE,
        )

    def program_id(self):
        shell = self.tmux("display-message", "-p", "#{pane_pid}").strip()
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text())

    def screen(self, colour=False):
        """What the window shows now, without blank space at its end."""
        return self.tmux("capture-pane", "-p", *(["-e"] if colour else [])).rstrip()

    def press(self, *keys):
        """Keys as tmux names them, such as Tab, Up and C-d."""
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def enter(self, text=""):
        self.type(text + "\r")

    def wait_for(self, pattern):
        """Returns the screen once the pattern is on it. A dot matches a line break too."""
        found = wait_until(lambda: re.search(pattern, self.screen(), re.DOTALL))
        if not found:
            self.test.fail(f"{pattern!r} never appeared on this screen:\n{self.screen()}")
        return found.string

    def wait_for_exit(self, status=0):
        screen = self.wait_for(r"\[exit \d+\]")
        self.test.assertIn(f"[exit {status}]", screen)
        return screen
