"""What the tests of `python -m underboss` share. They run on every system that has a wheel."""

import json
import os
import subprocess
import sys

PATIENCE = int(os.environ.get("UNDERBOSS_TEST_PATIENCE", 300))
# Where lateness is not the point, no bot is late however loaded the machine is.
PATIENT = ("--margin", PATIENCE * 1000, "--startup", PATIENCE * 1000)
KIT = (sys.executable, "-m", "underboss")


class Kit:
    """Runs the kit in a folder."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *args, status=0, typed=""):
        result = subprocess.run(
            [*KIT, *map(str, args)],
            cwd=self.folder,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            timeout=PATIENCE,
            check=False,
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result

    def games(self, *args):
        return json.loads(self("run", *PATIENT, "--games", 2, "--json", *args).stdout)

    def bot(self, body, before="", name="bot.py"):
        """Writes a bot whose function runs `body`, and then rests."""
        lines = "".join(f"    {line}\n" for line in [*body.splitlines(), "return 'rest'"])
        source = f"import os, sys, time\nimport underboss\n{before}\n"
        source += f"def choose(game, seconds):\n{lines}underboss.run_bot(choose)\n"
        (self.folder / name).write_text(source, encoding="utf-8")
        return name
