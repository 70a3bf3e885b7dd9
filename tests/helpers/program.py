"""Runs the built programs as real processes, each test in a folder and a home of its own."""

import contextlib
import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("UNDERBOSS_BUILD", TESTS.parent / "build")).resolve()

# Seconds. It only turns a hang into a failure, so it must be far more than any command needs, even
# under the sanitizers on a busy machine.
PATIENCE = int(os.environ.get("UNDERBOSS_TEST_PATIENCE", "300"))


def wait_until(condition):
    """Polls until `condition` gives a true value, and returns that or else the last one."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return value


def typed(*lines):
    return "".join(f"{line}\n" for line in lines)


def stop(process):
    with contextlib.suppress(BrokenPipeError), process:
        process.kill()


class ProgramTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = self.temporary_folder()
        self.database = self.folder / "matches.db"
        self.program = BUILD / "underboss"
        self.reports = self.temporary_folder()
        self.reports.chmod(0o777)  # Some tests run the program as another user.
        self.addCleanup(self.check_sanitizer_reports)
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder / "home"),
            "XDG_DATA_HOME": str(self.folder / "data"),
            "UNDERBOSS_DB": str(self.database),
            "USER": "tester",
            "LANG": "C.UTF-8",
            **self.sanitizer_options(),
        }

    def temporary_folder(self):
        folder = tempfile.TemporaryDirectory(prefix="underboss-")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def sanitizer_options(self):
        """Reports go to files, so that one from a terminal or a killed process is seen too."""
        ours = f"log_path={self.reports}/report:halt_on_error=1:exitcode=99"
        names = ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS")
        return {name: f"{os.environ.get(name, '')}:{ours}" for name in names}

    def check_sanitizer_reports(self):
        reports = "".join(path.read_text(errors="replace") for path in self.reports.iterdir())
        self.assertNotRegex(reports, "ERROR: |SUMMARY: |runtime error", reports)

    def start(self, *args, env=None, **options):
        """Starts the program on pipes. In `env`, None removes a variable."""
        environment = {**self.environment, **(env or {})}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [self.program, *map(str, args)],
            cwd=self.folder,
            env={name: str(value) for name, value in environment.items() if value is not None},
            encoding="utf-8",
            **{**pipes, **options},
        )
        self.addCleanup(stop, process)
        return process

    def finish(self, process, stdin=""):
        """Waits for a process, which must end with a documented status."""
        stdout, stderr = process.communicate(stdin, timeout=PATIENCE)
        self.assertIn(process.returncode, (0, 1, 2), stderr)
        self.assertNotRegex(stderr or "", "runtime error|Sanitizer")
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def attempt(self, *args, stdin="", status=None, **options):
        result = self.finish(self.start(*args, **options), stdin)
        if status is not None:
            self.assertEqual(result.returncode, status, result)
        return result

    def output(self, *args, **options):
        """What a command prints, which must succeed without complaint."""
        result = self.attempt(*args, status=0, **options)
        self.assertEqual(result.stderr, "")
        return result.stdout

    def json(self, *args, **options):
        return json.loads(self.output(*args, "--json", **options))

    def refused(self, reason, *args, **options):
        """The command fails with one line, in which the pattern `reason` is found."""
        result = self.attempt(*args, status=1, **options)
        self.assertFalse(result.stdout)
        self.assert_one_line(result.stderr, reason)

    def assert_one_line(self, stderr, reason):
        self.assertRegex(stderr, r"\Aunderboss: [^\x00-\x1f]+\n\Z")
        self.assertRegex(stderr, reason)

    def misused(self, reason, *args, **options):
        """The command is wrong usage, for the pattern `reason`, and points to the help."""
        result = self.attempt(*args, status=2, **options)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, rf"\Aunderboss: .*{reason}.*\nSee '.*--help'.\n\Z")
